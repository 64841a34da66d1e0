"""The last step of every search for a small change: undo as much of it as the result can do without."""

from collections.abc import Callable, Sequence

from audit.explainer.ranking import Words
from audit.explainer.trial import Steps

_STREAK = 3  # of words put back, after which twice as many are tried at once


def put_back(
    weakest_first: Sequence[int], will_do: Callable[[Words], Steps[bool]], count: int = 1
) -> Steps[Words]:
    """The words that are left once each has been tried, `count` at a time at first. At least one is."""
    waiting, words, streak = list(weakest_first), frozenset(weakest_first), 0
    while waiting and len(words) > 1:
        count = max(1, min(count, len(waiting), len(words) - 1))
        smaller = words - set(waiting[:count])
        words, streak = (smaller, streak + 1) if (yield from will_do(smaller)) else (words, 0)
        if streak or count == 1:
            del waiting[:count]
        if not streak:
            count //= 2
        elif streak >= _STREAK:
            count *= 2
    return words
