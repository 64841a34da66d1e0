"""Axes with round ticks, for the plots that the templates draw."""

import math
from collections.abc import Iterable
from dataclasses import dataclass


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
