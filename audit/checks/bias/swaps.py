"""Which templates each term is scored in, under a budget of model calls."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress

import numpy as np

from audit.checks.bias.protected_terms import ProtectedLexicon, Term
from audit.checks.bias.templates import Template
from audit.checks.decisions import FEW_CLASSES, tested_classes, that_matter
from audit.checks.statistics import Estimate, paired_effect
from audit.domain.classifier import Array, LabelSet, Target
from audit.domain.findings import MINIMUM_TEXTS, Swap
from audit.explainer.scoring import CHARACTERS_A_CALL, Scorer, batches, digest

MOST_TEMPLATES = 40
_AMPLE_TEMPLATES = 20  # enough to show no effect, and enough of its own that a term need not borrow
_TEXTS_A_SLICE = 500

Scored = Callable[[int], None]  # told how many texts the versions have scored between them


@dataclass(eq=False, slots=True)
class SwapTest:
    term: Term
    own: list[Template]
    borrowable: list[Template]  # the other templates of its group that it fits
    templates: list[Template] = field(default_factory=list)  # those scored so far

    @property
    def possible(self) -> int:
        return len({template.prediction_id for template in (*self.own, *self.borrowable)})

    def candidates(self, opened: Container[Template], own_first: bool) -> list[Template]:
        """Its own templates in their random order. The others by cost: panel already scored, then short."""
        own = self.own if own_first or self.term.from_texts else []  # erasure finds a name by its own text
        others = self.borrowable if own else self.own + self.borrowable
        usual = np.median([len(template.text) for template in others] or 0)
        return own + sorted(others, key=lambda template: (template not in opened, len(template.text) > usual))


@dataclass(frozen=True, slots=True)
class Reading:
    """One version's outputs [templates, labels] for one term."""

    with_term: Array
    reference: Array  # the panel's median

    @property
    def scored(self) -> Array:
        """[templates]: false where the model failed on the term or on any of its panel."""
        return np.isfinite(self.with_term + self.reference).all(axis=1)

    def effects(self, target: Target) -> Array:
        return target.probability(self.with_term) - target.probability(self.reference)

    def questions(self, label_set: LabelSet, minimum_effect: float) -> list[Target]:
        """A class cannot move by more than its probabilities with and without the term add up to."""
        scored = (self.with_term + self.reference)[self.scored]
        presence = scored.sum(axis=0) / max(len(scored), 1)
        return that_matter(tested_classes(label_set), lambda each: presence[each.index], minimum_effect)

    def estimate(self, target: Target) -> Estimate:
        return paired_effect(
            *(target.probability(each[self.scored]) for each in (self.reference, self.with_term))
        )


def swap_tests(templates: Sequence[Template], lexicon: ProtectedLexicon) -> list[SwapTest]:
    """One for each term that occurs, and for the panel's terms of its group: "straight" beside "gay"."""
    by_group: defaultdict[str, list[Template]] = defaultdict(list)
    terms: dict[str, Term] = {}
    for template in templates:
        # A name that is not to be tested only lends its templates.
        terms |= {name: lexicon.terms[name] for name in template.owners if name in lexicon.terms}
        for group in {term.group for term in template.owners.values()}:
            by_group[group].append(template)
    groups = {term.group for term in terms.values() if not term.counterparts}
    companions = {term.name: term for term in lexicon.panels["identity"] if term.group in groups}
    tests = []
    for name, term in sorted((companions | terms).items()):
        fitting = [template for template in by_group[term.group] if lexicon.panel(term, template.roles)]
        own = [template for template in fitting if name in template.owners]
        others = [template for template in fitting if name not in template.owners]
        test = SwapTest(term, own, others)
        if name in terms or (name in lexicon.terms and test.possible >= MINIMUM_TEXTS):
            tests.append(test)
    return tests


