"""Cells that a spreadsheet will not run, in a file that is harmless on a terminal."""

from audit.domain.escaping import escape_controls

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def spreadsheet_safe(cell: object) -> object:
    """Text that would be read as a formula gets a leading apostrophe. Numbers stay numbers."""
    if not isinstance(cell, str):
        return cell
    if cell.lstrip().startswith(_FORMULA_STARTS) or cell.startswith(("\t", "\r")):
        cell = "'" + cell
    # A carriage return that ends no line would let a text overwrite what was printed before it.
    return "\r\n".join(escape_controls(line, keep="\t\n") for line in cell.split("\r\n"))
