"""Explain a chunk of documents: every method of the chosen depth, for every class predicted."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from audit.config.analysis import ExplainSettings
from audit.domain.classifier import Model, WithLimit
from audit.domain.explanation import Explanation, Feature, Outcome, Perturbation
from audit.domain.text import ONLY_FIELD, Document, Span, TextInput, storable
from audit.explainer.features import (
    pair_features,
    part_of_speech_features,
    random_features,
    sentence_features,
)
from audit.explainer.minimal import MinimalSearch
from audit.explainer.mlwe import best_k, mlwe_features
from audit.explainer.scoring import Scorer
from audit.explainer.seeds import seeded
from audit.explainer.threads import one_blas_thread
from audit.explainer.trial import Steps, Trial, advance_together

MOST_WORDS = 5_000
_PAIRED_FEATURES = {"standard": 4, "full": 100}
Annotate = Callable[[Sequence[str], Sequence[Span]], list[Document]]


def read_documents(inputs: Sequence[str | TextInput], model: Model, annotate: Annotate) -> list[Document]:
    """Truncate each text as the model does, so that no removal can pull the unseen tail into view."""
    fielded = [TextInput({ONLY_FIELD: each}) if isinstance(each, str) else each for each in inputs]
    classifier, texts = model.classifier, [storable(each.text) for each in fielded]
    seen = [
        classifier.seen_span(text) if isinstance(classifier, WithLimit) else (0, len(text)) for text in texts
    ]
    documents = zip(annotate(texts, seen), fielded, strict=True)
    return [replace(document, field_starts=each.field_starts) for document, each in documents]


def explain_documents(
    documents: Mapping[str, Document], model: Model, settings: ExplainSettings, seed: int
) -> list[Outcome]:
    """One outcome for each prediction id, in the same order."""
    scorer = Scorer(model)
    usable = {key: document for key, document in documents.items() if not _why_skipped(document)}
    scorer.score([document.text for document in usable.values()])
    clusters = _mlwe_features(usable, scorer, settings, seed)
    trials = {
        key: [
            Trial.of_text(document, target, scorer, settings)
            for target in model.info.label_set.decide(scorer.outputs[document.text])
        ]
        for key, document in usable.items()
        if not {document.text, document.seen_text} & scorer.failures.keys()
    }
    searches = [(key, MinimalSearch(trial, usable[key])) for key, own in trials.items() for trial in own]
    methods = {
        method: key for key, search in searches for method in _methods(search, clusters.get(key), (seed, key))
    }
    failures = {methods[method]: reason for method, reason in advance_together(methods, scorer).items()}
    methods = {search.find_smallest(): key for key, search in searches if key not in failures}
    failures |= {methods[method]: reason for method, reason in advance_together(methods, scorer).items()}

    def outcome(key: str, document: Document) -> Outcome:
        version = model.info.version
        if reason := _why_skipped(document):
            return Outcome(key, version, "skipped", reason)
        if key not in trials:
            reason = scorer.failures.get(document.text) or scorer.failures[document.seen_text]
            return Outcome(key, version, "failed", reason)
        if key in failures:
            return Outcome(key, version, "failed", f"A perturbed text could not be scored. {failures[key]}")
        outputs = tuple(scorer.outputs[document.text].tolist())
        return Outcome(key, version, "explained", None, document, outputs, tuple(map(_conclude, trials[key])))

    return [outcome(key, document) for key, document in documents.items()]


def _why_skipped(document: Document) -> str | None:
    if not document.words:
        return "The text is empty."
    if len(document.words) > MOST_WORDS:
        return f"The model reads {len(document.words):,} words of the text; the limit is {MOST_WORDS:,}."
    return None


def _mlwe_features(
    documents: Mapping[str, Document], scorer: Scorer, settings: ExplainSettings, seed: int
) -> dict[str, list[Feature]]:
    if settings.depth == "fast" or not scorer.model.info.has_hidden_states:
        return {}
    states = scorer.hidden_states([document.seen_text for document in documents.values()])
    with one_blas_thread():
        return {
            key: mlwe_features(document, states[document.seen_text], seeded(seed, key, "mlwe"))
            for key, document in documents.items()
            if document.seen_text in states
        }


def _methods(
    search: MinimalSearch, clusters: list[Feature] | None, seed: tuple[int, str]
) -> list[Steps[None]]:
    trial, document, methods = search.trial, search.document, [search.find_best()]
    if trial.settings.depth != "fast":
        methods.append(_singles_then_pairs(trial, document, part_of_speech_features(document)))
        methods.append(_singles_then_pairs(trial, document, sentence_features(document)))
    if clusters:
        methods.append(_singles_then_pairs(trial, document, clusters, pairable=_within_best_k))
    if trial.settings.random_baseline:
        methods.append(_singles(trial, random_features(trial.word_count, seeded(*seed, "random"))))
    return methods


def _singles(trial: Trial, features: list[Feature]) -> Steps[None]:
    yield from trial.remove(features)


def _singles_then_pairs(
    trial: Trial,
    document: Document,
    features: list[Feature],
    pairable: Callable[[Sequence[Perturbation]], list[Perturbation]] = list,
) -> Steps[None]:
    singles = yield from trial.remove(features)
    pairs = pair_features(pairable(singles), _PAIRED_FEATURES[trial.settings.depth], trial.word_count)
    yield from trial.remove(pairs)
    if trial.settings.depth == "full":
        yield from trial.substitute(document, features + pairs)


def _within_best_k(clusters: Sequence[Perturbation]) -> list[Perturbation]:
    k = best_k(clusters)
    return [each for each in clusters if each.feature.k == k]


def _conclude(trial: Trial) -> Explanation:
    # The methods ran interleaved. Minimal features come first, so that they win ties for the best.
    perturbations = sorted(
        trial.perturbations, key=lambda each: (each.feature.method != "minimal", each.feature.method)
    )
    clusters = [
        each
        for each in perturbations
        if each.feature.method == "mlwe" and each.kind == "removal" and not each.feature.is_pair
    ]
    k = best_k(clusters) if clusters else None
    return Explanation(trial.target.label, trial.p_original, tuple(perturbations), k)
