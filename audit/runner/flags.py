"""A run's flags, or a Python caller's arguments, laid over the configuration."""

from datetime import date
from pathlib import Path

from audit.config import Config
from audit.domain.logs import Window
from audit.errors import UsageError
from audit.sources.times import parse_time

Moment = str | date  # a datetime is a date too


def with_flags(
    config: Config,
    *,
    log: str | Path | None,
    sample: int | None,
    seed: int | None,
    depth: str | None,
    reports: str | Path | None,
    workers: int | None,
) -> Config:
    """A log takes the place of a configured query, and local workers that of a cluster."""
    cleared = {}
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
