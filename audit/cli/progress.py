"""Progress as a live bar when standard error is a terminal, and as plain lines when it is not."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from rich.console import Console
from rich.progress import BarColumn, SpinnerColumn, TextColumn
from rich.progress import Progress as Display

from audit.cli.terminal import plain
from audit.runner.progress import Progress


@contextmanager
def terminal_progress() -> Iterator[Progress]:
    bar = _Bar() if sys.stderr.isatty() else None
    with bar.display if bar else nullcontext():
        yield bar or Progress()


class _Bar(Progress):
    def __init__(self) -> None:
        super().__init__()
        self.display = Display(
            SpinnerColumn(),
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            TextColumn("{task.fields[remaining]}"),
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
            refresh_per_second=4,
        )
        self._task = self.display.add_task("", total=None, remaining="")

    def step(self, text: str) -> None:
        self.display.remove_task(self._task)
        self._task = self.display.add_task(plain(text), total=None, remaining="")

    def advance(self, done: int, total: int, share: float) -> None:
        text = f"Explained {done} of {total}"
        self.display.update(
            self._task, description=text, total=1, completed=share, remaining=self.remaining(share)
        )
