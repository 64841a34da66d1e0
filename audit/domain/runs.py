"""A run's specification and state."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from audit.domain.classifier import ModelInfo
from audit.domain.logs import Window

RunKind = Literal["audit", "request"]
RunStatus = Literal["running", "complete", "failed"]
WindowStatus = Literal["due", "running", "complete", "empty", "failed"]


@dataclass(frozen=True, slots=True)
class RunSpec:
    """What a run was asked to do."""

    audit: str
    kind: RunKind
    window: Window
    seed: int
    depth: str
    identity: str  # hashes the settings and model fingerprints that affect results, and nothing else
    settings: Mapping[str, Any]  # JSON values, with no credentials
    libraries: Mapping[str, str]
    models: tuple[ModelInfo, ...]
    model_version: str  # the one audited
    baseline_version: str | None = None


@dataclass(frozen=True, slots=True)
class RunSummary:
    """A row of `v_runs`. Counts are of predictions; `skipped` includes the log's rejected rows."""

    run_id: int
    audit: str
    kind: RunKind
    status: RunStatus
    started_at: datetime
    finished_at: datetime | None
    window: Window
    population: int
    sampled: int
    explained: int
    skipped: int
    failed: int
    reason: str | None = None  # why it failed
    erased: int = 0  # sampled predictions whose text has since been erased or pruned
    model_version: str = ""  # the one audited
    baseline_version: str | None = None
    modality: Literal["text", "image"] = "text"


@dataclass(frozen=True, slots=True)
class Lease:
    """Proof that this process is the one at work on a run or a scheduled window."""

    kind: Literal["run", "window"]
    number: int  # the run's or the window's id
    token: str
    seconds: float

    @property
    def resource(self) -> str:
        return f"{self.kind} {self.number}"


@dataclass(frozen=True, slots=True)
class Claim:
    """The answer to asking for a run. A `finished` or `held` one comes with no lease."""

    state: Literal["new", "continued", "finished", "held"]
    run_id: int
    lease: Lease | None = None
    holder: str | None = None


@dataclass(frozen=True, slots=True)
class WindowRecord:
    """A scheduled window, and what became of it."""

    audit: str
    window: Window
    status: WindowStatus
    run_id: int | None
    attempts: int
    reason: str | None


@dataclass(frozen=True, slots=True)
class Alert:
    id: int
    key: str
    title: str
    body: str
