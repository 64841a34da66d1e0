"""Settings for one model version."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, ValidationInfo, field_validator, model_validator

from audit.config.base import ConfigPath, Section, config_folder

ModelKind = Literal["huggingface", "python", "sklearn", "http"]

_KEYS_OF_ALL = ("python_path", "thresholds")
_KEYS_OF_KIND: dict[ModelKind, set[str]] = {
    "huggingface": {"revision", "max_length", "activation", "device"},
    "python": {"python_path"},
    "sklearn": {"python_path", "labels"},
    "http": {
        *("revision", "format", "input_column", "parameters", "labels", "multi_label", "token_env"),
        *("batch_size", "timeout", "retries", "calls_per_second", "max_calls"),
    },
}


class ModelSettings(Section):
    huggingface: str | None = Field(default=None, min_length=1)
    python: str | None = None
    sklearn: ConfigPath | None = None
    http: SecretStr | None = None  # a URL can hold a password or a key

    revision: str | None = None
    max_length: int | None = Field(default=None, ge=3)
    activation: Literal["softmax", "sigmoid"] | None = None
    device: str | None = None
    python_path: ConfigPath = Path()
    labels: tuple[str, ...] = ()
    thresholds: dict[str, Annotated[float, Field(gt=0, le=1)]] = Field(default_factory=dict)

    format: Literal["huggingface", "mlflow", "tei"] = "huggingface"
    parameters: dict[str, bool | int | float | str] = Field(default_factory=dict)
    input_column: str | None = None
    multi_label: bool = False
    token_env: str | None = None
    batch_size: int = Field(default=32, ge=1, le=10_000)
    timeout: float = Field(default=30, gt=0, le=3600)
    retries: int = Field(default=5, ge=0, le=20)
    calls_per_second: float = Field(default=10, ge=0.001)
    max_calls: int = Field(default=10_000, ge=1)

    @property
    def kind(self) -> ModelKind:
        return self._kinds()[0]

    def _kinds(self) -> list[ModelKind]:
        return [kind for kind in _KEYS_OF_KIND if getattr(self, kind) is not None]

    @model_validator(mode="after")
    def _one_kind_and_its_keys(self) -> Self:
        if len(kinds := self._kinds()) != 1:
            raise ValueError(
                f"set exactly one of {', '.join(_KEYS_OF_KIND)}; found {' and '.join(kinds) or 'none'}"
            )
        # A key that is silently ignored, such as max_length, would audit another model than was meant.
        for key in sorted(self.model_fields_set - _KEYS_OF_KIND[self.kind] - {self.kind, *_KEYS_OF_ALL}):
            if getattr(self, key) != type(self).model_fields[key].get_default(call_default_factory=True):
                raise ValueError(f"'{key}' has no effect on a model of kind {self.kind}; remove it")
        if self.input_column and self.format != "mlflow":
            raise ValueError("'input_column' belongs to the MLflow format; set format = \"mlflow\"")
        return self

    @field_validator("huggingface")
    @classmethod
    def _folder_beside_config(cls, name: str | None, info: ValidationInfo) -> str | None:
        if name is None:
            return None
        folder = config_folder(info) / Path(name).expanduser()
        # Left relative, a name that matches a folder of the working directory would load that folder.
        is_path = name.startswith((".", "~")) or folder.exists() or Path(name).exists()
        return str(folder) if is_path else name

    @field_validator("python")
    @classmethod
    def _module_and_factory(cls, target: str | None) -> str | None:
        if target is not None and (".py:" in target or not re.fullmatch(r"\w[\w.]*:\w[\w.]*", target)):
            raise ValueError('expected "module:factory", such as "serving:load" for load() in serving.py')
        return target

    @field_validator("http")
    @classmethod
    def _web_address(cls, url: SecretStr | None) -> SecretStr | None:
        if url is not None:
            try:
                parts = urlsplit(url.get_secret_value())
                usable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
            except ValueError:  # its message can quote a password
                usable = False
            if not usable:
                raise ValueError("expected a URL such as https://host:port/path")
        return url

    @field_validator("token_env")
    @classmethod
    def _variable_name(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
            raise ValueError("expected the name of an environment variable, such as MODEL_TOKEN, not a token")
        return name

    @field_validator("labels", mode="before")
    @classmethod
    def _labels_as_text(cls, labels: Any) -> Any:
        return [str(label) for label in labels] if isinstance(labels, list | tuple) else labels
