"""What atoms are called."""

import numpy as np

from audit.domain.cases import Dictionary

_LEMMAS_IN_A_NAME = 4
_NAMED_FROM = 0.3  # of the heaviest lemma's weight; the rest of an atom is a faint tail


def naming_dimensions(dictionary: Dictionary, atom: int) -> list[int]:
    """Heaviest first."""
    weights = dictionary.atoms[atom]
    heaviest = np.argsort(-weights, kind="stable")[:_LEMMAS_IN_A_NAME]
    return [int(at) for at in heaviest if weights[at] > _NAMED_FROM * weights.max()]


def concept_lemmas(dictionary: Dictionary, atom: int) -> tuple[str, ...]:
    """The lemmas that name a text atom."""
    return tuple(dictionary.vocabulary[at] for at in naming_dimensions(dictionary, atom))


def atom_name(atom: int) -> str:
    """An image atom as a feature, a word and a lemma."""
    return f"atom {atom}"


def atom_number(name: str) -> int:
    return int(name.removeprefix("atom "))
