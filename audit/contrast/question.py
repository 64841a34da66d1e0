"""One "why P and not Q", before it is answered."""

from dataclasses import dataclass

import numpy as np

from audit.domain.cases import CaseStudy, ChosenFor
from audit.domain.classifier import Array, LabelSet, Target
from audit.domain.explanation import Outcome
from audit.domain.text import Document


@dataclass(frozen=True, slots=True)
class Question:
    outcome: Outcome
    fact: Target
    foil: Target
    chosen_for: ChosenFor
    reason: str

    @property
    def document(self) -> Document:
        assert self.outcome.document is not None
        return self.outcome.document

    def is_answered_by(self, outputs: Array, label_set: LabelSet) -> bool:
        """Whether the foil wins outright. A tie that the order of the labels settles shows nothing."""
        return label_set.margin(outputs, self.foil) > 0

    def case(self, after: Array | None, label_set: LabelSet) -> CaseStudy:
        """What the model's outputs [labels] for the edited input establish."""
        before = np.array(self.outcome.probabilities)
        return CaseStudy(
            prediction_id=self.outcome.prediction_id,
            model_version=self.outcome.model_version,
            fact=self.fact.label,
            foil=self.foil.label,
            chosen_for=self.chosen_for,
            reason=self.reason,
            p_fact_before=float(self.fact.probability(before)),
            p_foil_before=float(self.foil.probability(before)),
            p_fact_after=None if after is None else float(self.fact.probability(after)),
            p_foil_after=None if after is None else float(self.foil.probability(after)),
            verified=after is not None and self.is_answered_by(after, label_set),
        )
