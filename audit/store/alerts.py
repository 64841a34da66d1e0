"""The outbox of alerts, so that one which could not be sent is tried again by a later process."""

from sqlalchemy import select, update

from audit.domain.runs import Alert
from audit.store.database import Database, now
from audit.store.rows import insert_numbered
from audit.store.schema import alerts


def queue_alert(db: Database, audit: str, key: str, title: str, body: str) -> None:
    """Does nothing if the audit already has an alert with this key, sent or not."""
    with db.writing() as connection:
        if not connection.execute(select(alerts).where(alerts.c.audit == audit, alerts.c.key == key)).first():
            insert_numbered(connection, alerts, [{"audit": audit, "key": key, "title": title, "body": body}])


def unsent_alerts(db: Database, audit: str) -> list[Alert]:
    query = (
        select(alerts).where(alerts.c.audit == audit, alerts.c.sent_at.is_(None)).order_by(alerts.c.alert_id)
    )
    with db.reading() as connection:
        return [Alert(row.alert_id, row.key, row.title, row.body) for row in connection.execute(query)]


def mark_alert_sent(db: Database, alert_id: int) -> None:
    """Only its key is needed from now on."""
    with db.writing() as connection:
        sent = update(alerts).where(alerts.c.alert_id == alert_id)
        connection.execute(sent.values(sent_at=now(connection), title="", body=""))
