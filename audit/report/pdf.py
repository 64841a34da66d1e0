"""HTML to tagged PDF/A-3."""

import contextlib
import io
import logging
import re
import sys
from collections.abc import Callable, Collection, Mapping
from datetime import datetime
from types import ModuleType
from typing import Any

from audit.errors import AuditError
from audit.notices import log

_TIGHTEST = 5
# Where only its last space overflows the line, WeasyPrint breaks a stretch of text after its first word.
# An empty element makes that space a stretch of its own.
_SPACE_BEFORE_MARK = re.compile(r"(?<=[^\s>]) (?=<(?:a|b|code|del|ins|mark|span)\b)")


class PangoMissingError(AuditError):
    """The system library that sets a PDF's text is not installed."""


def render_pdf(html: Callable[..., str], stamp: str, tables: Mapping[str, str], issued_at: datetime) -> bytes:
    """`html` is asked first for page one alone, ever tighter until it fits with this machine's fonts.

    If the whole then has characters that no font can draw, it is asked for once more with those named.
    """
    weasyprint = load_weasyprint()

    def source(**values: object) -> Any:
        text = _SPACE_BEFORE_MARK.sub("<span></span> ", html(**values))
        return weasyprint.HTML(string=text, url_fetcher=weasyprint.URLFetcher(allowed_protocols={"data"}))

    def fits(tightness: int) -> bool:
        return len(source(page_one_only=True, tightness=tightness).render().pages) == 1

    def write(fontless: Collection[str]) -> bytes:
        attachments = [
            weasyprint.Attachment(
                file_obj=io.BytesIO(table.encode()),
                name=name,
                description=f"The report's {name.removesuffix('.csv')}, as data",
                created=issued_at,
                modified=issued_at,
                relationship="Data",
            )
            for name, table in tables.items()
        ]
        return source(fontless=fontless, tightness=tightness).write_pdf(
            pdf_variant="pdf/a-3a", pdf_identifier=stamp.encode(), attachments=attachments
        )

    def note_missing(record: logging.LogRecord) -> bool:
        """A log line is the only sign that WeasyPrint gives of a character with no font."""
        if str(record.msg).startswith(".notdef") and isinstance(record.args, tuple):
            missing.add(str(record.args[0]))
        return True

    tightness = next(filter(fits, range(_TIGHTEST)), _TIGHTEST)
    missing: set[str] = set()
    weasyprint.LOGGER.addFilter(note_missing)
    try:
        pdf = write(())
    finally:
        weasyprint.LOGGER.removeFilter(note_missing)
    if not missing:
        return pdf
    log.warning(
        "No installed font has %d of the report's characters, so the PDF gives their code points; "
        "install the Noto fonts and run `audit report` again.",
        len(missing),
    )
    return write(missing)


def load_weasyprint() -> ModuleType:
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # where it prints advice of its own
            import weasyprint.draw.text
    except OSError:
        command = {
            "darwin": "brew install pango",
            "win32": "pacman -S mingw-w64-x86_64-pango",
        }.get(sys.platform, "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0")
        raise PangoMissingError(
            f"The PDF needs the Pango library: run `{command}`, then `audit report --format pdf`."
        ) from None
    weasyprint.draw.text.RasterImage = _emoji_image
    return weasyprint


def _emoji_image(picture: Any, image_id: str, _png: bytes) -> Any:
    """WeasyPrint 70 drops the transparency of a colour font's palette, which leaves a dark square."""
    from weasyprint.images import RasterImage

    return RasterImage(picture.convert("RGBA"), image_id, None)
