"""The text of a first audit.toml."""

import os
from dataclasses import dataclass, field
from pathlib import Path

import tomlkit

from audit.config import Config
from audit.config.source import DateOrder, SourceSettings
from audit.domain.escaping import escape_controls
from audit.init.proposal import Proposal

_EXAMPLE_MODEL = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
_TABLES = {
    "columns": "Fields whose column has another name.",
    "score_columns": "The column that holds each class's probability.",
    "labels": "Logged labels, and the model's names for them.",
}


@dataclass(slots=True)
class Draft:
    """What `audit init` has learned so far."""

    config: Config
    folder: Path  # where the file will lie
    proposal: Proposal | None = None
    date_orders: tuple[DateOrder, ...] = ()  # if the dates fit several
    model: str | None = None  # a Hugging Face name or a folder, unless it is configured already
    version: str = "v1"
    other_versions: tuple[str, ...] = ()
    remarks: list[str] = field(default_factory=list)

    def text(self) -> str:
        lines = [
            "# Proposed by `audit init`. Check it, then start the audit with `audit run`.",
            *map(_comment, self.remarks),
            _setting("name", self.config.name),
            "\n[source]",
            *self._source(),
            *self._models(),
            "\n[sample]",
            f"size = {self.config.sample.size}  # predictions explained in each run",
            "\n[explain]",
            f'{_setting("depth", self.config.explain.depth)}  # "fast", "standard" or "full"',
            "\n# To audit every Monday at 02:00, with `audit schedule` or `audit run --due`:",
            '# [schedule]\n# cron = "0 2 * * 1"',
        ]
        return "\n".join(lines) + "\n"

    def _source(self) -> list[str]:
        if self.proposal is None:
            return ['# path = "logs/*.csv"  # a file, a folder or a glob', '# columns = { text = "body" }']
        source, unclear = self.proposal.source, self.proposal.unclear
        lines = [_setting("path", self._relative(source.path)) if source.path else "# Keep url and query."]
        for key in SourceSettings.model_fields:
            value = getattr(source, key)
            if key not in ("path", "url", "query", *_TABLES) and value != getattr(SourceSettings(), key):
                lines.append(_setting(key, value) + "  # to break results down by" * (key == "segments"))
        lines += [
            _comment(f"{field} is read from {tomlkit.string(path).as_string()}.")
            for field, path in self.proposal.mappings
            if field in self.proposal.found and field not in source.columns
        ]
        if self.date_orders:
            lines.append("# The dates can be read in more than one order. Choose one:")
            lines += [f"# {_setting('date_order', order)}" for order in self.date_orders]
        if "timestamp" in self.proposal.found and source.timezone == "UTC":
            lines.append('# timezone = "Europe/Rome"  # for times with no offset; UTC by default')
        for key, about in _TABLES.items():
            entries = [_setting(*item) for item in getattr(source, key).items()]
            if key == "columns" and unclear:
                entries.append("# If this column is one of the two, say which:")
                entries += [f"# {_setting(role, unclear)}" for role in ("prediction", "truth")]
            if entries:
                lines += [f"\n# {about}", f"[source.{key}]", *entries]
        return lines

    def _models(self) -> list[str]:
        if self.config.models and not self.model:
            return []
        lines = []
        for version in self.other_versions:
            lines.append("\n# This version's rows are skipped until its model is named:")
            lines.append(f'# [models.{tomlkit.key(version).as_string()}]\n# huggingface = "..."')
        name = self.model and (
            self._relative(Path(self.model)) if Path(self.model).is_absolute() else self.model
        )
        off = "" if name else "# "
        lines.append(f"\n{off}[models.{tomlkit.key(self.version).as_string()}]")
        lines.append(off + _setting("huggingface", name or _EXAMPLE_MODEL))
        return [*lines, "# max_length = 512  # if production cuts texts sooner than the model's own limit"]

    def _relative(self, path: Path) -> str:
        """What lies in the same project moves with it."""
        is_near = path.is_relative_to(self.folder) or path.is_relative_to(Path.cwd())
        return Path(os.path.relpath(path, self.folder) if is_near else path).as_posix()


def _setting(key: str, value: object) -> str:
    return tomlkit.dumps({key: value}).removesuffix("\n")


def _comment(text: str) -> str:
    """On one line, whatever a log's labels and column names hold."""
    return f"# {escape_controls(text)}"