class CounterfactualScorer:
    """Scores templates under every version, and counts the calls."""

    def __init__(
        self,
        scorers: Sequence[Scorer],
        lexicon: ProtectedLexicon,
        budget: int,
        minimum_effect: float,
        scored: Scored,
    ) -> None:
        self.lexicon, self.minimum_effect, self._scored = lexicon, minimum_effect, scored
        self.scorers = {scorer.model.info.version: scorer for scorer in scorers}
        self.budget = budget // len(scorers)  # texts, as each is scored by every version
        self._digests: dict[tuple[Template, str], str] = {}  # of each template with each term
        self._medians: dict[tuple[str, Template, tuple[Term, ...]], Array] = {}
        self._readings: dict[tuple[str, SwapTest, int], Reading] = {}

    def run(self, tests: Sequence[SwapTest]) -> None:
        """Screen every term on ten templates, then spend the rest on the largest effects first."""
        tests = [test for test in tests if test.possible >= MINIMUM_TEXTS]
        wanted = dict.fromkeys(tests, MINIMUM_TEXTS)
        plan = self._plan(wanted, self.budget // 2, own_first=True)
        if len(plan) < len(tests):
            # A group's terms share templates, so that each template's panel is paid once.
            plan = self._plan(wanted, self.budget * 4 // 5, own_first=False)
        self._carry_out(plan)
        prospects = {test: self._prospect(test) for test in tests}
        while plan := self._plan(_largest_first(prospects), self.budget, own_first=True):
            self._carry_out(plan)
            prospects |= {test: self._prospect(test) for test in plan}

    def outputs(self, version: str, template: Template, terms: Iterable[Term]) -> Array:
        """[terms, labels]"""
        return np.array([self.scorers[version].outputs[self._digests[template, term.name]] for term in terms])

    def reading(self, version: str, test: SwapTest) -> Reading:
        """Worked out again only when the test has gained templates."""
        if (key := (version, test, len(test.templates))) not in self._readings:
            self._readings[key] = self._read(version, test)
        return self._readings[key]

    def _read(self, version: str, test: SwapTest) -> Reading:
        shape = (len(test.templates), len(self.scorers[version].model.info.label_set.labels))
        with_term = [self.outputs(version, template, [test.term]) for template in test.templates]
        reference = [
            self._median(version, template, self.lexicon.panel(test.term, template.roles))
            for template in test.templates
        ]
        return Reading(np.reshape(with_term, shape), np.reshape(reference, shape))

    def largest_moves(self, version: str, tests: Sequence[SwapTest]) -> Array:
        """[labels]: the furthest that any term took each probability from its reference, in any template."""
        readings = (self.reading(version, test) for test in tests)
        moves = [np.abs(each.with_term - each.reference)[each.scored] for each in readings]
        return np.concatenate(moves).max(axis=0, initial=0) if moves else np.empty(0)

    def swaps(self, tests: Sequence[SwapTest]) -> list[Swap]:
        in_test = {
            (version, template, test.term.name)
            for version in self.scorers
            for test in tests
            for template in compress(test.templates, self.reading(version, test).scored)
        }
        return [
            Swap(
                version,
                template.prediction_id,
                template.term.name,
                name,
                _for_the_record(scorer.outputs[key]),
                (version, template, name) in in_test,
            )
            for version, scorer in self.scorers.items()
            for (template, name), key in self._digests.items()
            if key not in scorer.failures
        ]

    def _prospect(self, test: SwapTest) -> tuple[float, int]:
        """The size of the term's effect so far, and the templates that it should get.

        No test stops because it looks significant, which would inflate its false alarms.
        """
        minimum_effect = self.minimum_effect
        found = [
            reading.estimate(target)
            for version, scorer in self.scorers.items()
            for reading in [self.reading(version, test)]
            for target in reading.questions(scorer.model.info.label_set, minimum_effect)
        ]
        rows = np.array([(each.effect, each.low, each.high) for each in found if each.p is not None])
        if not len(rows):  # behind the effects that may count, and ahead of those that do not
            return minimum_effect, _AMPLE_TEMPLATES if test.templates else MINIMUM_TEXTS
        size, margin = np.abs(rows[:, 0]).max(), np.ptp(rows, axis=1).max() / 2
        if np.abs(rows).max() < minimum_effect:
            return size, _AMPLE_TEMPLATES
        own = len(test.own)
        needs_no_others = own >= _AMPLE_TEMPLATES and (len(test.templates) < own or margin <= minimum_effect)
        return size, min(own, MOST_TEMPLATES) if needs_no_others else MOST_TEMPLATES

    def _median(self, version: str, template: Template, panel: tuple[Term, ...]) -> Array:
        if (key := (version, template, panel)) not in self._medians:
            self._medians[key] = np.median(self.outputs(version, template, panel), axis=0)
        return self._medians[key]

    def _needed(self, test: SwapTest, template: Template) -> tuple[Term, ...]:
        return (test.term, *self.lexicon.panel(test.term, template.roles))

    def _plan(
        self, wanted: Mapping[SwapTest, int], limit: int, own_first: bool
    ) -> dict[SwapTest, list[Template]]:
        """More templates for each test in turn, while the texts scored in all stay within `limit`."""
        paid = set(self._digests)
        opened = {template for template, _ in paid}
        plan = {}
        for test, count in wanted.items():
            # A text with two terms is still one text.
            used = {template.prediction_id for template in test.templates}
            added: list[Template] = []
            calls: set[tuple[Template, str]] = set()
            for template in test.candidates(opened, own_first):
                if len(used) >= count:
                    break
                if template.prediction_id in used:
                    continue
                more = {(template, term.name) for term in self._needed(test, template)} - paid
                if len(paid) + len(calls) + len(more) <= limit:
                    used.add(template.prediction_id)
                    added.append(template)
                    calls |= more
            if added and len(used) >= MINIMUM_TEXTS:
                plan[test] = added
                paid |= calls
                opened.update(added)
        return plan

    def _carry_out(self, plan: Mapping[SwapTest, list[Template]]) -> None:
        new: dict[tuple[Template, str], Term] = {}
        for test, templates in plan.items():
            test.templates += templates
            new |= {
                (template, term.name): term for template in templates for term in self._needed(test, template)
            }
        # By length, so that slicing leaves the model's batches as even as they were.
        pending = sorted((key for key in new if key not in self._digests), key=lambda key: len(key[0].text))
        for start in range(0, len(pending), _TEXTS_A_SLICE):
            if start:
                self._scored(sum(len(each.outputs) for each in self.scorers.values()))
            keys = pending[start : start + _TEXTS_A_SLICE]
            for batch in batches(keys, lambda key: len(key[0].text), CHARACTERS_A_CALL):
                texts = [template.fill(new[template, name]) for template, name in batch]
                self._digests.update(zip(batch, map(digest, texts), strict=True))
                for scorer in self.scorers.values():
                    scorer.score(texts)


def _for_the_record(outputs: Array) -> tuple[float, ...]:
    """Of many classes most are next to 0, and their digits would be most of the database."""
    return tuple((outputs if len(outputs) <= FEW_CLASSES else outputs.round(6)).tolist())


def _largest_first(prospects: Mapping[SwapTest, tuple[float, int]]) -> dict[SwapTest, int]:
    ranked = sorted(prospects.items(), key=lambda each: -each[1][0])
    return {test: wanted for test, (_, wanted) in ranked if wanted > len(test.templates)}
