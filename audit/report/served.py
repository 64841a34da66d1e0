"""What the service answered, to print beside each example: the audit's own answers are recomputed."""

from dataclasses import dataclass

from audit.report.quoting import Quoter


@dataclass(frozen=True, slots=True)
class Served:
    """As logged. Either is None where the log does not say."""

    label: str | None
    model_version: str | None


def as_served(label: str | None, model_version: str | None, quoter: Quoter) -> Served:
    return Served(label and quoter.name(label), model_version and quoter.name(model_version))
