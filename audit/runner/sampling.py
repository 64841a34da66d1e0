"""A run's sample, and what the audit's history says came before it."""

from audit.config import Config
from audit.domain.logs import Sample, Window
from audit.errors import AuditError
from audit.runner.findings import watched_terms
from audit.runner.notices import log
from audit.runner.progress import counted
from audit.sources.sampling import draw_sample
from audit.store.database import Database
from audit.store.erasure import is_erased
from audit.store.runs import load_sample, previous_run

_REJECTED_SHOWN = 5


class EmptyWindowError(AuditError):
    """The log has no usable row in the window."""


def take_sample(config: Config, db: Database, window: Window) -> Sample:
    sample = draw_sample(
        config.source, config.sample, window, watch=watched_terms(config), excluded=is_erased(db, config.name)
    )
    for notice in sample.notices:
        log.warning(notice)
    for row in sample.rejected[:_REJECTED_SHOWN]:
        log.info(f"Skipped {row.file}, line {row.line}: {row.reason}")
    if (more := sample.rejected_count - _REJECTED_SHOWN) > 0:
        log.info(f"Skipped {counted(more, 'more row')} of the log.")
    if not sample.rows:
        rejected = f" ({counted(sample.rejected_count, 'row')} skipped)" if sample.rejected_count else ""
        where, remedy = ("", "") if window == Window() else (" in this window", " and the window's times")
        raise EmptyWindowError(f"The log has no usable row{where}{rejected}; check {sample.source}{remedy}.")
    return sample


def previous_version(db: Database, audit: str, window: Window, sample: Sample) -> str | None:
    """What the last run audited, passing over runs on these very rows so that a repeat chooses alike."""
    earlier = previous_run(db, audit, window=window)
    while earlier and load_sample(db, earlier.run_id).digest == sample.digest:
        earlier = previous_run(db, audit, before=earlier.run_id)
    return earlier.model_version if earlier else None
