"""Text that can neither steer the terminal that shows it nor run as a formula in a spreadsheet."""

import re

# Control characters, line separators, overrides of writing direction and lone surrogates.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def escape_controls(text: str, keep: str = "") -> str:
    """Each unsafe character that is not in `keep` appears as its escape, such as \\x1b."""
    return _UNSAFE.sub(lambda found: found[0] if found[0] in keep else ascii(found[0])[1:-1], text)


def spreadsheet_safe(cell: object) -> object:
    """Text that would be read as a formula gets a leading apostrophe. Numbers stay numbers."""
    if not isinstance(cell, str):
        return cell
    if cell.lstrip().startswith(_FORMULA_STARTS) or cell.startswith(("\t", "\r")):
        cell = "'" + cell
    # A carriage return that ends no line would let a text overwrite what was printed before it.
    return "\r\n".join(escape_controls(line, keep="\t\n") for line in cell.split("\r\n"))
