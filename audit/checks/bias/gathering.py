"""The texts of the window that the swap tests start from, and the names among them worth testing."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, islice

import numpy as np

from audit.checks.bias.mentions import find_mentions
from audit.checks.bias.protected_terms import ProtectedLexicon, Term
from audit.checks.bias.suspects import Suspects
from audit.checks.bias.swaps import MOST_TEMPLATES
from audit.checks.bias.templates import Template, find_templates, normalised
from audit.config.analysis import BiasSettings
from audit.domain.logs import Prediction, Sample
from audit.domain.record import in_turns
from audit.domain.text import Document

Read = Callable[[Sequence[str]], Sequence[Document]]

_CALLS_FOR_EACH_TEXT = 4  # parsing more texts than the budget can use only costs time
_LONGEST_TEXT = 50_000  # characters
_CANDIDATES_FOR_A_NAME = 2
_READ_FOR_NAMES = 200  # texts, the explained ones included


def gather_templates(
    sample: Sample,
    suspects: Suspects,
    influence: Mapping[str, float],
    read: Read,
    is_english: Callable[[Sequence[str]], bool],
    rng: np.random.Generator,
) -> tuple[list[Template], ProtectedLexicon]:
    """Templates in random order, and the lexicon with the names to test. `influence` has each term's GRI."""
    explained = [row.prediction for row in sample.rows]
    # The explained sample favours rare classes, so its rows come last.
    rows = _distinct(chain(_shuffled((*sample.mentions, *sample.pool), rng), _shuffled(explained, rng)))
    rows = [row for row in rows if len(row.text) <= _LONGEST_TEXT]
    documents: dict[str, Document] = {}

    def parse(predictions: Iterable[Prediction]) -> None:
        new = {each.id: each.text for each in predictions if each.id not in documents}
        documents.update(zip(new, read(list(new.values())), strict=True))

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
        ranked = _worth_testing(named_in, influence)
        english = (name for name in ranked if is_english([each.text for each in named_in[name]]))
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


def _distinct(predictions: Iterable[Prediction]) -> list[Prediction]:
    first: dict[str, Prediction] = {}
    for prediction in predictions:
        first.setdefault(normalised(prediction.text), prediction)
    return list(first.values())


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


def _worth_testing(named_in: Mapping[str, Sequence[Prediction]], influence: Mapping[str, float]) -> list[str]:
    """The most influential and the most frequent, in turns. A name in one text may be a slip, or private."""
    frequent = sorted(
        (name for name in named_in if len(named_in[name]) > 1), key=lambda name: (-len(named_in[name]), name)
    )
    influential = sorted(
        (name for name in frequent if influence.get(name)), key=lambda name: -influence[name]
    )
    return list(dict.fromkeys(in_turns([influential, frequent])))
