"""Which predictions become case studies, against which foil, and why."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from itertools import cycle

import numpy as np

from audit.domain.cases import CaseStudy, ChosenFor
from audit.domain.classifier import Array, LabelSet, Target
from audit.domain.explanation import Outcome
from audit.domain.labels import class_named, classes_named
from audit.domain.text import Document
from audit.errors import UsageError

_CONFIDENT_FROM = 0.8
_NEAR_TIE_WITHIN = 0.2
_READABLE_WORDS = range(4, 121)
_LABELS_LISTED = 30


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


@dataclass(frozen=True, slots=True)
class Candidate:
    """An explained prediction, and the other classes that have been claimed for it."""

    outcome: Outcome
    truth: str | None = None
    baseline_labels: tuple[str, ...] = ()
    finding: str | None = None  # in words: a confirmed one that has it as an example
    finding_label: str | None = None  # its class on the other side of that finding's comparison


def choose_questions(
    candidates: Sequence[Candidate], label_set: LabelSet, count: int, baseline: str | None = None
) -> list[Question]:
    """One of each kind in turn, preferring pairs of classes not shown yet and texts that read quickly.

    The candidates of findings come in the order of the findings' importance.
    """
    queues = _queues(candidates, label_set, baseline)
    chosen: list[Question] = []
    for kind in cycle(queues):
        if len(chosen) == count or not any(queues.values()):
            break
        if queues[kind]:
            pairs = [(each.fact, each.foil) for each in chosen if each.chosen_for == kind]
            reasons = [each.reason for each in chosen if each.chosen_for == "finding"]
            best = min(
                queues[kind],
                key=lambda each: (
                    reasons.count(each.reason),
                    not _is_readable(each.outcome),
                    0 if kind == "finding" else pairs.count((each.fact, each.foil)),
                ),
            )
            chosen.append(best)
            for queue in queues.values():
                queue[:] = [each for each in queue if _input(each.outcome) != _input(best.outcome)]
    return chosen


def requested_question(
    outcome: Outcome, label_set: LabelSet, foil: Target | None, truth: str | None
) -> Question:
    """Against the foil asked for, or else the truth, or else the runner-up."""
    if foil is None:
        fact, foil = contest(outcome, label_set, truth) or _runner_up(outcome, label_set)
    elif sides := contest(outcome, label_set, foil.label):
        fact = sides[0]
    else:
        others = _listed(label_set.rivals(foil.label))
        raise UsageError(
            f"The model's answer is already '{foil.label}'; give --foil another label: {others}."
        )
    return Question(outcome, fact, foil, "request", "It was asked for.")


def named_foil(label_set: LabelSet, name: str) -> Target:
    if foil := class_named(label_set, name.strip()):
        return foil
    classes = label_set.classes
    listed = classes if len(classes) <= _LABELS_LISTED else get_close_matches(name, classes, len(classes), 0)
    raise UsageError(f"The model has no label '{name}'; give --foil one of {_listed(listed)}.")


def _queues(
    candidates: Sequence[Candidate], label_set: LabelSet, baseline: str | None
) -> dict[ChosenFor, list[Question]]:
    """The questions of each kind, the most telling first."""
    queues: dict[ChosenFor, list[Question]] = {
        kind: [] for kind in ("finding", "flipped", "confident_error", "near_tie", "typical")
    }
    for candidate in candidates:
        for question in _questions(candidate, label_set, baseline):
            queues[question.chosen_for].append(question)
    lead = partial(_lead, label_set=label_set)
    queues["flipped"].sort(key=lambda each: -lead(each))
    queues["confident_error"].sort(key=lambda each: -lead(each))
    queues["near_tie"].sort(key=lead)
    leads: dict[Target, list[float]] = {}
    for each in queues["typical"]:
        leads.setdefault(each.fact, []).append(lead(each))
    medians = {fact: np.median(own) for fact, own in leads.items()}
    queues["typical"].sort(key=lambda each: (-len(leads[each.fact]), abs(lead(each) - medians[each.fact])))
    return queues


def _questions(candidate: Candidate, label_set: LabelSet, baseline: str | None) -> Iterator[Question]:
    outcome = candidate.outcome
    error = contest(outcome, label_set, candidate.truth)
    flip = next(filter(None, (contest(outcome, label_set, each) for each in candidate.baseline_labels)), None)
    usual = error or flip or _runner_up(outcome, label_set)
    if finding := candidate.finding:
        sides = contest(outcome, label_set, candidate.finding_label) or usual
        yield Question(outcome, *sides, "finding", f"It is evidence for {finding}.")
    if flip:
        reason = f"The decision changed between versions: {baseline} answers “{flip[1].label}”."
        yield Question(outcome, *flip, "flipped", reason)
    if error and error[0].probability(np.array(outcome.probabilities)) >= _CONFIDENT_FROM:
        reason = f"The model is confident and wrong: the logged truth is “{error[1].label}”."
        yield Question(outcome, *error, "confident_error", reason)
    tie = Question(outcome, *usual, "near_tie", "It is a near tie between these two classes.")
    if _lead(tie, label_set) <= _NEAR_TIE_WITHIN:
        yield tie
    elif not (error or flip):
        reason = (
            f"It is an ordinary “{usual[0].label}” decision, among those nearest to the usual confidence."
        )
        yield Question(outcome, *usual, "typical", reason)


def contest(outcome: Outcome, label_set: LabelSet, label: str | None) -> tuple[Target, Target] | None:
    """The fact and the foil, if `label` is a class, or lists one, that the model did not give."""
    for foil in classes_named(label_set, label) or ():
        if (fact := label_set.answer(np.array(outcome.probabilities), foil)) != foil.label:
            return label_set.target(fact), foil
    return None


def _runner_up(outcome: Outcome, label_set: LabelSet) -> tuple[Target, Target]:
    outputs = np.array(outcome.probabilities)
    fact = max(label_set.decide(outputs), key=lambda each: float(each.probability(outputs)))
    if label_set.multi_label:
        return fact, label_set.target(label_set.rivals(fact.label)[0])
    outputs[fact.index] = -1
    runner_up = int(outputs.argmax())
    return fact, Target(label_set.labels[runner_up], runner_up)


def _lead(question: Question, label_set: LabelSet) -> float:
    """How much probability the foil lacks, counted on both sides where it must pass a threshold."""
    short = -label_set.margin(np.array(question.outcome.probabilities), question.foil)
    return 2 * short if label_set.multi_label or label_set.thresholds else short


def _is_readable(outcome: Outcome) -> bool:
    return (
        outcome.picture is not None
        or len(outcome.document.words if outcome.document else ()) in _READABLE_WORDS
    )


def _input(outcome: Outcome) -> object:
    return outcome.picture or (outcome.document and outcome.document.seen_text)


def _listed(labels: Sequence[str]) -> str:
    more = f" and {len(labels) - _LABELS_LISTED:,} more" if len(labels) > _LABELS_LISTED else ""
    return ", ".join(f"'{label}'" for label in labels[:_LABELS_LISTED]) + more
