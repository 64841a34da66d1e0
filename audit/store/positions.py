"""A feature's word positions as a bit mask in plain text, which SQL can read on either database."""

from collections.abc import Collection

_BITS = 6
_ZERO = ord("0")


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
