"""Settings for operating an audit: its schedule, workers, alerts, reports and retention."""

from datetime import UTC, datetime
from typing import Self

from cronsim import CronSim, CronSimError
from pydantic import Field, SecretStr, field_validator, model_validator

from audit.config.base import ConfigPath, Section, ZoneName
from audit.domain.findings import Severity

_NICKNAMES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
}
_CRON_SHAPE = 'write minute, hour, day, month and weekday, such as "0 2 * * 1" for 02:00 on Mondays'


class ScheduleSettings(Section):
    cron: str | None = None
    timezone: ZoneName = "UTC"
    wait_minutes: float = Field(60, ge=0, le=60 * 24 * 366)  # for rows that reach the log late
    start: datetime | None = None  # of the first window; in `timezone` unless it has an offset
    timeout_hours: float = Field(12, gt=0, le=24 * 366)  # for one attempt at a window

    @field_validator("cron")
    @classmethod
    def _five_cron_fields(cls, line: str | None) -> str | None:
        if line is None:
            return None
        line = _NICKNAMES.get(line.strip().lower(), line)
        # cronsim also takes six fields, which mean different things in different schedulers.
        if len(line.split()) != 5:
            raise ValueError(f"'{line}' has {len(line.split())} fields instead of 5; {_CRON_SHAPE}")
        try:
            next(CronSim(line, datetime(2000, 1, 1, tzinfo=UTC)))
        except CronSimError as error:
            raise ValueError(f"'{line}' is not a cron line ({str(error).lower()}); {_CRON_SHAPE}") from None
        except StopIteration:
            raise ValueError(f"'{line}' never comes; check its day and month") from None
        return line


class WorkerSettings(Section):
    count: int | None = Field(None, ge=1, le=256)
    dask: str | None = Field(None, min_length=1)
    dask_wait_seconds: float = Field(60, gt=0)
    lease_seconds: float = Field(120, ge=1, le=86_400)

    @model_validator(mode="after")
    def _local_or_dask(self) -> Self:
        if self.count and self.dask:
            raise ValueError("count is for local processes and dask for a cluster; keep one of them")
        return self


class AlertSettings(Section):
    urls: tuple[SecretStr, ...] = ()
    severity: Severity = "low"


class ReportSettings(Section):
    logo: ConfigPath | None = None
    templates: ConfigPath | None = None
    mask: bool = True
    min_texts: int = Field(default=2, ge=1)


class RetentionSettings(Section):
    days: int | None = Field(None, ge=1, le=36_500)
