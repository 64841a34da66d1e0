"""A run's settings: flags laid over the configuration, and the mistakes that show before any work."""

import os
from datetime import date
from importlib.util import find_spec
from pathlib import Path

from audit.checks.bias.protected_terms import watched_terms
from audit.config import Config
from audit.domain.logs import Window
from audit.errors import AuditError, UsageError, missing_extra
from audit.logs.times import parse_time
from audit.models.loading import NO_MODEL
from audit.report.rendering import check_look
from audit.runner.alerts import check_alerts

Moment = str | date  # a datetime is a date too


def with_flags(
    config: Config,
    *,
    log: str | Path | None = None,
    sample: int | None = None,
    seed: int | None = None,
    depth: str | None = None,
    reports: str | Path | None = None,
    workers: int | None = None,
) -> Config:
    """A log takes the place of a configured query, and local workers that of a cluster."""
    cleared: dict[str, object] = {}
    if log is not None:
        cleared["source"] = config.source.model_copy(update={"url": None, "query": None})
    if workers is not None:
        cleared["workers"] = config.workers.model_copy(update={"dask": None})
    return config.model_copy(update=cleared).override(
        source={"path": log},
        sample={"size": sample, "seed": seed},
        explain={"depth": depth},
        workers={"count": workers},
        reports=reports,
    )


def read_window(config: Config, since: Moment | None, until: Moment | None) -> Window:
    """A time with no offset is in the source's zone."""
    start, end = (
        None if each is None else parse_time(str(each), config.source.timezone) for each in (since, until)
    )
    if start and end and start >= end:
        raise UsageError(f"--since {since} is not before --until {until}; the window's end is exclusive.")
    return Window(start, end)


def check_settings(config: Config, *, has_model: bool = False, report: bool = True) -> None:
    if config.source.path is None and config.source.url is None:
        raise UsageError(
            "No log is named; give `audit run` a file, or set path under [source] in audit.toml."
        )
    if not (has_model or config.models):
        raise UsageError(NO_MODEL)
    if config.workers.dask and not find_spec("distributed"):
        raise missing_extra("Work on a Dask cluster", "dask")
    watched_terms(config.bias)  # reads the lexicon
    check_alerts(config)
    if report:
        _check_reports_folder(config.reports)
        check_look(config.report)


def _check_reports_folder(folder: Path) -> None:
    nearest = next(each for each in (folder, *folder.parents) if os.path.exists(each))  # noqa: PTH110 (never raises)
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise AuditError(
            f"Reports cannot be written to {folder}, as {nearest} is not a writable folder; change --reports."
        )
