"""A run's sample, and what the audit's history says came before it."""

from audit.checks.bias.protected_terms import watched_terms
from audit.config import Config
from audit.domain.logs import Sample, Window
from audit.domain.phrasing import counted
from audit.errors import AuditError
from audit.governance.erasure import is_erased
from audit.logs.sampling import draw_sample
from audit.notices import Notices, log
from audit.runner.progress import Progress
from audit.store.database import Database
from audit.store.runs import load_sample, previous_run, run_before

ALL_TIME = Window()
_REJECTED_SHOWN = 5


class EmptyWindowError(AuditError):
    """The log has no usable row in the window."""


def take_sample(config: Config, db: Database, window: Window, progress: Progress, notices: Notices) -> Sample:
    progress.step("Reading the log")
    sample = draw_sample(
        config.source,
        config.sample,
        window,
        watch=watched_terms(config.bias),
        excluded=is_erased(db, config.name),
    )
    notices.add(*sample.notices)
    for row in sample.rejected[:_REJECTED_SHOWN]:
        log.info(f"Skipped {row.file}, line {row.line}: {row.reason}")
    if (more := sample.rejected_count - _REJECTED_SHOWN) > 0:
        log.info(f"Skipped {counted(more, 'more row')} of the log.")
    if not sample.rows:
        rejected = f" ({counted(sample.rejected_count, 'row')} skipped)" if sample.rejected_count else ""
        where, remedy = ("", "") if window == ALL_TIME else (" in this window", " and the window's times")
        raise EmptyWindowError(f"The log has no usable row{where}{rejected}; check {sample.source}{remedy}.")
    return sample


def previous_version(config: Config, db: Database, window: Window, sample: Sample) -> str | None:
    """The version in service when this audit last ran on other rows, so that a repeat chooses alike."""
    earlier = run_before(db, config.name, window, sample)
    while earlier:
        then = load_sample(db, earlier.run_id)
        served = {each.name for each in then.versions} & config.models.keys()
        was_candidate = served and earlier.model_version not in served
        if then.digest != sample.digest and not was_candidate:
            return earlier.model_version
        earlier = previous_run(db, config.name, before=earlier.run_id)
    return None
