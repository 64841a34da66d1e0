"""Estimates with 95% intervals. The unit is the distinct text, never the row or the word.

SciPy is imported where it is used: reading the record imports every check for its wording, and must be quick.
"""

from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from audit.domain.classifier import Array
from audit.domain.findings import ALPHA, MINIMUM_TEXTS

NEGLIGIBLE_SHARE = 0.01
_FEWEST_CASES = 3  # that can prove a share more than negligible, however few the texts
_UPPER = 1 - ALPHA / 2
_TIE, _SLIGHT = 1e-6, 0.01  # moves in a probability: float rounding, and one whose size says little
_TILTS = np.geomspace(0.1, 1 / _TIE, 100)

Value = TypeVar("Value", float, Array)


@dataclass(frozen=True, slots=True)
class Estimate:
    """An effect with its interval and p-value. Without `p` there was too little data for a test."""

    n: int
    effect: float | None = None
    low: float | None = None
    high: float | None = None
    p: float | None = None
    reference: float | None = None
    observed: float | None = None


@dataclass(frozen=True, slots=True)
class Rate:
    """A share of `n` texts, as precise as one from `effective` independent and equally weighted ones."""

    share: float
    n: int
    effective: float

    @property
    def interval(self) -> tuple[float, float]:
        """Clopper-Pearson, on the effective count (Korn and Graubard)."""
        from scipy import special

        hits, misses = self.share * self.effective, (1 - self.share) * self.effective
        low = special.betaincinv(hits, misses + 1, 1 - _UPPER) if hits > 0 else 0
        high = special.betaincinv(hits + 1, misses, _UPPER) if misses > 0 else 1
        return float(low), float(high)


@dataclass(frozen=True, slots=True)
class Mean:
    """A weighted mean over distinct texts."""

    value: float
    residuals: Array  # [texts]: each text's pull on the mean; they add up to 0
    n: int
    effective: float  # Kish's count, which unequal weights make smaller than n

    @property
    def variance(self) -> float:
        return _variance(self.residuals, self.effective)


def mean_of(values: Array, weights: Array | None = None, texts: Array | None = None) -> Mean:
    """Of rows. `texts` numbers each row's distinct text, and a weight of 0 leaves a row out."""
    weights = np.ones(len(values)) if weights is None else weights.astype(float)
    texts = np.arange(len(values)) if texts is None else texts
    if not weights.any():
        return Mean(0.0, np.bincount(texts, weights), 0, 0.0)
    shares = weights / weights.sum()
    value = float(np.average(values, weights=weights))
    by_text = np.bincount(texts, shares)
    residuals = np.bincount(texts, shares * (values - value))
    return Mean(value, residuals, int(np.count_nonzero(by_text)), float(1 / (by_text @ by_text)))


def rate_of(hits: Array, weights: Array, texts: Array) -> Rate:
    mean = mean_of(hits, weights, texts)
    return Rate(min(mean.value, 1), mean.n, mean.effective)


def counted_rate(hits: int, rows: int, texts: Array, weights: Array | None = None) -> Rate:
    """From counts over a whole window. `texts` numbers a sample of its rows, to show how they repeat."""
    if not rows:
        return Rate(0.0, 0, 0.0)
    weights = np.ones(len(texts)) if weights is None else weights
    by_text, alone = np.bincount(texts, weights), weights @ weights
    same_text = (by_text @ by_text - alone) / (weights.sum() ** 2 - alone) if len(texts) > 1 else 0
    return Rate(hits / rows, rows, rows / (1 + (rows - 1) * max(float(same_text), 0)))


def paired_difference(before: Mean, after: Mean, alpha: float = ALPHA) -> Estimate:
    """Student's t for two means over the same rows."""
    n, effective = min(before.n, after.n), min(before.effective, after.effective)
    if n < MINIMUM_TEXTS:
        return Estimate(n)
    variance = _variance(after.residuals - before.residuals, effective)
    return _student(before, after, variance, effective, n, alpha)


def paired_effect(before: Array, after: Array) -> Estimate:
    """The mean difference over templates, by Student's t or by flipping signs, each allowed half the error.

    A confident model moves much on a few templates and a little, the same way, on the rest. The t-test takes
    that for noise. Flipping signs sees it, but can never give ten templates a p-value under 0.002.
    """
    from scipy.optimize import brentq

    found = paired_difference(mean_of(before), mean_of(after), ALPHA / 2)
    if found.p is None or not found.effect or found.low is None or found.high is None:
        return found
    sign, size = np.sign(found.effect), abs(found.effect)
    differences = sign * (after - before)
    # Slight moves settle the direction, but must not vouch for a size that is mostly one template's.
    rests_on_one = 2 * differences.max() > differences.sum()
    # Slight moves weigh alike, or one that goes the other way would outvote all that are slighter still.
    votes = np.sign(differences) * np.abs(differences).clip(min=_SLIGHT) * (np.abs(differences) > _TIE)
    by_signs = 1 if rests_on_one else 2 * _sign_flip_tail(votes)
    p = min(1.0, 2 * min(found.p, by_signs))
    least, most = sorted((sign * found.low, sign * found.high))
    if by_signs < found.p and _sign_flip_tail(differences - least) < ALPHA / 4:
        least = brentq(lambda shift: _sign_flip_tail(differences - shift) - ALPHA / 4, least, size, xtol=1e-9)
    if (least > 0) != (p < ALPHA):  # the votes settle only the side of zero
        least = min(_TIE, size) if p < ALPHA else 0
    low, high = sorted((float(sign * least), float(sign * most)))
    return replace(found, low=low, high=high, p=p)


