import csv
import io
import sys

from audit.cli import main
from audit.store.database import open_database
from tests.audits import sqlite_in


def test_csv_is_utf_8_in_a_file_and_holds_nothing_that_steers_a_terminal(tmp_path, monkeypatch):
    open_database(sqlite_in(tmp_path), create=True).engine.dispose()
    texts = ["你好 👩‍💻", "\x1b[31mred\x9b\u202e", "two\r\nlines\tand\na tab", "over\rwritten"]
    query = "SELECT " + ", ".join(f"'{text}' AS c{at}" for at, text in enumerate(texts))
    with (tmp_path / "out.csv").open("w", encoding="cp1252", newline="\r\n") as file:  # as on Windows
        monkeypatch.setattr(sys, "stdout", file)
        assert main(["sql", query, "--format", "csv", "--database", sqlite_in(tmp_path)]) == 0

    _, row = csv.reader(io.StringIO((tmp_path / "out.csv").read_bytes().decode(), newline=""))
    assert row == [texts[0], r"\x1b[31mred\x9b\u202e", texts[2], r"over\rwritten"]
