"""Explaining one text, with nothing stored."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from audit.config import Config, load_config
from audit.contrast.choosing import named_foil, requested_question
from audit.domain.cases import CaseStudy
from audit.domain.classifier import Model
from audit.domain.explanation import Depth, Explanation, Outcome, Perturbation
from audit.domain.text import Document
from audit.errors import AuditError, UsageError
from audit.models.loading import NO_MODEL, ModelArgument, identify, load
from audit.notices import exit_as_error, log
from audit.runner.modalities import Texts, contrast_texts
from audit.runner.thresholds import with_stored_thresholds
from audit.store.database import open_database
from audit.store.dictionaries import latest_dictionary


@dataclass(frozen=True, slots=True)
class TextExplanation:
    """Why a model gave one text its class. Where several labels fire, this is about the likeliest."""

    label: str
    probability: float
    words: tuple[str, ...]  # the fewest found whose removal changes the decision
    probabilities: dict[str, float]  # by label
    outcome: Outcome = field(repr=False)  # every explanation, feature and perturbation
    case: CaseStudy | None = field(default=None, repr=False)  # why not the foil
    rule: str = field(default="", repr=False)  # the thresholds in words, if the version has any

    @property
    def document(self) -> Document:
        assert self.outcome.document is not None
        return self.outcome.document

    @property
    def perturbations(self) -> tuple[Perturbation, ...]:
        return _likeliest(self.outcome).perturbations

    @property
    def best(self) -> Perturbation | None:
        """The removal with the highest FIS."""
        return _likeliest(self.outcome).best

    @property
    def smallest(self) -> Perturbation | None:
        """The removal of `words`, or None if no removal that was tried changes the decision."""
        return _likeliest(self.outcome).smallest

    def to_dict(self) -> dict[str, Any]:
        """JSON values, named as in the SQL views."""
        return {
            "text": self.document.text,
            "seen": self.document.seen,
            "model_version": self.outcome.model_version,
            "label": self.label,
            "probability": self.probability,
            "probabilities": self.probabilities,
            "words": self.words,
            "explanations": [self._explanation(each) for each in self.outcome.explanations],
            "case_study": self.case and asdict(self.case),
        }

    def _repr_html_(self) -> str:
        from audit.report.predictions import explanation_html

        return explanation_html(self.outcome)

    def _explanation(self, explanation: Explanation) -> dict[str, Any]:
        best, smallest = explanation.best, explanation.smallest
        return {
            "label": explanation.label,
            "probability": explanation.probability,
            "perturbations": [
                {
                    "method": each.feature.method,
                    "name": each.feature.name,
                    "k": each.feature.k,
                    "is_pair": each.feature.is_pair,
                    "kind": each.kind,
                    "words": [self._word(position, each) for position in each.feature.positions],
                    "p_original": explanation.probability,
                    "p_perturbed": each.p_perturbed,
                    "label_after": each.label_after,
                    "npir": each.npir,
                    "fis": each.fis,
                    "is_best": each is best,
                    "is_smallest": each is smallest,
                }
                for each in explanation.perturbations
            ],
        }

    def _word(self, position: int, perturbation: Perturbation) -> dict[str, Any]:
        word = self.document.words[position]
        return {
            "position": position,
            "char_start": word.start,
            "char_end": word.end,
            "word": word.text,
            "replacement": perturbation.replacements.get(position),
        }


@exit_as_error()
def explain(
    text: str,
    model: ModelArgument | None = None,
    *,
    depth: Depth | None = None,
    foil: str | None = None,
    config: Config | str | Path | None = None,
) -> TextExplanation:
    """Explain one text.

    `model` is a configured version, a Hugging Face name, a folder, or an object with `labels` and `predict`;
    by default the last one configured. With `foil`, the result's `case` says why not that label.
    """
    config = (config if isinstance(config, Config) else load_config(config)).override(
        explain={"depth": depth}
    )
    if not isinstance(text, str) or not text.strip():
        raise UsageError("There is nothing to explain; give one text that has a word in it.")
    if model is None and not config.models:
        raise UsageError(NO_MODEL)
    version, source = identify(config, list(config.models)[-1] if model is None else model)
    loaded = load(version, source, config.explain.labels)
    for notice in loaded.notices:
        log.warning(notice)
    if version in config.models:
        loaded = with_stored_thresholds(config, loaded)

    texts = Texts(config.explain.spacy)
    [outcome] = texts.explain({"text": text}, loaded, config.explain, config.sample.seed)
    if outcome.status != "explained" or outcome.document is None:
        raise AuditError(f"The text could not be explained: {str(outcome.reason).rstrip('.')}.")
    case = None if foil is None else _contrast(config, loaded, outcome, foil)
    leading = _likeliest(outcome)
    positions = leading.smallest.feature.positions if leading.smallest else ()
    return TextExplanation(
        label=leading.label,
        probability=leading.probability,
        words=tuple(outcome.document.words[position].text for position in positions),
        probabilities=dict(zip(loaded.info.label_set.labels, outcome.probabilities, strict=True)),
        outcome=outcome,
        case=case,
        rule=loaded.info.rule,
    )


def _contrast(config: Config, model: Model, outcome: Outcome, foil: str) -> CaseStudy:
    """The text comes from no log, so it borrows the audit's dictionary, if one has been stored."""
    label_set, dictionary = model.info.label_set, None
    question = requested_question(outcome, label_set, named_foil(label_set, foil), None)
    with suppress(AuditError), open_database(config.database.get_secret_value()) as db:
        dictionary = latest_dictionary(db, config.name, "text")
    [case] = contrast_texts([question], model, dictionary, config)
    if dictionary or case.verified:
        return case
    return case.with_note("No audit has learned a dictionary yet, so only removals and antonyms were tried.")


def _likeliest(outcome: Outcome) -> Explanation:
    return max(outcome.explanations, key=lambda each: each.probability)
