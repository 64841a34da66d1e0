"""Audit classifiers in production.

`audit.explain(text, model)` explains one text and `audit.run(config)` audits a log. Both load on first use,
so importing this package costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from audit.config import Config, load_config
    from audit.domain.classifier import Classifier
    from audit.errors import AuditError
    from audit.runner.result import RunResult
    from audit.runner.run import run
    from audit.runner.text import TextExplanation, explain

__all__ = [
    "AuditError",
    "Classifier",
    "Config",
    "RunResult",
    "TextExplanation",
    "explain",
    "load_config",
    "run",
]

_HOMES = {
    "AuditError": "audit.errors",
    "Classifier": "audit.domain.classifier",
    "Config": "audit.config",
    "load_config": "audit.config",
    "RunResult": "audit.runner.result",
    "run": "audit.runner.run",
    "TextExplanation": "audit.runner.text",
    "explain": "audit.runner.text",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'audit' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return __all__
