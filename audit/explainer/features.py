"""Feature extractors. They only propose sets of words; `trial` perturbs and scores them."""

from collections.abc import Sequence
from itertools import combinations, groupby

import numpy as np

from audit.domain.explanation import Feature, Perturbation
from audit.domain.text import Document

_PARTS_OF_SPEECH = {
    "ADJ": "adjectives",
    "NOUN": "nouns",
    "PROPN": "nouns",
    "VERB": "verbs",
    "AUX": "verbs",
    "ADV": "adverbs",
}
_RANDOM_SETS_OF_EACH_SIZE = 5
_LARGEST_RANDOM_SHARE = 0.8


def part_of_speech_features(document: Document) -> list[Feature]:
    groups: dict[str, list[int]] = {name: [] for name in (*_PARTS_OF_SPEECH.values(), "others")}
    for position, word in enumerate(document.words):
        groups[_PARTS_OF_SPEECH.get(word.pos, "others")].append(position)
    return [Feature("pos", name, tuple(positions)) for name, positions in groups.items() if positions]


def sentence_features(document: Document) -> list[Feature]:
    """A sentence ends with its field: a subject line seldom has a full stop."""
    places = [(document.field_of(word), word.sentence) for word in document.words]
    sentences = groupby(range(len(places)), key=places.__getitem__)
    return [
        Feature("sentence", f"sentence {number}", tuple(positions))
        for number, (_, positions) in enumerate(sentences, start=1)
    ]


def random_features(word_count: int, rng: np.random.Generator) -> list[Feature]:
    """The paper's baseline."""
    return [
        Feature(
            "random", f"size {size}, draw {draw}", tuple(sorted(rng.permutation(word_count)[:size].tolist()))
        )
        for size in range(1, int(_LARGEST_RANDOM_SHARE * word_count) + 1)
        for draw in range(1, _RANDOM_SETS_OF_EACH_SIZE + 1)
    ]


def pair_features(singles: Sequence[Perturbation], most: int, word_count: int) -> list[Feature]:
    """Unions of two among the `most` influential of one method's features, unless that is the whole text."""
    leaders = sorted(sorted(range(len(singles)), key=lambda index: -singles[index].npir)[:most])
    return [
        Feature(one.method, f"{one.name} + {other.name}", positions, one.k, is_pair=True)
        for one, other in combinations((singles[index].feature for index in leaders), 2)
        if len(positions := tuple(sorted(one.positions + other.positions))) < word_count
    ]