def allowing_for_unseen(found: Estimate, effective: float, reach: float, limit: float = 1) -> Estimate:
    """Widen a paired interval for texts of a kind that the sample missed, which may move by `reach`.

    Ten unmoved texts have no spread, yet cannot rule out that a quarter of all texts are overturned. The end
    that agrees with a significant p-value stays. No end passes `limit`, the largest possible effect.
    """
    if found.p is None or found.effect is None or found.low is None or found.high is None:
        return found
    missed = 1 - (ALPHA / 2) ** (1 / effective)
    low, high = (float(found.effect + missed * (end - found.effect)) for end in (-reach, reach))
    low = found.low if found.low > 0 else min(low, found.low)
    high = found.high if found.high < 0 else max(high, found.high)
    return replace(found, low=max(low, -limit), high=min(high, limit))


def unpaired_difference(before: Mean, after: Mean) -> Estimate:
    """Welch's t, with the pooled variance where that is larger.

    Welch's alone trusts a small sample that happens to hold no case of something rare.
    """
    if _too_few(before, after):
        return Estimate(min(before.n, after.n))
    sizes = np.array([before.effective, after.effective])
    spread = np.average(sizes * [before.variance, after.variance], weights=sizes)
    variance = max(before.variance + after.variance, float(spread * (1 / sizes).sum()))
    return _student(before, after, variance, float(sizes.min()), before.n + after.n)


def rate_difference(before: Rate, after: Rate) -> Estimate:
    """Fisher's exact test on the effective counts, and an interval joined from the two rates' own."""
    from scipy.stats import hypergeom

    if _too_few(before, after):
        return Estimate(after.n, observed=after.share if after.n else None)
    sizes = [round(rate.effective) for rate in (before, after)]
    hits = [round(rate.share * size) for rate, size in zip((before, after), sizes, strict=True)]
    table = (sum(sizes), sum(hits), sizes[1])
    p = 2 * min(hypergeom.cdf(hits[1], *table), hypergeom.sf(hits[1] - 1, *table), 0.5)
    low, high = difference_interval(after.share, after.interval, before.share, before.interval)
    effect = after.share - before.share
    return Estimate(after.n, effect, float(low), float(high), float(p), before.share, after.share)


def more_than_negligible(rate: Rate) -> Estimate:
    """The exact binomial test of a share that should be 0. Its tail is doubled to match the interval."""
    from scipy import special

    hits = rate.share * rate.effective
    if rate.n < MINIMUM_TEXTS and round(hits) < _FEWEST_CASES:
        return Estimate(rate.n)
    tail = special.betainc(hits, rate.effective - hits + 1, NEGLIGIBLE_SHARE) if hits > 0 else 1
    return Estimate(rate.n, rate.share, *rate.interval, p=min(1.0, 2 * float(tail)))


def difference_interval(
    first: Value, first_interval: tuple[Value, Value], second: Value, second_interval: tuple[Value, Value]
) -> tuple[Value, Value]:
    """For first - second, from two independent intervals of any shape (Newcombe; Zou and Donner)."""
    below = np.hypot(first - first_interval[0], second_interval[1] - second)
    above = np.hypot(first_interval[1] - first, second - second_interval[0])
    return first - second - below, first - second + above


def sparse_mean_interval(mean: Array, variance: Array, one_more: Array) -> tuple[Array, Array]:
    """Gamma intervals (Fay and Feuer) for means of values that are mostly 0 and never negative.

    The upper end allows for one more text than was seen, which would add `one_more` to the mean.
    """
    from scipy import special

    seen = mean > 0
    safe_mean, safe_variance = np.where(seen, mean, 1), np.where(seen, variance, 1)
    low = special.gammaincinv(safe_mean**2 / safe_variance, 1 - _UPPER) * safe_variance / safe_mean
    top, top_variance = mean + one_more, variance + one_more**2
    high = special.gammaincinv(top**2 / top_variance, _UPPER) * top_variance / top
    return np.where(seen, low, 0), high


def _too_few(*sides: Mean | Rate) -> bool:
    return any(round(side.effective) < MINIMUM_TEXTS for side in sides)


def _variance(residuals: Array, effective: float) -> float:
    return float(residuals @ residuals) * effective / max(effective - 1, 1e-9)


def _sign_flip_tail(differences: Array) -> float:
    """At most the chance that random signs give so large a sum (Chernoff); exact when all are positive."""
    logs = (np.logaddexp(0, -2 * np.outer(_TILTS, differences)) - np.log(2)).sum(axis=1)
    return float(np.exp(min(logs.min(), 0)))


def _student(
    before: Mean, after: Mean, variance: float, effective: float, n: int, alpha: float = ALPHA
) -> Estimate:
    from scipy import special

    effect, freedom = after.value - before.value, max(effective - 1, 1)
    # Texts that all agree do not prove that every text would: the error is never taken as smaller
    # than if one of them had shown no difference.
    error = max(variance**0.5, abs(effect) / effective)
    margin = float(special.stdtrit(freedom, 1 - alpha / 2)) * error
    p = 2 * float(special.stdtr(freedom, -abs(effect) / error)) if abs(effect) > 1e-12 else 1.0
    return Estimate(n, effect, effect - margin, effect + margin, p, before.value, after.value)
