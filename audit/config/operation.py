"""Settings for unattended runs."""

from audit.config.base import Section, ZoneName


class ScheduleSettings(Section):
    cron: str | None = None
    timezone: ZoneName = "UTC"


class WorkerSettings(Section):
    count: int | None = None
    dask: str | None = None


class AlertSettings(Section):
    pass
