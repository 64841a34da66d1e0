"""The long-running scheduler. APScheduler only keeps time: the database says which windows are done."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from queue import SimpleQueue

from apscheduler.schedulers.background import BackgroundScheduler
from apscheduler.triggers.base import BaseTrigger

from audit.config import Config
from audit.domain.logs import Window
from audit.errors import UsageError
from audit.notices import log, log_failure
from audit.runner.run import run_audit
from audit.runner.settings import check_settings
from audit.schedule.due import Calendar, audit_due_windows
from audit.schedule.isolation import isolated
from audit.store.database import StoreUnavailableError, open_database

FIRST_RETRY = timedelta(minutes=2)
LONGEST_RETRY = timedelta(hours=6)


class DueTrigger(BaseTrigger):
    """APScheduler's cron trigger has its own weekday numbers, and fires twice when the clocks go back."""

    def __init__(self, calendar: Calendar) -> None:
        self.calendar = calendar

    def get_next_fire_time(self, previous_fire_time: datetime | None, now: datetime) -> datetime:
        return self.calendar.next_due(previous_fire_time or now)


def run_schedule(configs: Sequence[Config]) -> None:
    """Catch up, then audit each window when it is due, one at a time, until Ctrl-C or SIGTERM."""
    calendars = _checked(configs)
    # The timer's thread only rings. The work stays on this one, where a signal can stop it.
    rung: SimpleQueue[int] = SimpleQueue()
    timer = BackgroundScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None, "coalesce": True})
    for index, (config, calendar) in enumerate(zip(configs, calendars, strict=True)):
        log.info(f"{config.name}: {calendar.in_words(datetime.now(UTC))}")
        timer.add_job(rung.put, DueTrigger(calendar), [index])
        rung.put(index)
    delays = [FIRST_RETRY] * len(configs)
    timer.start()
    try:
        while True:
            index = rung.get()
            if visit(configs[index]):
                delays[index] = FIRST_RETRY
                continue
            again = datetime.now(UTC) + delays[index]
            delays[index] = min(2 * delays[index], LONGEST_RETRY)
            timer.add_job(
                rung.put, "date", [index], id=f"retry {index}", replace_existing=True, run_date=again
            )
            log.info(f"{configs[index].name}: work is left; trying again by {calendars[index].local(again)}.")
    except KeyboardInterrupt:
        log.info("The scheduler has stopped.")
    finally:
        timer.shutdown(wait=False)


def visit(config: Config, now: datetime | None = None) -> bool:
    """Audit what is due, and say whether nothing is left to retry. No failure stops the scheduler."""
    try:
        return audit_due_windows(config, partial(_audit_in_own_process, config), now).is_settled
    except Exception as error:
        log_failure(config.name, error)
        return False


def _audit_in_own_process(config: Config, window: Window, due_at: datetime) -> int:
    """The scheduler itself never loads a model, so it is small while idle and outlives a killed run."""
    return isolated(partial(audit_window, config, window, due_at), config.schedule.timeout_hours * 3600)


def audit_window(config: Config, window: Window, due_at: datetime, report: bool = True) -> int:
    result = run_audit(config, window, due_at, report=report)
    log.info(result.headline)
    for path in result.reports:
        log.info(f"Report: {path}")
    return result.run_id


def _checked(configs: Sequence[Config]) -> list[Calendar]:
    calendars = [Calendar.of(config) for config in configs]
    seen = set()
    for config in configs:
        check_settings(config)
        if (key := (config.name, config.database.get_secret_value())) in seen:
            raise UsageError(
                f"Two configurations share the name '{config.name}' and a database, so each would take the "
                "other's windows; give each its own name."
            )
        seen.add(key)
        # A database that is down is waited for, but a wrong address or format never mends by itself.
        with suppress(StoreUnavailableError), open_database(config.database.get_secret_value(), create=True):
            pass
    return calendars
