"""Answering for the record: `audit respond`, `sign`, `verify`, `erase`, `prune` and `hold`."""

from __future__ import annotations

import os
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from audit.cli.history import iso_minute, opened
from audit.cli.options import ConfigOption, DatabaseOption
from audit.cli.terminal import echo, notify, print_table
from audit.domain.phrasing import counted
from audit.errors import AuditError, UsageError

if TYPE_CHECKING:
    from audit.config import Config
    from audit.domain.ledger import Action, Erasure
    from audit.store.database import Database

PASSWORD_VARIABLE = "AUDIT_CERTIFICATE_PASSWORD"
_ACTIONS: dict[str, Action] = {"accept": "accepted", "dispute": "disputed", "resolve": "resolved"}
_LONGEST_STATEMENT = 2000  # characters


def _statement(value: str | None) -> str | None:
    """What enters the ledger can never be corrected."""
    if value is not None and not 0 < len(value.strip()) <= _LONGEST_STATEMENT:
        raise typer.BadParameter(f"write between 1 and {_LONGEST_STATEMENT:,} characters.")
    return value and value.strip()


_BY = typer.Option("--by", metavar="NAME", callback=_statement, help="Who answers for this.")
_REASON = typer.Option(
    "--reason", metavar="TEXT", callback=_statement, help="Why. It is kept for good, so quote no one's text."
)
AuditOption = Annotated[
    str | None,
    typer.Option("--audit", metavar="NAME", help="Only this audit; by default all in the database."),
]
DryRunOption = Annotated[bool, typer.Option("--dry-run", help="Say what would go, and change nothing.")]


def respond(
    finding: Annotated[int, typer.Argument(metavar="FINDING", help="Its id in `audit findings`.")],
    action: Annotated[
        Literal["accept", "dispute", "resolve"],
        typer.Argument(metavar="ACTION", help="accept, dispute or resolve."),
    ],
    by: Annotated[str, _BY],
    reason: Annotated[str, _REASON],
    expires: Annotated[
        str | None, typer.Option(metavar="T", help="When the response lapses; needed to accept.")
    ] = None,
    config: ConfigOption = None,
    database: DatabaseOption = None,
) -> None:
    """Accept, dispute or resolve a finding. An accepted one does not trip --fail-on until that expires."""
    from audit.governance.responses import respond as record_response

    if action == "accept" and expires is None:
        raise UsageError(
            "An acceptance must be reviewed some day; add --expires with a date like 2030-01-31."
        )
    with opened(config, database) as (settings, db):
        until = None if expires is None else _moment(settings, expires)
        answered = record_response(db, finding, _ACTIONS[action], by, reason, until)
    echo(
        f"Finding {finding} is {_ACTIONS[action]} by {by}"
        + (f" until {iso_minute(until)} UTC." if until else ".")
    )
    echo(f"It is about {answered.kind.replace('_', ' ')}: {answered.subject}.")


def sign(
    run: Annotated[int, typer.Argument(metavar="RUN", help="Its number in `audit runs`.")],
    by: Annotated[str, _BY],
    role: Annotated[
        str | None, typer.Option(metavar="TEXT", callback=_statement, help="The signer's role.")
    ] = None,
    note: Annotated[
        str | None, typer.Option(metavar="TEXT", callback=_statement, help="A remark or reservation.")
    ] = None,
    certificate: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help=f"Sign the PDF with this .p12 or .pfx; its password is {PASSWORD_VARIABLE}."
        ),
    ] = None,
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="Where the signed PDF goes.")] = None,
    config: ConfigOption = None,
    database: DatabaseOption = None,
) -> None:
    """Sign a run off. This records who and when, and writes the PDF with the sign-off."""
    from audit.report.signing import Signatory, load_certificate, sign_run

    password = os.environ.get(PASSWORD_VARIABLE)
    if certificate and password is None and certificate.is_file() and sys.stdin.isatty():
        password = typer.prompt("Certificate password", "", hide_input=True, show_default=False, err=True)
    with opened(config, database) as (settings, db):
        key = load_certificate(certificate, password, PASSWORD_VARIABLE) if certificate else None
        path = sign_run(settings, db, run, Signatory(by, role, note, key), output)
    echo(f"Run {run} is signed off by {by}.")
    if path:
        echo(f"Report, with a digital signature: {path}" if key else f"Report: {path}")


def verify(
    report: Annotated[
        Path | None, typer.Argument(metavar="REPORT", help="Also check this PDF, HTML or JSON report.")
    ] = None,
    config: ConfigOption = None,
    database: DatabaseOption = None,
) -> None:
    """Check that nothing in the record was altered, added or removed."""
    from audit.governance.verification import verify_ledger, verify_report

    with opened(config, database) as (_, db):
        file = verify_report(db, report) if report else None  # first, since it takes no time
        record = verify_ledger(db)
    erased = f"; {counted(record.erased, 'stored prediction')} erased or pruned" if record.erased else ""
    extent = f"{counted(record.runs, 'run')}, up to ledger entry {record.head.entry_id}"
    echo(f"The record is intact: {extent}{erased}.")
    echo(f"Head: {record.head.hash}")
    if file:
        echo(
            f"{report} is the report of run {file.run_id} as written on {iso_minute(file.written_at)} UTC, "
            f"and the ledger still holds the entry that it names ({file.head.entry_id})."
        )
    if record.unfinished:
        echo(f"Unfinished runs are not in the ledger and were not checked: {_listed(record.unfinished)}.")


