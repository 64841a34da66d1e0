"""The windows that a cron line cuts time into. Everything goes in and out in UTC."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import chain, islice, pairwise, takewhile
from typing import Self
from zoneinfo import ZoneInfo

from cronsim import CronSim

from audit.config import Config
from audit.domain.logs import Window
from audit.errors import UsageError


@dataclass(frozen=True, slots=True)
class Calendar:
    """Each tick of the cron line ends a window, which is due once `wait` has passed."""

    cron: str
    zone: ZoneInfo
    wait: timedelta
    start: datetime | None

    @classmethod
    def of(cls, config: Config) -> Self:
        settings = config.schedule
        if settings.cron is None:
            raise UsageError(
                f"The audit '{config.name}' has no schedule; set cron under [schedule] in its configuration."
            )
        zone, start = ZoneInfo(settings.timezone), settings.start
        if start is not None:
            start = start.replace(tzinfo=start.tzinfo or zone).astimezone(UTC)
        return cls(settings.cron, zone, timedelta(minutes=settings.wait_minutes), start)

    def ticks(self, after: datetime) -> Iterator[datetime]:
        for local in CronSim(self.cron, after.astimezone(self.zone)):
            # Started in the hour that repeats, cronsim offers a time from that hour's first pass.
            if (tick := local.astimezone(UTC)) > after:
                yield (after := tick)

    def next_due(self, after: datetime) -> datetime:
        return next(self._window_ends(after.astimezone(UTC) - self.wait)) + self.wait

    def due(self, last_end: datetime | None, now: datetime) -> Iterator[Window]:
        """The windows that follow `last_end` and are due. A new audit begins at `start` or the latest."""
        closed_by = now.astimezone(UTC) - self.wait
        if (start := last_end or self.start) is not None:
            return self._windows(start, closed_by)
        *_, earlier = islice(CronSim(self.cron, closed_by.astimezone(self.zone), reverse=True), 3)
        return iter(list(self._windows(earlier.astimezone(UTC), closed_by))[-1:])

    def in_words(self, now: datetime) -> str:
        line = CronSim(self.cron, now).explain()
        upcoming = "; ".join(self.local(tick) for tick in islice(self._window_ends(now), 3))
        return (
            f"A window ends {line[0].lower()}{line[1:]} ({self.zone.key}) and is audited "
            f"{self.wait / timedelta(minutes=1):g} minutes later. Next: {upcoming}."
        )

    def local(self, moment: datetime) -> str:
        return f"{moment.astimezone(self.zone):%a %Y-%m-%d %H:%M %Z}"

    def name(self, window: Window) -> str:
        assert window.start and window.end
        return f"{self.local(window.start)} to {self.local(window.end)}"

    def _window_ends(self, after: datetime) -> Iterator[datetime]:
        return self.ticks(max(after, self.start or after))

    def _windows(self, start: datetime, closed_by: datetime) -> Iterator[Window]:
        ends = takewhile(lambda tick: tick <= closed_by, self.ticks(start))
        return (Window(*edges) for edges in pairwise(chain([start], ends)))
