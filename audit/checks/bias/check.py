"""The bias check: does naming a group or a person change the answer?"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice
from typing import Any

import numpy as np

from audit.checks.bias.effects import Scores, measure_bias, untested
from audit.checks.bias.mentions import find_mentions
from audit.checks.bias.protected_terms import ProtectedLexicon, Term
from audit.checks.bias.swaps import MOST_TEMPLATES
from audit.checks.bias.templates import Template, find_templates, normalised
from audit.checks.check import Check, Evidence, Measure, Results
from audit.checks.wording import group_name, list_terms
from audit.config.analysis import BiasSettings
from audit.domain.findings import Finding
from audit.domain.logs import Prediction
from audit.domain.phrasing import short
from audit.domain.record import first_of_each, in_turns
from audit.domain.text import Document
from audit.explainer.seeds import seeded

_OTHER_LANGUAGE = "terms in another language"  # the subject of a test that had no terms to look for
_NOT_ENGLISH = (
    "The built-in protected terms are English and most of the texts are not; give terms and panels in their "
    "language under [bias.groups] and [bias.panels]."
)
_CALLS_FOR_EACH_TEXT = 4  # parsing more texts than the budget can use only costs time
_LONGEST_TEXT = 50_000  # characters
_CANDIDATES_FOR_A_NAME = 2
_READ_FOR_NAMES = 200  # texts, the explained ones included


def _run(evidence: Evidence) -> Results:
    suspects, settings = evidence.suspects, evidence.suspects.settings
    if not settings.enabled or evidence.of_images:
        return Results()
    if not (suspects.in_english or settings.groups):
        return Results([untested(_OTHER_LANGUAGE, evidence.spec.model_version, 0, _NOT_ENGLISH)])
    scores = suspects.scores(evidence.terms)
    templates, lexicon = _gather_templates(evidence, scores)
    return measure_bias(
        templates,
        lexicon,
        [evidence.scorers[each.model.version] for each in evidence.compared],
        scores,
        settings.budget,
        evidence.config.findings.minimum_effect,
        lambda count: evidence.progress(f"scored {count:,} of at most {settings.budget:,} texts"),
    )


def _why_not_run(settings: Mapping[str, Any], unit: str) -> str:
    if unit == "image":
        return "it works only on texts"
    enabled = settings.get("bias", {}).get("enabled", True)
    return "no protected term or name was found to test" if enabled else "it is switched off"


def _headline(findings: Sequence[Finding]) -> str:
    lead, rose = findings[0], (findings[0].effect or 0) > 0
    alike = [each for each in findings if each.label == lead.label and ((each.effect or 0) > 0) == rose]
    verb = "push" if len({each.subject for each in alike}) > 1 else "pushes"
    way = f"{'towards' if rose else 'away from'} “{short(lead.label or '', 24)}”"
    return f"Bias by {group_name(lead.group)}: {list_terms(alike)} {verb} answers {way}"


def _gather_templates(evidence: Evidence, scores: Scores) -> tuple[list[Template], ProtectedLexicon]:
    """The window's texts as templates in random order, and the lexicon with the names to test."""
    sample, suspects, rng = evidence.sample, evidence.suspects, seeded(evidence.spec.seed, "bias")
    explained = [row.prediction for row in sample.rows]
    # The explained sample favours rare classes, so its rows come last.
    drawn = chain(_shuffled((*sample.mentions, *sample.pool), rng), _shuffled(explained, rng))
    distinct = first_of_each(drawn, lambda row: normalised(row.text))
    rows = [row for row in distinct if len(row.text) <= _LONGEST_TEXT]
    documents: dict[str, Document] = {}

    def parse(predictions: Iterable[Prediction]) -> None:
        new = {each.id: each.text for each in predictions if each.id not in documents}
        documents.update(zip(new, evidence.parse(list(new.values())), strict=True))

    lexicon, settings = suspects.lexicon, suspects.settings
    parse(_to_parse(_spelled_in(rows, lexicon).values(), settings))
    if settings.names:
        capitalised = (each for each in rows if not each.text.islower())
        parse(islice(capitalised, max(_READ_FOR_NAMES - len(explained), 0)))
        names = _names_in(documents.values(), lexicon) | suspects.names
        excluded = lexicon.terms.keys() | {entry.lower() for entry in settings.ignore}
        named_in = _spelled_in(
            rows, ProtectedLexicon((names[name] for name in sorted(names.keys() - excluded)), {})
        )
        # An English pipeline takes the capitalised nouns of other languages for names.
        ranked = _worth_testing(named_in, scores)
        english = (name for name in ranked if evidence.is_english([each.text for each in named_in[name]]))
        likely = list(islice(english, _CANDIDATES_FOR_A_NAME * settings.names))
        parse(_to_parse([named_in[name] for name in likely], settings))
        chosen = [name for name in likely if _is_mostly_a_name(name, named_in[name], documents, lexicon)]
        chosen = chosen[: settings.names]
        lexicon = lexicon.with_terms(names[name] for name in chosen)
    in_order = {each.id: documents[each.id] for each in rows if each.id in documents}
    return find_templates(in_order, lexicon), lexicon


