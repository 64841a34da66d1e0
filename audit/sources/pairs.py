"""Inputs of two texts. Either text alone is not what the model was asked, so a pair is refused."""

import re

from audit.sources.tables import fold_name

PAIR = "the input is a pair of texts, which cannot be audited yet"

# As the transformers pipeline names the second text, and as the usual data sets name both.
_SECOND = "textpair"
_COUPLES = (
    ("premise", "hypothesis"),
    ("sentence1", "sentence2"),
    ("question1", "question2"),
    ("text1", "text2"),
    ("texta", "textb"),
)
_PARTNERS = {_SECOND: "text", **dict(_COUPLES), **{second: first for first, second in _COUPLES}}

# MLflow takes a pair as a dictionary written into a string, and so does a CSV file.
WRITTEN_PAIR = r"""^\s*(\[\s*)?\{(?s:.*)["']text_pair["']\s*:\s*["'\[]"""


def partner_names(name: str) -> set[str]:
    """The folded names that the other text of a pair may have, beside a text of this name."""
    name = fold_name(name)
    return {_SECOND, _PARTNERS.get(name, _SECOND)} - {name}


def partner_paths(path: str) -> list[str]:
    """Beside the text at this dotted path, or beside the list that it is taken from."""
    *outer, name = re.sub(r"(\.\d+)+$", "", path).split(".")
    return [".".join([*outer, partner]) for partner in sorted(partner_names(name))]
