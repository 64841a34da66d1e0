"""What each step of a claimed run is given."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from audit.config import Config
from audit.domain.classifier import Model
from audit.domain.logs import Prediction, Sample
from audit.domain.runs import Lease, RunSpec
from audit.notices import Notices
from audit.runner.modalities import Modality
from audit.store.database import Database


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
