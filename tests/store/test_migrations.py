import shutil
import sqlite3
import stat
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from audit.errors import AuditError, UsageError
from audit.governance.verification import verify_ledger
from audit.store import database
from audit.store.database import FORMAT, connect, open_database
from audit.store.schema import metadata
from tests.commands import audit_command
from tests.stored import execute, rows

NEXT_MIGRATION = """
from alembic import op

revision, down_revision = "9999", "{previous}"

def upgrade():
    op.execute("CREATE TABLE added_later (id integer)")
    {more}
"""


@pytest.fixture
def newer_tool(tmp_path, monkeypatch):
    """Turns this tool into a later one, with one more migration."""

    def install(more=""):
        folder = shutil.copytree(database.MIGRATIONS, tmp_path / "migrations")
        (folder / "versions" / "9999.py").write_text(NEXT_MIGRATION.format(previous=FORMAT, more=more))
        monkeypatch.setattr(database, "MIGRATIONS", str(folder))
        monkeypatch.setattr(database, "FORMAT", "9999")

    return install


def test_the_migrations_make_exactly_the_tables_that_the_code_uses(db):
    assert ScriptDirectory(database.MIGRATIONS).get_heads() == [FORMAT]
    with db.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_new_sqlite_file_and_its_log_are_the_owners_alone(tmp_path):
    with open_database(f"sqlite:///{tmp_path / 'new' / 'audit.db'}", create=True):
        modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in (tmp_path / "new").iterdir()}
    assert modes == dict.fromkeys(("audit.db", "audit.db-wal", "audit.db-shm"), 0o600)


def test_a_newer_database_is_refused_by_every_way_in(db, database_url):
    execute(db, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(AuditError, match=r"newer than this tool.*upgrade explain-audit"):
        open_database(database_url, create=True)
    for command in (["runs"], ["db", "upgrade"]):
        done = audit_command(*command, "--database", database_url)
        assert done.status == 1 and "newer than this tool" in done.err


def test_an_older_database_is_upgraded_only_on_request_and_a_file_is_copied_first(
    filled, database_url, newer_tool
):
    newer_tool()
    with pytest.raises(AuditError, match="run `audit db upgrade`"):
        open_database(database_url, create=True)
    assert f"from format {FORMAT} to 9999" in audit_command("db", "upgrade", "--database", database_url).out
    with open_database(database_url) as upgraded:
        assert verify_ledger(upgraded).runs == 1
    assert "already" in audit_command("db", "upgrade", "--database", database_url).out
    if filled.file:
        [copy] = filled.copies
        assert stat.S_IMODE(copy.stat().st_mode) == 0o600
        with closing(sqlite3.connect(copy)) as old:
            assert old.execute("SELECT version_num, run_id FROM alembic_version, runs").fetchall() == [
                (FORMAT, 1)
            ]
        assert str(copy) in audit_command("erase", "--prediction", "b", "--database", database_url).out


def test_an_upgrade_that_fails_changes_nothing(db, database_url, newer_tool):
    newer_tool('op.execute("SELECT nonsense")')
    assert audit_command("db", "upgrade", "--database", database_url).status == 1
    assert rows(db, "SELECT version_num FROM alembic_version") == [(FORMAT,)]
    execute(db, "CREATE TABLE added_later (id integer)")


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://audit:hunter@127.0.0.1/two@127.0.0.1/audits",
        "postgresql://audit:hunter@127.0.0.1/audits?port=x",
        "sqlite://folder/audit.db",
    ],
)
def test_a_malformed_address_is_refused_without_showing_its_password(url):
    with pytest.raises(UsageError) as refusal:
        connect(url)
    assert "hunter" not in str(refusal.value) and "two" not in str(refusal.value)


def test_another_programs_tables_are_left_alone(database_url):
    with connect(database_url, create=True) as other:
        execute(other, "CREATE TABLE runs (miles integer)")
    with pytest.raises(AuditError, match="another program's table 'runs'"):
        open_database(database_url, create=True)
