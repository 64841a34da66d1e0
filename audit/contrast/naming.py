"""What atoms are called."""

import numpy as np

from audit.domain.cases import Dictionary

_LEMMAS_IN_A_NAME = 4
_NAMED_FROM = 0.3  # of the heaviest lemma's weight; the rest of an atom is a faint tail


def concept_members(dictionary: Dictionary, atom: int) -> tuple[str, ...]:
    """A text atom's lemmas, heaviest first."""
    weights = dictionary.atoms[atom]
    count = np.count_nonzero(weights > _NAMED_FROM * weights.max(initial=0))
    return tuple(dictionary.vocabulary[at] for at in np.argsort(-weights, kind="stable")[:count])


def concept_lemmas(dictionary: Dictionary, atom: int) -> tuple[str, ...]:
    """The lemmas that name a text atom."""
    return concept_members(dictionary, atom)[:_LEMMAS_IN_A_NAME]


def atom_name(atom: int) -> str:
    """An image atom as a feature, a word and a lemma."""
    return f"atom {atom}"


def atom_number(name: str) -> int:
    return int(name.removeprefix("atom "))
