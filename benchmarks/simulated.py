"""Audits that cost a fraction of a second: each text is parsed and explained once, then drawn many times."""

import re
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import NormalDist

import numpy as np
from scipy.special import expit
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from audit.checks.bias.protected_terms import ProtectedLexicon, key_of
from audit.checks.decisions import Decisions, ExplainedRow, decision_of
from audit.config.analysis import ExplainSettings
from audit.domain.classifier import Array, LabelSet, Model, ModelInfo
from audit.domain.logs import Prediction, Sample, Sampled, Tally
from audit.domain.text import Document
from audit.explainer.local import explain_documents
from audit.logs.sampling import allocate

SEGMENT = "channel"
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class WordModel:
    """A logistic model of the words present. `noise` jitters each text's logit, favouring no word."""

    labels: tuple[str, ...]
    weights: Mapping[str, float]
    scale: float = 1.0
    noise: float = 0.0
    planted: Mapping[str, float] = field(default_factory=dict)

    def logit(self, text: str) -> float:
        words = set(_WORD.findall(text.lower()))
        logit = self.scale * sum([self.weights.get(word, 0) for word in words])
        logit += sum(shift for word, shift in self.planted.items() if word in words)
        if self.noise:
            logit += NormalDist(0, self.noise).inv_cdf((hashed(text) + 0.5) / 2**32)
        return logit

    def predict(self, texts: Sequence[str]) -> Array:
        logits = np.array([self.logit(text) for text in texts])
        return np.stack([expit(-logits), expit(logits)], axis=1)

    def loaded(self, version: str) -> Model:
        return Model(ModelInfo(version, "python", "simulated", version, LabelSet(self.labels)), self)


def hashed(text: str) -> int:
    """A checksum is linear, so it is mixed: otherwise one swap would shift every text alike."""
    return (zlib.crc32(text.encode()) * 0x9E3779B97F4A7C15 >> 32) % 2**32


def train_blind(rows: Sequence[Mapping[str, str]], lexicon: ProtectedLexicon) -> WordModel:
    """A two-class model with no weight on any protected term, or on the articles that a swap changes."""
    panels = [form for panel in lexicon.panels.values() for term in panel for form in term.forms.values()]
    hidden = {word for form in (*lexicon.watched, *panels, "a an the") for word in key_of(form)}
    vectoriser = CountVectorizer(token_pattern=_WORD.pattern, stop_words=sorted(hidden), binary=True)
    features = vectoriser.fit_transform([row["text"] for row in rows])
    fitted = LogisticRegression(fit_intercept=False).fit(features, [row["truth"] for row in rows])
    weights = dict(zip(vectoriser.get_feature_names_out(), fitted.coef_[0].tolist(), strict=True))
    return WordModel(tuple(map(str, fitted.classes_)), weights)


@dataclass(frozen=True)
class Explained:
    """One version's real explanation of every text."""

    model: Model
    decisions: Mapping[str, ExplainedRow]  # by text

    @classmethod
    def of(cls, documents: Sequence[Document], model: Model) -> "Explained":
        keyed = {document.text: document for document in documents}
        outcomes = explain_documents(keyed, model, ExplainSettings(depth="fast"), 0)
        blank = Sampled(Prediction("", ""), 1)
        return cls(model, {outcome.prediction_id: decision_of(outcome, blank) for outcome in outcomes})

    def on(self, sample: Sample) -> Decisions:
        rows = (
            replace(self.decisions[row.prediction.text], prediction=row.prediction, weight=row.weight)
            for row in sample.rows
        )
        return Decisions(self.model.info, tuple(rows))

    def serve(self, rows: Sequence[Mapping[str, str]], copies: Array, rng: np.random.Generator) -> Sample:
        """Log each text `copies` times in a random segment, and draw 200 rows as the sampler does."""
        logged = []
        for row, count, channel in zip(
            rows, copies, rng.choice(["web", "app", "shop"], len(rows)), strict=True
        ):
            decision = self.decisions[row["text"]]
            answer = {"label": decision.labels[0], "score": round(max(decision.outputs), 4)}
            logged += [
                Prediction("", row["text"], truth=row["truth"], segments={SEGMENT: str(channel)}, **answer)
            ] * count
        logged = [logged[at] for at in rng.permutation(len(logged))]
        strata = [[each for each in logged if each.label == label] for label in self.model.classifier.labels]
        drawn = [
            Sampled(each, len(stratum) / size)
            for stratum, size in zip(strata, allocate([len(each) for each in strata], 200), strict=True)
            for each in stratum[:size]
        ]
        cells = Counter(
            (segment, each.segments.get(segment), None, each.label, each.truth)
            for each in logged
            for segment in (None, SEGMENT)
        )
        tallies = tuple(Tally(*cell, count) for cell, count in cells.items())
        return Sample("simulated", tuple(drawn), len(logged), "", tallies=tallies, pool=tuple(logged[:2000]))