def erase(
    prediction: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="A prediction's id in the log; may be repeated.")
    ] = None,
    subject: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="A person's id in the log; may be repeated.")
    ] = None,
    audit: AuditOption = None,
    dry_run: DryRunOption = False,
    config: ConfigOption = None,
    database: DatabaseOption = None,
) -> None:
    """Erase a prediction's or a person's texts. All that was derived from their words goes too."""
    from audit.domain.text import storable
    from audit.governance import erasure

    # The log's reader trims ids too.
    ids, people = ([storable(each.strip()) for each in given or ()] for given in (prediction, subject))
    if not (ids or people) or "" in (*ids, *people):
        raise UsageError("Say what to erase, with --prediction ID or --subject ID.")
    with opened(config, database) as (_, db):
        done = erasure.erase(db, ids, people, audit, dry_run=dry_run)
        for name in done.unmatched:
            notify(
                f"Nothing stored has '{name}'; check the spelling, unless it was never sampled or is gone."
            )
        if done.anonymous:
            notify(
                f"--subject cannot search the {counted(done.anonymous, 'stored text')} with no subject; "
                "if this person's may be among them, erase those with --prediction."
            )
        _print_erasure(db, done, "erase", dry_run)


def prune(
    days: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=36_500, help="Keep this many days; by default retention.days."),
    ] = None,
    before: Annotated[
        str | None, typer.Option(metavar="T", help="Or remove what is older than this.")
    ] = None,
    audit: Annotated[
        str | None, typer.Option("--audit", metavar="NAME", help="By default the configuration's.")
    ] = None,
    dry_run: DryRunOption = False,
    config: ConfigOption = None,
    database: DatabaseOption = None,
) -> None:
    """Remove the texts that are past their retention period. Figures and findings stay."""
    from audit.governance import erasure

    if days and before:
        raise UsageError("Give either --days or --before.")
    with opened(config, database) as (settings, db):
        if before:
            cutoff = _moment(settings, before)
        elif kept := days or settings.retention.days:
            cutoff = datetime.now(UTC) - timedelta(days=kept)
        else:
            raise UsageError("Nothing is pruned by default; set retention.days, or give --days or --before.")
        done = erasure.prune(db, audit or settings.name, cutoff, dry_run=dry_run)
        echo(f"Keeping predictions from {iso_minute(cutoff)} UTC on.")
        _print_erasure(db, done, "prune", dry_run)


def hold(
    by: Annotated[str | None, _BY] = None,
    reason: Annotated[str | None, _REASON] = None,
    release: Annotated[int | None, typer.Option(metavar="HOLD", help="End this hold instead.")] = None,
    audit: AuditOption = None,
    config: ConfigOption = None,
    database: DatabaseOption = None,
) -> None:
    """Place a legal hold, which blocks erase and prune. With no options, list the holds in force."""
    from audit.governance.holds import list_holds, place_hold, release_hold

    with opened(config, database) as (_, db):
        if by and reason and release is not None:
            release_hold(db, release, by, reason)
            echo(f"Hold {release} is released.")
        elif by and reason:
            echo(f"Hold {place_hold(db, audit, by, reason)} is in force for {audit or 'every audit'}.")
        elif (by, reason, release, audit) != (None,) * 4:
            raise UsageError("Placing or releasing a hold needs both --by and --reason.")
        elif holds := list_holds(db):
            print_table(
                ("hold", "audit", "placed (UTC)", "by", "reason"),
                (
                    (
                        each.hold_id,
                        each.audit or "all",
                        iso_minute(each.placed_at),
                        each.placed_by,
                        each.reason,
                    )
                    for each in holds
                ),
            )
        else:
            echo("No hold is in force.")


def _print_erasure(db: Database, done: Erasure, verb: str, dry_run: bool) -> None:
    did = f"Would {verb}" if dry_run else f"{verb.capitalize()}d"
    where = f" from run{'s' * (len(done.runs) > 1)} {_listed(done.runs)}" if done.runs else ""
    after = "" if dry_run else " Later runs pass over these rows of the log."
    echo(f"{did} {counted(done.predictions, 'stored prediction')}{where}.{after}")
    if files := (*done.reports, *db.copies):
        echo("These files may hold the words, and are not changed; delete or replace them, and any copies:")
        for file in files:
            echo(f"  {file}")
    if done.unscrubbed:
        raise AuditError(
            f"The rows are gone, but the database's files may still hold their bytes ({done.unscrubbed}); "
            "put that right and repeat the command."
        )


def _moment(config: Config, text: str) -> datetime:
    from audit.logs.times import parse_time

    return parse_time(text, config.source.timezone)


def _listed(numbers: tuple[int, ...]) -> str:
    return ", ".join(map(str, numbers))
