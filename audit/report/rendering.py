"""Content to HTML, through templates that a user can override."""

import math
import mimetypes
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup, escape

from audit.checks.registry import check_of, measure_of
from audit.config.operation import ReportSettings
from audit.domain import phrasing
from audit.errors import UsageError
from audit.report.clouds import place_words
from audit.report.entries import spelled
from audit.report.passages import by_direction
from audit.report.quoting import data_address

LARGEST_LOGO = 2_000_000  # bytes

# Control characters show nothing, and overrides of direction would reorder the words around a quotation.
_INVISIBLE = "\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff"
_FORMATS = "chance counted day decimal listing minute percent period points q_value short signed"


class _CompiledTemplates(jinja2.BytecodeCache):
    """Compiling takes longer than rendering, and a PDF renders several times. Jinja2 checks the source."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _CompiledTemplates()


def render_html(
    template: str, settings: ReportSettings, fontless: Collection[str] = (), **values: Any
) -> str:
    """Characters in `fontless` are spelled as their code points."""
    environment, logo = _environment(settings, fontless), _logo(settings)
    try:
        # Not as a template: `{#` is ordinary CSS.
        styles, _, _ = environment.loader.get_source(environment, "custom.css")  # type: ignore[union-attr]
        page = environment.get_template(template)
        return page.render(logo=logo, custom_styles=Markup(styles), fontless=sorted(fontless), **values)
    except Exception as error:
        if settings.templates is None:
            raise
        cause = str(error)
        if isinstance(error, jinja2.TemplateSyntaxError):
            cause = f"{error.message}, line {error.lineno} of {error.name}"
        raise UsageError(
            f"A template in {settings.templates} is faulty ({cause}); correct or remove it."
        ) from None


def check_look(settings: ReportSettings) -> None:
    """A missing logo or folder of templates should show before a run's work, and not after it."""
    _logo(settings)
    _environment(settings, ())


def _environment(settings: ReportSettings, fontless: Collection[str]) -> jinja2.Environment:
    if settings.templates is not None and not settings.templates.is_dir():
        raise UsageError(f"The folder {settings.templates} does not exist; check report.templates.")
    built_in = jinja2.FileSystemLoader(str(files("audit.templates")))
    own = jinja2.FileSystemLoader([settings.templates] if settings.templates else [])
    unprintable = re.compile(f"[{_INVISIBLE}{re.escape(''.join(fontless))}]")

    def printable(value: object) -> object:
        if not isinstance(value, str) or not unprintable.search(value):
            return value
        return Markup(unprintable.sub(lambda found: f"[U+{ord(found[0]):04X}]", str(escape(value))))

    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader([own, built_in, jinja2.PrefixLoader({"default": built_in})]),
        bytecode_cache=_COMPILED,
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=printable,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {name: getattr(phrasing, name) for name in _FORMATS.split()}
    environment.filters |= {
        "runs": by_direction,
        "spelled": spelled,
        "check": check_of,
        "measure": measure_of,
        "svg_address": _svg_address,
    }
    environment.globals |= {"tightness": 0, "page_one_only": False, "axis": axis, "place_words": place_words}
    return environment


def _logo(settings: ReportSettings) -> str | None:
    if settings.logo is None:
        return None
    media_type = mimetypes.guess_type(settings.logo)[0]
    if media_type not in ("image/png", "image/jpeg", "image/svg+xml"):
        raise UsageError(f"The logo {settings.logo} is not a .png, .jpg or .svg file; check report.logo.")
    try:
        if settings.logo.stat().st_size > LARGEST_LOGO:
            raise UsageError(f"The logo {settings.logo} is over 2 MB; give report.logo a smaller file.")
        return data_address(settings.logo.read_bytes(), media_type)
    except OSError as error:
        raise UsageError(
            f"Cannot read the logo {settings.logo} ({error.strerror}); check report.logo."
        ) from None


def _svg_address(svg: str) -> str:
    return data_address(svg.strip().encode(), "image/svg+xml")


@dataclass(frozen=True, slots=True)
class Axis:
    ticks: tuple[float, ...]

    def at(self, value: float) -> float:
        """Per cent of the way along."""
        low, high = self.ticks[0], self.ticks[-1]
        return round(100 * (min(max(value, low), high) - low) / (high - low), 2)


def axis(values: Iterable[float | None], steps: int = 4, whole: bool = False) -> Axis:
    """Covers zero and every value in at most `steps` round steps. With `whole`, none is a fraction."""
    known = [0, *(value for value in values if value is not None and math.isfinite(value))]
    low, high = min(known), max(known)
    if high - low < 1e-9:
        high = 1
    power = 10.0 ** math.floor(math.log10((high - low) / steps))
    for step in (factor * max(power, whole) for factor in (1, 2, 5, 10, 20)):
        first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
        if last - first <= steps:
            break
    return Axis(tuple(round(index * step, 12) for index in range(first, last + 1)))
