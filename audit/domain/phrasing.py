"""Numbers and dates as reports and messages spell them. A missing value is a dash, never a zero."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from audit.domain.logs import Window

MISSING = "–"


def counted(number: int, noun: str = "", plural: str = "") -> str:
    word = noun if number == 1 else plural or (noun and noun + "s")
    return f"{number:,} {word}".strip()


def decimal(value: float | None, places: int = 2) -> str:
    return MISSING if value is None else f"{value:z.{places}f}".replace("-", "−")


def signed(value: float | None, places: int = 2) -> str:
    return ("+" if value is not None and round(value, places) > 0 else "") + decimal(value, places)


def points(difference: float | None, places: int = 1) -> str:
    """A difference between probabilities or shares, in percentage points."""
    return signed(difference and 100 * difference, places)


def percent(value: float | None) -> str:
    """Rounding never turns "rarely" into "never", or "almost always" into "always"."""
    if value is None:
        return MISSING
    if 0 < value <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= value < 1 else f"{value:.0%}"


def chance(value: float | None) -> str:
    """A model's probability, which is never truly 0 or 1."""
    return percent(None if value is None else min(max(value, 1e-9), 1 - 1e-9))


def q_value(value: float | None) -> str:
    return "<0.001" if value is not None and value < 0.001 else decimal(value, 3)


def day(moment: datetime) -> str:
    return f"{moment.day} {moment:%b %Y}"


def minute(moment: datetime) -> str:
    return f"{day(moment)}, {moment:%H:%M} UTC"


def period(window: Window, observed: Window | None = None) -> str:
    """Both days are included. An open side shows the first or last day of the traffic itself."""
    observed = observed or Window()
    start = window.start or observed.start
    end = window.end - timedelta(microseconds=1) if window.end else observed.end
    if start is None or end is None:
        return f"from {day(start)}" if start else f"to {day(end)}" if end else "the whole log"
    if start.date() != end.date():
        shared = 0 if start.year != end.year else 1 if start.month != end.month else 2
        return f"{day(start).rsplit(maxsplit=shared)[0]} to {day(end)}"
    if window.start and window.end and (start.time(), end.time()) != (time.min, time.max):
        return f"{day(start)}, {start:%H:%M} to {window.end:%H:%M} UTC"
    return day(start)


def listing(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def short(text: str, limit: int = 40) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
