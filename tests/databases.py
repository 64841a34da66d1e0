"""`database_url`: an empty database of each kind. The tests start their own PostgreSQL, on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest


class PostgresServer:
    """A throwaway cluster. Each test process has its own, on a free port."""

    def __init__(self, programs, folder):
        self.programs = programs
        self.folder = folder
        self.password = secrets.token_hex(12)
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]

    def create(self, *settings):
        secret = self.folder / "password"
        secret.write_text(self.password)
        if self.user:
            shutil.chown(self.folder, self.user)
            shutil.chown(secret, self.user)
        options = ["--no-sync", "--encoding=UTF8", "--locale=C", "--auth=scram-sha-256"]
        self._call("initdb", "--username=audit", f"--pwfile={secret}", *options)
        own = (f"port={self.port}", "listen_addresses='127.0.0.1'", "unix_socket_directories=''")
        with (self.folder / "data" / "postgresql.conf").open("a") as file:
            file.writelines(f"{line}\n" for line in (*own, *settings))

    def start(self):
        self._call("pg_ctl", "start", "--wait", f"--log={self.folder / 'log'}")

    def stop(self):
        """As abruptly as a crash."""
        self._call("pg_ctl", "stop", "--wait", "--mode=immediate")

    def restart(self):
        self.stop()
        self.start()

    def url(self, name):
        return f"postgresql+psycopg://audit:{self.password}@127.0.0.1:{self.port}/{name}"

    def execute(self, statement, database="postgres"):
        import psycopg

        with psycopg.connect(self.url(database).replace("+psycopg", ""), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self):
        name = f"test_{secrets.token_hex(6)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _call(self, program, *arguments):
        command = [self.programs / program, *arguments, f"--pgdata={self.folder / 'data'}"]
        done = subprocess.run(command, user=self.user, cwd=self.folder, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stderr}")


def find_postgres():
    """The folder of the server's programs, which Debian keeps off the PATH."""
    installed = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3])
    )
    found = shutil.which("initdb") or (installed[-1] if installed else None)
    return found and Path(found).resolve().parent


@contextmanager
def running_postgres(*settings):
    # Not under pytest's own folder, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="audit-postgres-") as folder:
        server = PostgresServer(find_postgres(), Path(folder))
        server.create(*settings)
        server.start()
        try:
            yield server
        finally:
            server.stop()


@pytest.fixture(scope="session")
def postgres_server():
    if not find_postgres():
        reason = "PostgreSQL is not installed; on Debian, run `apt-get install postgresql`"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with running_postgres("fsync=off") as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'audit.db'}"
        return
    server = request.getfixturevalue("postgres_server")
    url = server.new_database()
    yield url
    server.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")
