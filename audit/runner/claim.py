"""A run's identity, claiming it (is it new, to continue, or done?), and what its steps are then given."""

import hashlib
import json
import platform
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import partial
from importlib.metadata import version as installed
from typing import Any

from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_fixed

from audit.checks.bias.protected_terms import watched_terms
from audit.config import Config
from audit.domain.classifier import Model
from audit.domain.logs import Prediction, Sample, Window
from audit.domain.runs import Claim, Lease, RunKind, RunSpec
from audit.errors import AuditError
from audit.notices import Notices, failure_reason, log
from audit.runner.lineup import Lineup
from audit.runner.modalities import Modality
from audit.runner.progress import Progress
from audit.store.database import Database, StoreUnavailableError
from audit.store.leases import LeaseLostError, renew
from audit.store.results import add_notices
from audit.store.runs import claim_run, fail_run, finish_run, list_runs, load_sample, load_spec
from audit.store.windows import settle_window

_LIBRARIES = (
    "explain-audit",
    "torch",
    "transformers",
    "spacy",
    "scikit-learn",
    "numpy",
    "scipy",
    "sqlalchemy",
)
_NOT_RECORDED = {"database", "alerts", "workers"}  # addresses, which can hold credentials
_AFFECT_RESULTS = ("source", "sample", "explain", "bias", "findings", "case_studies")

SECONDS_TO_RECORD_FAILURE = 10  # about what a database server needs to restart


@dataclass(frozen=True, slots=True)
class RunContext:
    config: Config
    db: Database
    lease: Lease
    run_id: int
    spec: RunSpec
    sample: Sample
    models: Mapping[str, Model]  # by version: the audited one, the baseline, and others that served a row
    modality: Modality
    notices: Notices  # stored when the run ends
    step: Callable[[str], None] = lambda text: None  # shows what the run is doing now
    # The loaded version that served a row, or None where that cannot be told.
    served_by: Callable[[Prediction], str | None] = lambda prediction: prediction.model_version


def specify(config: Config, kind: RunKind, window: Window, lineup: Lineup, extra: Any = None) -> RunSpec:
    """`extra` is JSON for whatever else affects the results."""
    audited, baseline, pipeline = lineup.versions.audited, lineup.versions.baseline, lineup.modality.pipeline
    settings = config.model_dump(mode="json", exclude=_NOT_RECORDED)
    libraries = {"python": platform.python_version()} | {name: installed(name) for name in _LIBRARIES}
    if pipeline:
        libraries["spacy pipeline"] = pipeline
    infos = tuple(model.info for model in lineup.models.values())
    decisive = {
        "settings": {section: settings[section] for section in _AFFECT_RESULTS},
        "models": {
            info.version: [info.fingerprint, asdict(info.label_set), info.activation, info.max_length]
            for info in infos
        },
        "others": [audited, baseline, libraries["explain-audit"], pipeline, extra],
    }
    return RunSpec(
        audit=config.name,
        kind=kind,
        window=window,
        seed=config.sample.seed,
        depth=config.explain.depth,
        identity=hashlib.sha256(json.dumps(decisive, sort_keys=True).encode()).hexdigest(),
        settings=settings,
        libraries=libraries,
        models=infos,
        model_version=audited,
        baseline_version=baseline,
    )


def claim_audit(
    config: Config,
    db: Database,
    window: Window,
    sample: Sample,
    lineup: Lineup,
    due_at: datetime | None,
    notices: Notices,
) -> Claim:
    # A word list's contents and a SQL source's address affect results, and the settings show neither.
    extra = [sorted(watched_terms(config.bias)), config.source.url and sample.source, *lineup.left_out]
    spec = specify(config, "audit", window, lineup, extra)
    seconds = config.workers.lease_seconds
    claim = (due_at and _finished_since(db, spec, due_at)) or claim_run(db, spec, sample, seconds)
    match claim.state:
        case "held":
            raise AuditError(
                f"Run {claim.run_id} is already being worked on by {claim.holder}; wait for it, or if that "
                f"machine is down, repeat the command in {seconds:g} s."
            )
        case "finished":
            log.info(f"Run {claim.run_id} has audited these rows with these settings; no work is done again.")
        case "continued":
            log.info(f"Continuing run {claim.run_id} where it stopped.")
            if load_sample(db, claim.run_id).digest != sample.digest:
                notices.add(
                    "The log changed while this run was interrupted; the run describes the rows that it "
                    "began with."
                )
                log.info("To audit the log as it is now, repeat the command when this run has finished.")
    return claim


@contextmanager
def running(
    config: Config, db: Database, claim: Claim, lineup: Lineup, notices: Notices, progress: Progress
) -> Iterator[RunContext]:
    """The run ends complete and in the ledger, or failed with its reason."""
    lease, run_id = claim.lease, claim.run_id
    assert lease is not None
    with working_on(db, lease):
        add_notices(db, lease, notices.texts)
        yield RunContext(
            config=config,
            db=db,
            lease=lease,
            run_id=run_id,
            # Read back even when they are new, so that a run and its continuation see the very same values.
            spec=load_spec(db, run_id),
            sample=load_sample(db, run_id),
            models=lineup.models,
            modality=lineup.modality,
            notices=notices,
            step=progress.step,
            served_by=lineup.served_by,
        )
        add_notices(db, lease, notices.texts)
        finish_run(db, lease)


def _finished_since(db: Database, spec: RunSpec, due_at: datetime) -> Claim | None:
    """The run of a scheduled window that was cut off, or failed, only while its report was written."""
    for run in list_runs(db, spec.audit):
        is_final = run.status == "complete" and run.window == spec.window and run.started_at >= due_at
        if is_final and load_spec(db, run.run_id).identity == spec.identity:
            return Claim("finished", run.run_id)
    return None


@contextmanager
def working_on(db: Database, lease: Lease) -> Iterator[None]:
    """Renew the lease in the background. Any exception, Ctrl-C included, fails the run or window."""
    stop = threading.Event()
    heart = threading.Thread(target=_beat, args=(db, lease, stop), daemon=True)
    heart.start()
    try:
        yield
    except BaseException as error:
        _record_failure(db, lease, failure_reason(error))
        if isinstance(error, KeyboardInterrupt) and lease.kind == "run":
            log.info(
                f"Run {lease.number} has stopped and keeps what it stored; repeat the command to continue it."
            )
        raise
    finally:
        stop.set()
        heart.join()


def _beat(db: Database, lease: Lease, stop: threading.Event) -> None:
    # Both errors meet the worker's next write too, which reports them.
    with suppress(LeaseLostError):
        while not stop.wait(lease.seconds / 4):
            with suppress(StoreUnavailableError):
                renew(db, lease)


def _record_failure(db: Database, lease: Lease, reason: str) -> None:
    patiently = Retrying(
        retry=retry_if_exception_type(StoreUnavailableError),
        stop=stop_after_delay(SECONDS_TO_RECORD_FAILURE),
        wait=wait_fixed(1),
        reraise=True,
    )
    try:
        fail = fail_run if lease.kind == "run" else partial(settle_window, status="failed")
        patiently(fail, db, lease, reason=reason)
    except LeaseLostError:
        pass  # its state is the new holder's to record
    except StoreUnavailableError:
        log.warning(
            f"The failure could not be recorded, so {lease.resource} shows as running until it is continued."
        )
