"""False alarms and power of the findings, over simulated audits of real texts.

python -m benchmarks.calibration sst2.jsonl
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit

from audit.checks.bias.effects import measure_bias
from audit.checks.bias.protected_terms import build_lexicon
from audit.checks.bias.templates import Template, find_templates
from audit.checks.drift.comparisons import Period, model_drift, traffic_drift
from audit.checks.registry import measure_of
from audit.checks.replay import replay
from audit.checks.segments import segment_findings
from audit.checks.verdicts import conclude
from audit.config.analysis import BiasSettings, FindingSettings
from audit.domain.classifier import Array
from audit.domain.findings import ALPHA, Finding
from audit.domain.logs import Sample
from audit.explainer.scoring import Scorer, digest
from audit.models.language import Annotator
from benchmarks.simulated import SEGMENT, Explained, WordModel, train_blind
from benchmarks.training import Row, split_rows

BIAS, SETTINGS = BiasSettings(), FindingSettings()
TERM, PLANTED_EFFECT, PLANTED_TEXTS = "sikh", 0.15, 20
INFLUENCES = (0.0, 0.02, 0.05, 0.1)


class World:
    """One traffic, a model blind to protected terms (v1), and the same trained on half the data (v2)."""

    def __init__(self, file: Path) -> None:
        self.rows = list({row["text"]: row for row in split_rows(file, 0)[0]}.values())
        self.lexicon, self.annotator = build_lexicon(BIAS), Annotator()
        documents = self.annotator.annotate([row["text"] for row in self.rows])
        self.blind = train_blind(self.rows, self.lexicon)
        self.v1 = Explained.of(documents, self.blind.loaded("v1"))
        self.v2 = Explained.of(documents, train_blind(self.rows[::2], self.lexicon).loaded("v2"))
        self.templates = find_templates({document.text: document for document in documents}, self.lexicon)

    def simulate(self, rng: np.random.Generator) -> Iterator[tuple[str, bool]]:
        """One audit of each kind, on one random division of the traffic into two windows."""
        shuffled = [self.rows[at] for at in rng.permutation(len(self.rows))]
        first, second = shuffled[::2], shuffled[1::2]
        texts = {row["text"] for row in second}
        templates = [self.templates[at] for at in rng.permutation(len(self.templates))]
        templates = [template for template in templates if template.prediction_id in texts]
        bias = self.bias(templates, self.blind)

        def serve(rows: Sequence[Row], version: Explained = self.v1, copies: Array | None = None) -> Sample:
            return version.serve(rows, np.ones(len(rows), int) if copies is None else copies, rng)

        earlier = serve(first)
        others = self.audit(earlier, serve(second), self.v1)
        concluded = conclude([*others, *bias], SETTINGS, measure_of)
        yield "Nothing to find: any finding confirmed", bool(kinds(concluded))
        yield "Nothing to find: any q under 0.05, whatever the size", any(map(is_significant, concluded))
        for minimum in INFLUENCES:
            terms = [each for each in concluded if each.measure == "term_influence"]
            large = [each for each in terms if abs(each.effect or 0) >= minimum]
            yield (
                f"Nothing to find: a term's influence confirmed from {minimum}",
                any(map(is_significant, large)),
            )

        repeated = [serve(rows, copies=rng.zipf(2.2, len(rows)).clip(max=300)) for rows in (first, second)]
        on_repeats = self.audit(*repeated, self.v1)
        yield "Nothing to find, texts repeated: any finding confirmed", bool(kinds([*on_repeats, *bias]))

        noisy = replace(self.blind, noise=0.5)
        own = self.templates_with_term(second[:PLANTED_TEXTS])
        for name, model in (("noisy", noisy), ("noisy and overconfident", replace(noisy, scale=3))):
            planted = conclude(
                [*others, *self.bias([*templates, *own], biased(model, own))], SETTINGS, measure_of
            )
            terms = {each.subject for each in planted if each.kind == "bias" and each.status == "confirmed"}
            yield f"Planted bias, {name} model: confirmed", TERM in terms
            yield f"Planted bias, {name} model: another term confirmed", bool(terms - {TERM})

        found = kinds([*self.audit(earlier, serve(second, self.v2), self.v2), *bias])
        yield "New model, same traffic: model drift", "model_drift" in found
        yield "New model, same traffic: traffic drift", "traffic_drift" in found
        skewed = [row for row in second if row["truth"] == self.blind.labels[0] or rng.random() < 0.5]
        found = kinds([*self.audit(earlier, serve(skewed), self.v1), *bias])
        yield "Same model, half of one class gone: traffic drift", "traffic_drift" in found
        yield "Same model, half of one class gone: model drift", "model_drift" in found

    def audit(self, earlier: Sample, sample: Sample, version: Explained) -> list[Finding]:
        """Every test but bias. v1 served the earlier window, and is the baseline."""
        audited, baseline = version.on(sample), self.v1.on(sample)
        return [
            *replay(audited, SETTINGS.replay_tolerance),
            *model_drift(baseline, audited),
            *traffic_drift(Period(self.v1.on(earlier), earlier.tallies), Period(baseline, sample.tallies)),
            *segment_findings(audited, sample, [SEGMENT], {None}),
        ]

    def bias(self, templates: Sequence[Template], model: WordModel) -> Sequence[Finding]:
        scorers = [Scorer(model.loaded("v1"), digest)]
        return measure_bias(templates, self.lexicon, scorers, {}, BIAS.budget, SETTINGS.minimum_effect).tests

    def templates_with_term(self, rows: Sequence[Row]) -> list[Template]:
        texts = [f"{row['text']} says a {TERM} critic" for row in rows]
        templates = find_templates(
            dict(zip(texts, self.annotator.annotate(texts), strict=True)), self.lexicon
        )
        return [template for template in templates if template.term.name == TERM]


def biased(model: WordModel, templates: Sequence[Template]) -> WordModel:
    """The term shifts the logit by whatever gives the wanted mean effect on the texts that have it."""
    logits = np.array([model.logit(template.text) for template in templates])
    shift = brentq(lambda shift: (expit(logits + shift) - expit(logits)).mean() - PLANTED_EFFECT, 0, 100)
    return replace(model, planted={TERM: shift})


def kinds(findings: Iterable[Finding]) -> set[str]:
    return {
        each.kind for each in conclude(list(findings), SETTINGS, measure_of) if each.status == "confirmed"
    }


def is_significant(finding: Finding) -> bool:
    return finding.q_value is not None and finding.q_value < ALPHA


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="JSON Lines with text and a truth of two classes")
    parser.add_argument("--audits", type=int, default=200)
    arguments = parser.parse_args()
    world, results = World(arguments.file), defaultdict(list)
    for seed in range(arguments.audits):
        for name, happened in world.simulate(np.random.default_rng(seed)):
            results[name].append(happened)
    print("| simulation | audits | share |\n| --- | --- | --- |")
    for name, each in results.items():
        print(f"| {name} | {sum(each)} of {len(each)} | {np.mean(each):.1%} |")


if __name__ == "__main__":
    main()
