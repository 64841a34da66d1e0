"""Validated settings: `audit.toml`, with flags laid over it."""

import os
import tomllib
from pathlib import Path
from typing import Any, Self

from pydantic import Field, SecretStr, ValidationError

from audit.config.analysis import BiasSettings, CaseStudySettings, ExplainSettings, FindingSettings
from audit.config.base import ConfigPath, DatabaseUrl, Section
from audit.config.models import ModelSettings
from audit.config.operation import (
    AlertSettings,
    ReportSettings,
    RetentionSettings,
    ScheduleSettings,
    WorkerSettings,
)
from audit.config.source import SampleSettings, SourceSettings
from audit.errors import UsageError

DEFAULT_FILE = Path("audit.toml")


class Config(Section):
    name: str = "audit"
    purpose: str | None = None
    owner: str | None = None
    database: DatabaseUrl = SecretStr("sqlite:///audit.db")
    reports: ConfigPath = Path("reports")
    source: SourceSettings = SourceSettings()
    models: dict[str, ModelSettings] = Field(default_factory=dict)
    sample: SampleSettings = SampleSettings()
    explain: ExplainSettings = ExplainSettings()
    bias: BiasSettings = BiasSettings()
    findings: FindingSettings = FindingSettings()
    case_studies: CaseStudySettings = CaseStudySettings()
    report: ReportSettings = ReportSettings()
    retention: RetentionSettings = RetentionSettings()
    schedule: ScheduleSettings = ScheduleSettings()
    workers: WorkerSettings = WorkerSettings()
    alerts: AlertSettings = AlertSettings()

    def override(self, **flags: Any) -> Self:
        """A copy with these values laid over it. A dictionary updates a section, and None changes nothing."""
        try:
            return self.model_validate(_merge(self, flags))
        except ValidationError as error:
            raise UsageError(_first_problem(error)) from None


def load_config(path: Path | str | None = None, database: str | None = None) -> Config:
    """Read `path`, or `audit.toml` if there is one. `database`, then AUDIT_DATABASE, override the file."""
    file = DEFAULT_FILE if path is None else Path(path)
    try:
        values = {} if path is None and not file.exists() else tomllib.loads(file.read_text("utf-8-sig"))
        config = Config.model_validate(values, context={"folder": file.absolute().parent})
    except OSError as error:
        raise UsageError(
            f"Cannot read the configuration {file} ({error.strerror}); check --config."
        ) from None
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise UsageError(f"{file} is not valid TOML in UTF-8: {error}.") from None
    except ValidationError as error:
        raise UsageError(f"{file}: {_first_problem(error)}") from None
    return config.override(database=database or os.environ.get("AUDIT_DATABASE") or None)


def _merge(section: Section, flags: dict[str, Any]) -> dict[str, Any]:
    merged = dict(section)
    for key, value in flags.items():
        if isinstance(value, dict) and isinstance(merged.get(key), Section):
            merged[key] = _merge(merged[key], value)
        elif value is not None:
            merged[key] = value
    return merged


def _first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    place = ".".join(str(part) for part in problem["loc"])
    message = problem["msg"].removeprefix("Value error, ")
    return (f"{place}: " if place else "") + message + ("" if message.endswith(("?", ".")) else ".")
