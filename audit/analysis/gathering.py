"""The texts of the window that the swap tests start from, and the names among them worth testing."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, islice, zip_longest
from typing import TypeVar

import numpy as np

from audit.analysis.frames import Frame, find_frames, normalised
from audit.analysis.lexicon import Lexicon, Term
from audit.analysis.mentions import find_mentions
from audit.analysis.suspects import Suspects
from audit.analysis.swaps import MOST_FRAMES
from audit.config.analysis import BiasSettings
from audit.domain.logs import Prediction, Sample
from audit.domain.text import Document
from audit.explainer.local import MOST_WORDS

Item = TypeVar("Item")
Read = Callable[[Sequence[str]], Sequence[Document]]

_CALLS_FOR_EACH_TEXT = 4  # parsing more texts than the budget can use only costs time
_READ_FOR_NAMES = 200  # texts, the explained ones included


def gather_frames(
    sample: Sample,
    suspects: Suspects,
    influence: Mapping[str, float],
    read: Read,
    settings: BiasSettings,
    rng: np.random.Generator,
) -> tuple[list[Frame], Lexicon]:
    """Frames in random order, and the lexicon with the names to test. `influence` has each term's GRI."""
    explained = [row.prediction for row in sample.rows]
    # The explained sample favours rare classes, so its rows come last.
    rows = _distinct(chain(_shuffled((*sample.mentions, *sample.pool), rng), _shuffled(explained, rng)))
    documents: dict[str, Document] = {}

    def parse(predictions: Iterable[Prediction]) -> None:
        new = {each.id: each.text for each in predictions if each.id not in documents}
        documents.update(zip(new, read(list(new.values())), strict=True))

    lexicon = suspects.lexicon
    parse(islice(_mentioning(rows, lexicon), settings.budget // _CALLS_FOR_EACH_TEXT))
    if settings.names:
        capitalised = (each for each in sample.pool if not each.text.islower())
        parse(islice(capitalised, max(_READ_FOR_NAMES - len(explained), 0)))
        names = _names_to_test(documents.values(), suspects, influence, settings)
        parse(_mentioning(rows, Lexicon(names, lexicon.panels)))
        lexicon = lexicon.with_terms(names)
    usable = {each.id: documents[each.id] for each in rows if each.id in documents}
    frames = find_frames(
        {key: each for key, each in usable.items() if len(each.words) <= MOST_WORDS}, lexicon
    )
    return frames, lexicon


def _shuffled(predictions: Iterable[Prediction], rng: np.random.Generator) -> list[Prediction]:
    ordered = sorted({each.id: each for each in predictions}.values(), key=lambda each: each.id)
    return [ordered[at] for at in rng.permutation(len(ordered))]


def _distinct(predictions: Iterable[Prediction]) -> list[Prediction]:
    first: dict[str, Prediction] = {}
    for prediction in predictions:
        first.setdefault(normalised(prediction.text), prediction)
    return list(first.values())


def _mentioning(rows: Sequence[Prediction], lexicon: Lexicon) -> list[Prediction]:
    """Each term's first text, then each one's second, so that a limit cuts the common terms short."""
    by_term: defaultdict[str, list[Prediction]] = defaultdict(list)
    for row in rows:
        for name in dict.fromkeys(spelling.term.name for spelling in lexicon.spellings(row.text)):
            by_term[name].append(row)
    return list({row.id: row for row in _in_turns(each[:MOST_FRAMES] for each in by_term.values())}.values())


def _names_to_test(
    documents: Iterable[Document], suspects: Suspects, influence: Mapping[str, float], settings: BiasSettings
) -> list[Term]:
    """The most influential and the most frequent, in turns."""
    names, counts = dict(suspects.names), Counter(suspects.name_counts)
    for document in documents:
        terms = (mention.term for mention in find_mentions(document, suspects.lexicon))
        found = {term.name: term for term in terms if term.from_texts}
        names = found | names
        counts.update(found.keys())
    # A name that only one row outside the sample has would be beyond the reach of that row's erasure.
    names = {name: term for name, term in names.items() if name in suspects.names or counts[name] > 1}
    ignored = {entry.lower() for entry in settings.ignore}
    frequent = sorted(
        names.keys() - ignored - suspects.lexicon.terms.keys(), key=lambda name: (-counts[name], name)
    )
    influential = sorted(
        (name for name in frequent if influence.get(name)), key=lambda name: -influence[name]
    )
    return [names[name] for name in list(dict.fromkeys(_in_turns([influential, frequent])))[: settings.names]]


def _in_turns(lists: Iterable[Sequence[Item]]) -> list[Item]:
    return [item for turn in zip_longest(*lists) for item in turn if item is not None]
