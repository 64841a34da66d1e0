"""Progress as a live bar when standard error is a terminal, and as plain lines when it is not."""

import sys
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, SpinnerColumn, TextColumn
from rich.progress import Progress as Display

from audit.cli.terminal import plain
from audit.runner.progress import Progress


class TerminalProgress(Progress):
    def __init__(self) -> None:
        super().__init__()
        self._live = sys.stderr.isatty()
        self._display = Display(
            SpinnerColumn(),
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            TextColumn("{task.fields[remaining]}"),
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
            refresh_per_second=4,
        )
        self._task = self._display.add_task("", total=None, remaining="")

    def __enter__(self) -> Self:
        if self._live:
            self._display.start()
        return self

    def __exit__(self, *exception: object) -> None:
        if self._live:
            self._display.stop()

    def step(self, text: str) -> None:
        if not self._live:
            return super().step(text)
        self._display.remove_task(self._task)
        self._task = self._display.add_task(plain(text), total=None, remaining="")
        return None

    def advance(self, done: int, total: int, share: float) -> None:
        if not self._live:
            return super().advance(done, total, share)
        text = f"Explained {done} of {total}"
        return self._display.update(
            self._task, description=text, total=1, completed=share, remaining=self.remaining(share)
        )
