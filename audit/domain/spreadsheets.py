"""Cells that a spreadsheet will not run."""

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def spreadsheet_safe(cell: object) -> object:
    """Text that would be read as a formula gets a leading apostrophe. Numbers stay numbers."""
    if isinstance(cell, str) and (cell.lstrip().startswith(_FORMULA_STARTS) or cell.startswith(("\t", "\r"))):
        return "'" + cell
    return cell
