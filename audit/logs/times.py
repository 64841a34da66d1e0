"""Times as logs spell them, read into UTC."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Any, get_args

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from dateutil import parser

from audit.config.source import DateOrder
from audit.domain.classifier import Array
from audit.errors import AuditError, UsageError
from audit.logs.formats.tables import matches

INSTANT = pa.timestamp("us", "UTC")
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

# A number is a time only if it lands between 1990 and 2100, which also tells its unit.
EPOCH_SECONDS = (631_152_000, 4_102_444_800)
EPOCH_UNITS = (1, 10**3, 10**6, 10**9)
SPREADSHEET_DAYS = (32_874, 73_051)
SPREADSHEET_EPOCH = datetime(1899, 12, 30)  # noqa: DTZ001 (a spreadsheet's times have no zone)

_NUMERIC_DATE = r"^(?P<a>\d\d?)[/.-] ?(?P<b>\d\d?)[/.-] ?(?P<c>\d{4}|\d\d),?(?P<rest>[ T].*|)$"
_PARTS: dict[DateOrder, str] = {"day-first": "cba", "month-first": "cab", "year-first": "abc"}
_NANOSECONDS = r"(:\d\d\.\d{6})\d+"
_MINUTES_AND_SECONDS = re.compile(r":([0-5]\d):([0-5]\d(?:\.\d+)?)(?![:\d])")
_DOTTED_CLOCK = re.compile(r"(?<=\d[ T])(\d\d?)\.(\d\d)(?:\.(\d\d))?(?!\d)")
_HAS_OFFSET = r"[T ]\d\d.*(?:Z|[+-]\d\d(?::?\d\d)?)$"


class AmbiguousDatesError(AuditError):
    """The column does not settle the order of day, month and year. `orders` are those to choose from."""

    def __init__(self, source: str, problem: str, orders: tuple[DateOrder, ...]) -> None:
        choices = " or ".join(f'"{order}"' for order in orders)
        super().__init__(f"The dates in {source} {problem}; set source.date_order to {choices}.")
        self.orders = orders


def parse_time(text: str, zone: str = "UTC") -> datetime:
    """The value of --since or --until."""
    texts = pa.array([text.strip()])
    if matches(texts, _NUMERIC_DATE)[0] or not (time := read_times(texts, zone)[0].as_py()):
        raise UsageError(f"'{text}' is not a clear time; write it like 2026-03-01 or 2026-03-01T09:30+01:00.")
    return time.astimezone(UTC)


def read_times(values: pa.Array, zone: str, date_order: Callable[[], DateOrder] | None = None) -> pa.Array:
    """Null where a value is not a time. `date_order` is asked only if there are dates such as 01/02/2026."""
    if pa.types.is_timestamp(values.type):
        return _in_utc(values, zone)
    with suppress(pa.ArrowInvalid):  # most logs have only ISO times with a zone
        values[:1].cast(INSTANT)  # Arrow is slow to fail on many
        return _plausible(values.cast(INSTANT))
    if date_order and matches(values, _NUMERIC_DATE).any():
        values = pc.coalesce(_as_iso(values, date_order()), values)
    if matches(values, _NANOSECONDS).any():
        values = pc.replace_substring_regex(values, _NANOSECONDS, r"\1")
    is_number = pc.ascii_is_decimal(pc.replace_substring(values, ".", "", max_replacements=1))
    has_offset = pc.match_substring_regex(values, _HAS_OFFSET)
    kinds = (
        (is_number, _from_epoch),
        (has_offset, lambda texts: texts.cast(INSTANT)),
        (
            pc.invert(pc.or_(is_number, has_offset)),
            lambda texts: _in_utc(texts.cast(pa.timestamp("us")), zone),
        ),
    )
    times = pa.nulls(len(values), INSTANT)
    for chosen, read_all in kinds:
        if pc.any(chosen).as_py():
            with suppress(pa.ArrowInvalid):  # then they are read one at a time
                times = pc.replace_with_mask(times, chosen.fill_null(False), read_all(values.filter(chosen)))
    left = pc.and_(times.is_null(), values.is_valid())
    distinct = values.filter(left).dictionary_encode()
    times = pc.replace_with_mask(times, left, _read_each(distinct.dictionary, zone).take(distinct.indices))
    return _plausible(times)


def _plausible(times: pa.Array) -> pa.Array:
    """Year 1 and year 9999 are placeholders, and overflow when a zone is applied."""
    years = pc.year(times.cast(pa.timestamp("us")))
    return pc.if_else(pc.and_(pc.greater(years, 1900), pc.less(years, 2200)), times, None)


def settle_date_order(batches: Iterable[pa.Array], source: str) -> DateOrder:
    """The one order that fits every date such as 01/02/2026 in the column."""
    orders: tuple[DateOrder, ...] = get_args(DateOrder)
    fitting, example = set(orders), ""
    for values in batches:
        dates = pc.unique(pc.replace_substring_regex(values, _NUMERIC_DATE, r"\1/\2/\3")).drop_null()
        dates = dates.filter(pc.match_substring_regex(dates, _NUMERIC_DATE))
        readings = [_as_iso(dates, order).to_pylist() for order in orders]
        for text, *spellings in zip(dates.to_pylist(), *readings, strict=True):
            # A date that no order fits says nothing about the others.
            if fits := {order for order, iso in zip(orders, spellings, strict=True) if _is_date(iso)}:
                fitting, example = fitting & fits, example or text
    if len(fitting) == 1 or not example:
        return min(fitting)
    if not fitting:
        raise AmbiguousDatesError(source, "do not all have one order", orders[:2])
    problem = f"such as {example} can be read in more than one order"
    raise AmbiguousDatesError(source, problem, tuple(sorted(fitting)))


def epoch_unit(number: float) -> int | None:
    """Parts of a second."""
    return next((unit for unit in EPOCH_UNITS if EPOCH_SECONDS[0] <= number / unit < EPOCH_SECONDS[1]), None)


def _is_date(iso: str | None) -> bool:
    with suppress(ValueError):
        return bool(datetime.fromisoformat(iso or ""))
    return False


def _as_iso(values: pa.Array, order: DateOrder) -> pa.Array:
    parts = pc.extract_regex(values, _NUMERIC_DATE)
    year, month, day, rest = (pc.struct_field(parts, name) for name in (*_PARTS[order], "rest"))
    year, month, day = (pc.utf8_lpad(part, 2, "0") for part in (year, month, day))
    year = pc.if_else(pc.equal(pc.binary_length(year), 2), pc.binary_join_element_wise("20", year, ""), year)
    return pc.binary_join_element_wise(pc.binary_join_element_wise(year, month, day, "-"), rest, "")


def _in_utc(times: pa.Array, zone: str) -> pa.Array:
    if times.type.tz is None and zone != "UTC":
        times = pc.assume_timezone(times, zone, ambiguous="earliest", nonexistent="latest")
    return times.cast(INSTANT, safe=False)


def _from_epoch(texts: pa.Array) -> pa.Array:
    numbers: Array = texts.cast(pa.float64()).to_numpy()
    microseconds = np.zeros(len(numbers), np.int64)
    for unit in EPOCH_UNITS:
        fits = (numbers >= EPOCH_SECONDS[0] * unit) & (numbers < EPOCH_SECONDS[1] * unit)
        microseconds[fits] = np.round(numbers[fits] * (10**6 / unit))
    return pa.array(microseconds, INSTANT, mask=microseconds == 0)


def _read_each(texts: pa.Array, zone: str) -> pa.Array:
    zoned, local = [None] * len(texts), [None] * len(texts)
    for index, text in enumerate(texts.to_pylist()):
        with suppress(ValueError, OverflowError):
            time: Any = _parse_spelling(unicodedata.normalize("NFKC", text))
            (zoned if time.tzinfo else local)[index] = time.astimezone(UTC) if time.tzinfo else time
    return pc.coalesce(pa.array(zoned, INSTANT), _in_utc(pa.array(local, pa.timestamp("us")), zone))


def _parse_spelling(text: str) -> datetime:
    if len(text) > 64:
        raise ValueError(text)
    if re.fullmatch(r"(19|20)\d{6}(\d{6})?", text):
        return datetime.fromisoformat(f"{text[:8]}T{text[8:] or '00'}")
    if re.fullmatch(r"\d+([.,]\d+)?(e\+?\d+)?", text, re.IGNORECASE):
        number = float(text.replace(",", "."))
        # A spreadsheet shows a long number as 1.77E+12, which is months off.
        if (unit := epoch_unit(number)) and len(re.sub(r"\D|[eE].*", "", text)) >= 9:
            return EPOCH + timedelta(seconds=number / unit)
        if SPREADSHEET_DAYS[0] <= number < SPREADSHEET_DAYS[1]:
            return SPREADSHEET_EPOCH + timedelta(seconds=round(number * 86_400))
        raise ValueError(text)
    # In Italy and Finland 08.39 is a time of day, which Python would read as 0.39 s past eight.
    text = _DOTTED_CLOCK.sub(lambda clock: ":".join(clock.groups("00")), text)
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    # dateutil is slow, and the rows of one hour differ only in their minutes and seconds.
    if clock := _MINUTES_AND_SECONDS.search(text):
        hour = _parse_written(f"{text[: clock.start()]}:00:00{text[clock.end() :]}")
        return hour + timedelta(minutes=int(clock[1]), seconds=float(clock[2]))
    return _parse_written(text)


@lru_cache(maxsize=16_384)
def _parse_written(text: str) -> datetime:
    # Left to itself dateutil guesses the order of the parts, so the year must be in full and the month clear.
    starts_with_year = re.match(r"\d{4}([/.-])\d\d?\1\d", text)
    names_month = re.search(r"(?i)jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", text)
    if not (starts_with_year or (names_month and re.search(r"(?<![\d+:.])\d{4}(?!\d)", text))):
        raise ValueError(text)
    # It reads GMT+1 as one hour behind, and does not know Apache's colon after the year.
    text = re.sub(r"(?<=/\d{4}):|(?:UTC|GMT)(?=[+-]\d)", " ", text)
    first, second = (
        parser.parse(text, default=EPOCH.replace(month=n, day=n, tzinfo=None), tzinfos=_offset)
        for n in (1, 3)
    )
    if first != second or (starts_with_year and first.month != int(re.split(r"[/.-]", text)[1])):
        raise ValueError(text)
    return first


def _offset(name: str | None, seconds: int | None) -> int | None:
    if name and seconds is None:
        raise ValueError(name)  # CST and IST each name several zones
    return seconds
