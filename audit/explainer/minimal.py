"""The minimal feature: the smallest set of words whose removal overturns the prediction."""

from audit.domain.classifier import Gradients
from audit.domain.explanation import Feature
from audit.explainer.trial import Steps, Trial


def search_minimal(trial: Trial, first_gradients: Gradients | None) -> Steps[None]:
    count = trial.word_count
    singles = yield from trial.remove([Feature("minimal", f"try {at + 1}", (at,)) for at in range(count)])
    order = sorted(range(count), key=lambda at: -singles[at].npir)
    sizes = range(2, count // 2 + 1)
    yield from trial.remove(
        [Feature("minimal", f"top {size}", tuple(sorted(order[:size]))) for size in sizes]
    )
