"""Alerts through Apprise. Each waits in the database until it is delivered, and none quotes a user's text."""

import os
from collections import Counter
from dataclasses import dataclass

from tenacity import retry, retry_if_result, stop_after_attempt, wait_exponential

from audit.config import Config
from audit.domain.phrasing import counted
from audit.errors import AuditError, UsageError, missing_extra
from audit.notices import log
from audit.runner.result import RunResult
from audit.store.alerts import mark_alert_sent, queue_alert, unsent_alerts
from audit.store.database import Database

URLS_VARIABLE = "AUDIT_ALERT_URLS"
_SECONDS_AN_ATTEMPT = 30


@dataclass(frozen=True, slots=True)
class Message:
    event: str  # names what happened, so that it is announced once
    title: str
    body: str


def check_alerts(config: Config) -> None:
    """A mistyped address is refused at the start, not on the night when it is needed."""
    if not (urls := _destinations(config).values()):
        return
    try:
        from apprise import Apprise
    except ImportError:
        raise missing_extra("Sending alerts", "alerts") from None
    for number, url in enumerate(urls, start=1):
        if not Apprise().add(url):
            raise UsageError(
                f"Alert address {number} is not one that Apprise understands; correct alerts.urls or "
                f"{URLS_VARIABLE}."
            )


def about_result(config: Config, result: RunResult) -> Message | None:
    """Kinds and counts only: a finding's subject can be a name or a word from someone's text."""
    if not (findings := result.at_least(config.alerts.severity)):
        if not result.gaps:
            return None
        # Silence would read as a clean audit.
        body = "\n".join([*result.gaps, result.headline, "Details: audit runs"])
        return Message(f"run {result.run_id} gaps", f"{config.name}: too little was audited", body)
    counts = Counter((each.severity, each.kind) for each in result.confirmed if each in findings)
    lines = [
        f"{severity}: {counted(count, kind.replace('_', ' ') + ' finding')}"
        for (severity, kind), count in counts.items()
    ]
    return Message(
        f"run {result.run_id}",
        f"{config.name}: {counted(len(findings), 'confirmed finding')}",
        "\n".join([*lines, result.headline, f"Details: audit findings {result.run_id}"]),
    )


def alert(config: Config, db: Database, message: Message | None = None) -> bool:
    """Send this message and all that are still waiting. True if none is left; a failure is only logged."""
    destinations = _destinations(config)
    if not destinations:
        return True
    down: set[str] = set()
    try:
        # A copy for each address, so that one that is down causes no repeats at the others.
        for name in destinations if message else ():
            assert message is not None
            queue_alert(db, config.name, f"{name} {message.event}", message.title, message.body)
        for waiting in unsent_alerts(db, config.name):
            name = waiting.key.split()[0]
            if name in destinations and name not in down:
                if _send(destinations[name], waiting.title, waiting.body):
                    mark_alert_sent(db, waiting.id)
                else:
                    down.add(name)
    except AuditError as error:
        log.warning(f"Alerts were put off: {error}")
        return False
    if down:
        log.warning(
            f"Alerts to {', '.join(sorted(down))} were not delivered; they are kept for the next attempt."
        )
    return not down


def alert_without_database(config: Config, title: str, body: str) -> None:
    for name, url in _destinations(config).items():
        if not _send(url, title, body):
            log.warning(f"An alert to {name} was not delivered.")


def _destinations(config: Config) -> dict[str, str]:
    """URLs hold tokens, so the database and the log know each by its place in the list."""
    urls = [url.get_secret_value() for url in config.alerts.urls] + os.environ.get(URLS_VARIABLE, "").split()
    return {f"address-{number}": url for number, url in enumerate(dict.fromkeys(urls), start=1)}


@retry(
    retry=retry_if_result(lambda delivered: not delivered),
    stop=stop_after_attempt(3),
    wait=wait_exponential(0.5),
    retry_error_callback=lambda state: False,
)
def _send(url: str, title: str, body: str) -> bool:
    from apprise import Apprise, NotifyFormat, NotifyType

    return bool(
        Apprise([url]).notify(body, title, NotifyType.WARNING, NotifyFormat.TEXT, timeout=_SECONDS_AN_ATTEMPT)
    )
