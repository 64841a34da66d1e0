"""Decisions made up for the statistics' tests, without a run."""

import numpy as np

from audit.checks.decisions import Decisions, ExplainedRow
from audit.checks.registry import measure_of
from audit.checks.verdicts import conclude
from audit.config.analysis import FindingSettings
from audit.domain.classifier import LabelSet, ModelInfo
from audit.domain.logs import Prediction

SENTIMENT = LabelSet(("negative", "positive"))


def decided(
    outputs, label_set=SENTIMENT, version="v1", fingerprint=None, lemmas=None, weights=None, **columns
):
    """A number stands for P(positive). `lemmas` and each of `columns` hold one value for each row."""
    rows = []
    for at, output in enumerate(outputs):
        output = (1 - output, output) if np.isscalar(output) else tuple(output)
        fields = {"id": f"p{at}", "text": f"text {at}"} | {name: each[at] for name, each in columns.items()}
        labels = tuple(target.label for target in label_set.decide(np.array(output)))
        influence = {
            ("atom" if "is_image" in fields else "minimal", label): lemmas[at] if lemmas else {}
            for label in labels
        }
        rows.append(
            ExplainedRow(Prediction(**fields), weights[at] if weights else 1, output, labels, influence)
        )
    return Decisions(ModelInfo(version, "python", "tests", fingerprint or version, label_set), tuple(rows))


def concluded(findings):
    return conclude(list(findings), FindingSettings(), measure_of)


def the(findings, **wanted):
    """The one finding with these values."""
    [found] = [each for each in findings if all(getattr(each, key) == wanted[key] for key in wanted)]
    return found


def confirmed(findings, field="measure"):
    return {getattr(each, field) for each in findings if each.status == "confirmed"}
