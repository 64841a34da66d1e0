"""Write docs/schema.md from a freshly migrated database: python -m scripts.make_schema_page"""

import tempfile
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path

from sqlalchemy import inspect

from audit.store.database import FORMAT, Database, open_database
from audit.store.digests import COVERED, PARTS_OF_INPUT
from audit.store.schema import metadata

PAGE = Path(__file__).parents[1] / "docs" / "schema.md"
NOTES = tomllib.loads(Path(__file__).with_name("schema_notes.toml").read_text("utf-8"))


def schema_page(db: Database) -> str:
    found = inspect(db.engine)

    def columns(name: str) -> list[str]:
        return [column["name"] for column in found.get_columns(name)]

    views = {view: columns(view) for view in sorted(found.get_view_names(), key=list(NOTES["views"]).index)}
    known = {name for view, own in views.items() for column in own for name in (column, f"{view}.{column}")}
    if unknown := {name for names in NOTES["columns"] for name in names.split()} - known:
        raise ValueError(f"The notes describe columns that no view has: {sorted(unknown)}")
    tables = {name: columns(name) for name in sorted(found.get_table_names()) if name in metadata.tables}
    sections = [
        "# Schema",
        "<!-- Made by `python -m scripts.make_schema_page`; edit scripts/schema_notes.toml. -->",
        NOTES["introduction"],
        "## Views",
        _table(
            ("view", "one row per", "columns"),
            ((f"`{view}`", NOTES["views"][view], ", ".join(own)) for view, own in views.items()),
        ),
        "## Columns",
        _table(
            ("column", "meaning"),
            (
                (", ".join(f"`{name}`" for name in names.split()), meaning)
                for names, meaning in NOTES["columns"].items()
            ),
        ),
        f"## Format {int(FORMAT)}",
        NOTES["format"],
        "## Tables",
        NOTES["tables"],
        _table(("table", "ledger entry that covers it", "columns"), _table_rows(tables)),
    ]
    return "\n\n".join(section.strip() for section in sections) + "\n"


def _table_rows(tables: dict[str, list[str]]) -> Iterator[tuple[str, ...]]:
    entries = {table.name: kind for kind, covered in COVERED.items() for table in covered}
    entries |= {path[-1].name: "run" for path in PARTS_OF_INPUT} | {"ledger": "the next", "seals": "any"}
    for name, columns in tables.items():
        table = metadata.tables[name]
        marked = (f"*{each}*" if table.c[each].info.get("personal") else each for each in columns)
        title = f"*{name}*" if table.info.get("personal") else name
        yield title, entries.get(name, "none: work in progress"), ", ".join(marked)


def _table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ("---",) * len(header), *rows))


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        open_database(f"sqlite:///{folder}/a.db", create=True) as new,
    ):
        PAGE.write_text(schema_page(new), "utf-8")
