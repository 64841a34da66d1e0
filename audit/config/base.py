"""What every section of the configuration shares."""

from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, ConfigDict, SecretStr, ValidationInfo, model_validator


def config_folder(info: ValidationInfo) -> Path:
    """The folder of the file being read; for flags and Python callers, the working directory."""
    return info.context["folder"] if info.context else Path.cwd()


def _beside_config(path: Path, info: ValidationInfo) -> Path:
    return config_folder(info) / path.expanduser()


def _sqlite_beside_config(url: SecretStr, info: ValidationInfo) -> SecretStr:
    scheme, separator, file = url.get_secret_value().partition(":///")
    if not (separator and scheme.startswith("sqlite")):
        return url
    return SecretStr(f"{scheme}:///{_beside_config(Path(file), info)}")


def _known_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"'{name}' is not a time zone; use an IANA name such as Europe/Rome") from None
    return name


ConfigPath = Annotated[Path, AfterValidator(_beside_config)]
DatabaseUrl = Annotated[SecretStr, AfterValidator(_sqlite_beside_config)]
ZoneName = Annotated[str, AfterValidator(_known_zone)]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", validate_default=True, hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def _suggest_nearest_key(cls, values: Any) -> Any:
        for key in values if isinstance(values, dict) else ():
            if key not in cls.model_fields:
                nearest = get_close_matches(str(key).lower(), cls.model_fields, n=1, cutoff=0)[0]
                raise ValueError(f"unknown key '{key}'; did you mean '{nearest}'?")
        return values
