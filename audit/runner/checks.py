"""Mistakes that can be found before the log is read or a model is loaded."""

import os
from pathlib import Path

from audit.config import Config
from audit.errors import AuditError, UsageError
from audit.runner.alerts import check_alerts
from audit.runner.findings import watched_terms
from audit.runner.loaded import NO_MODEL


def check_settings(config: Config, *, has_model: bool = False, report: bool = True) -> None:
    if config.source.path is None and config.source.url is None:
        raise UsageError(
            "No log is named; give `audit run` a file, or set path under [source] in audit.toml."
        )
    if not (has_model or config.models):
        raise UsageError(NO_MODEL)
    watched_terms(config)
    check_alerts(config)
    if report:
        _check_reports_folder(config.reports)


def _check_reports_folder(folder: Path) -> None:
    nearest = next(each for each in (folder, *folder.parents) if os.path.exists(each))  # noqa: PTH110 (never raises)
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise AuditError(
            f"Reports cannot be written to {folder}, as {nearest} is not a writable folder; change --reports."
        )
