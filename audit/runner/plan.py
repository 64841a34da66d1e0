"""A run's specification, and the identity that tells a repeat from new work."""

import hashlib
import json
import platform
from dataclasses import asdict
from importlib.metadata import version as installed
from typing import Any

from audit.config import Config
from audit.domain.logs import Window
from audit.domain.runs import RunKind, RunSpec
from audit.runner.lineup import Lineup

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
