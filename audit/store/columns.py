"""Column types that behave alike on SQLite and PostgreSQL, and word positions as text that both can read."""

import json
from collections.abc import Collection
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import BigInteger, DateTime, Dialect, Integer, Text, TypeDecorator
from sqlalchemy.types import TypeEngine

from audit.domain.text import storable

# Only a column declared INTEGER is SQLite's own row key, and it holds 64 bits there.
Id = BigInteger().with_variant(Integer(), "sqlite")

_BITS = 6
_ZERO = ord("0")


class Words(TypeDecorator[str]):
    """Text from anywhere, without the characters that a database refuses."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return None if value is None else storable(value)


class Json(TypeDecorator[Any]):
    """Plain text on both databases, so that what was hashed is what is read back."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> str | None:
        return None if value is None else json.dumps(value, separators=(",", ":"))

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        return None if value is None else json.loads(value)


def as_text(moment: datetime) -> str:
    return str(_naive(moment))


def _naive(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment


class Moment(TypeDecorator[datetime]):
    """UTC with no offset. SQLite gets the text that PostgreSQL prints, so one comparison suits both."""

    impl = DateTime
    cache_ok = True

    def load_dialect_impl(self, dialect: Dialect) -> TypeEngine[Any]:
        return Text() if dialect.name == "sqlite" else DateTime()

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> Any:
        if value is None:
            return None
        return as_text(value) if dialect.name == "sqlite" else _naive(value)

    def process_result_value(self, value: Any, dialect: Dialect) -> datetime | None:
        if value is None:
            return None
        return (datetime.fromisoformat(value) if isinstance(value, str) else value).replace(tzinfo=UTC)


def pack(positions: Collection[int]) -> str:
    """Word p is bit p % 6 of character p // 6, counted from the code of `0`."""
    codes = bytearray([_ZERO]) * (max(positions, default=0) // _BITS + 1)
    for position in positions:
        codes[position // _BITS] += 1 << position % _BITS
    return codes.decode()


def unpack(mask: str) -> tuple[int, ...]:
    return tuple(
        index * _BITS + bit
        for index, code in enumerate(mask.encode())
        if code != _ZERO
        for bit in range(_BITS)
        if (code - _ZERO) >> bit & 1
    )
