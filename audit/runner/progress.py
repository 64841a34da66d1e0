"""Progress as plain lines in the log, which suits a file, a pipe or a service's journal."""

import time
from collections.abc import Callable

from audit.domain.phrasing import counted
from audit.notices import log

_SECONDS_BETWEEN_LINES = 5


class Progress:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._began = self._shown = float("-inf")

    def step(self, text: str) -> None:
        """The run has moved on to this."""
        log.info(text)

    def begin(self, done: int, total: int) -> None:
        """Explaining starts, with `done` predictions kept from before."""
        self._began, self._shown = self._clock(), float("-inf")
        self.step(f"Explaining {counted(total - done, 'prediction')}")

    def advance(self, done: int, total: int, share: float) -> None:
        """`share` of the work since `begin` is stored; long texts count for more."""
        now = self._clock()
        if done == total or now - self._shown >= _SECONDS_BETWEEN_LINES:
            self._shown = now
            log.info(f"Explained {done} of {total}, {self.remaining(share)}")

    def remaining(self, share: float) -> str:
        minutes, seconds = divmod(round((self._clock() - self._began) * (1 - share) / share), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02} remaining"
