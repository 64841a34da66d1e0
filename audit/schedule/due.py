"""The windows that a cron line cuts time into, in UTC, and one visit that audits each that is due."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import chain, islice, pairwise, takewhile
from typing import Self
from zoneinfo import ZoneInfo

from cronsim import CronSim

from audit.config import Config
from audit.domain.logs import Window
from audit.domain.runs import Lease
from audit.errors import UsageError
from audit.notices import log, log_failure
from audit.runner.alerts import Message, alert, alert_without_database
from audit.runner.claim import working_on
from audit.runner.sampling import EmptyWindowError
from audit.store.database import Database, StoreUnavailableError, open_database
from audit.store.leases import LeaseLostError
from audit.store.windows import add_windows, claim_window, last_window_end, list_windows, settle_window

MOST_NEW_WINDOWS = 1_000  # a visit; the next one goes on from there

AuditWindow = Callable[[Window, datetime], int]  # from a window and when it became due, to its run's id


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


@dataclass(slots=True)
class Visit:
    run_ids: list[int] = field(default_factory=list)
    empty: int = 0
    failed: int = 0
    is_settled: bool = False  # no window is left open and no alert undelivered


def audit_due_windows(config: Config, audit: AuditWindow, now: datetime | None = None) -> Visit:
    calendar, now = Calendar.of(config), now or datetime.now(UTC)
    try:
        with open_database(config.database.get_secret_value(), create=True) as db:
            return _visit(config, db, calendar, audit, now)
    except StoreUnavailableError:
        body = "Its database cannot be used. The windows that are missed will be caught up."
        alert_without_database(config, f"{config.name}: the audit cannot run", body)
        raise


def _visit(config: Config, db: Database, calendar: Calendar, audit: AuditWindow, now: datetime) -> Visit:
    def still_open() -> list[Window]:
        return [record.window for record in list_windows(db, config.name, unsettled_only=True)]

    new = list(islice(calendar.due(last_window_end(db, config.name), now), MOST_NEW_WINDOWS))
    if new:
        add_windows(db, config.name, new)
    visit, windows = Visit(), still_open()
    if not windows:
        log.info(f"{config.name}: no window is due until {calendar.local(calendar.next_due(now))}.")
    for window in windows:
        if lease := claim_window(db, config.name, window, config.workers.lease_seconds):
            _audit_window(config, db, lease, window, calendar, audit, visit)
        elif window in still_open():
            # Going on to the next would compare its traffic with the wrong window's.
            log.info(f"{config.name}: another process is at work on {calendar.name(window)}.")
            break
    visit.is_settled = alert(config, db) and not still_open() and len(new) < MOST_NEW_WINDOWS
    return visit


def _audit_window(
    config: Config,
    db: Database,
    lease: Lease,
    window: Window,
    calendar: Calendar,
    audit: AuditWindow,
    visit: Visit,
) -> None:
    assert window.end
    name = calendar.name(window)

    def announce(state: str, consequence: str) -> None:
        # A reason can quote the log, so it stays in the database.
        body = f"Window: {name}\n{consequence}\nDetails: audit runs"
        alert(config, db, Message(f"{lease.resource} {state}", f"{config.name}: a window {state}", body))

    log.info(f"{config.name}: auditing {name}.")
    try:
        with working_on(db, lease):
            try:
                run_id = audit(window, window.end + calendar.wait)
            except EmptyWindowError as error:
                log.warning(f"{config.name}: {error}")
                # Queued first, since nobody comes back to a settled window.
                announce("is empty", "The log has no usable row in it, so nothing was audited.")
                settle_window(db, lease, "empty", reason=str(error))
                visit.empty += 1
            else:
                settle_window(db, lease, "complete", run_id)
                log.info(f"{config.name}: {name} is run {run_id}.")
                visit.run_ids.append(run_id)
    except LeaseLostError as error:
        log.warning(f"{config.name}: {error}")
    except StoreUnavailableError:
        raise  # no other window would fare better
    except Exception as error:
        log_failure(config.name, error)
        visit.failed += 1
        announce("failed", "It has not been audited, and will be tried again.")