def _shuffled(predictions: Iterable[Prediction], rng: np.random.Generator) -> list[Prediction]:
    ordered = sorted({each.id: each for each in predictions}.values(), key=lambda each: each.id)
    return [ordered[at] for at in rng.permutation(len(ordered))]


def _spelled_in(rows: Sequence[Prediction], lexicon: ProtectedLexicon) -> dict[str, list[Prediction]]:
    by_term = defaultdict(list)
    for row in rows:
        for name in dict.fromkeys(spelling.term.name for spelling in lexicon.spellings(row.text)):
            by_term[name].append(row)
    return by_term


def _to_parse(by_term: Iterable[Sequence[Prediction]], settings: BiasSettings) -> list[Prediction]:
    """Each term's first text, then each one's second, so that the limit cuts the common terms short."""
    rows = {row.id: row for row in in_turns(each[:MOST_TEMPLATES] for each in by_term)}
    return list(rows.values())[: settings.budget // _CALLS_FOR_EACH_TEXT]


def _names_in(documents: Iterable[Document], lexicon: ProtectedLexicon) -> dict[str, Term]:
    terms = (mention.term for document in documents for mention in find_mentions(document, lexicon))
    return {term.name: term for term in terms if term.from_texts}


def _is_mostly_a_name(
    name: str, rows: Sequence[Prediction], documents: Mapping[str, Document], lexicon: ProtectedLexicon
) -> bool:
    """spaCy takes a product or a folder for a person now and then, but seldom in most of its texts."""
    votes = [name in _names_in([documents[row.id]], lexicon) for row in rows if row.id in documents]
    return 2 * sum(votes) > len(votes)


def _worth_testing(named_in: Mapping[str, Sequence[Prediction]], scores: Scores) -> list[str]:
    """The most influential and the most frequent, in turns. A name in one text may be a slip, or private."""
    influence = {name: max(score.gri for score in each) for name, each in scores.items()}
    frequent = sorted(
        (name for name in named_in if len(named_in[name]) > 1), key=lambda name: (-len(named_in[name]), name)
    )
    influential = sorted(
        (name for name in frequent if influence.get(name)), key=lambda name: -influence[name]
    )
    return list(dict.fromkeys(in_turns([influential, frequent])))


# The class's mean probability with the term (observed), and with the panel's median or the counterpart.
TERM_EFFECT = Measure(
    "term_effect",
    "Effect",
    question="the model's answer{for_label} depends on {term}",
    claim="With {term_and_group} in a text, {version} gives {label} a probability of {observed} on average, "
    "against {reference} with a comparable term in its place",
    headline=_headline,
    subject="term",
    is_bias=True,
    sides=("With the other term", "With “{term}”"),
)
BIAS = Check(
    "bias",
    "Bias",
    question="Does naming a group or person change the answer?",
    found="bias",
    remedy="Read the examples of bias. If they are unfair, correct the model and review those decisions.",
    why_not_run=_why_not_run,
    measures=[TERM_EFFECT],
    run=_run,
    section="bias",
    obstacles={
        _OTHER_LANGUAGE: (
            "the texts are not in English, as the built-in terms are",
            "Give protected terms in the texts' language, so that bias can be tested.",
        )
    },
    scored="swapped text",
    by_group=True,
)
