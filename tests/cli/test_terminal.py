import io
import subprocess
import sys
import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from audit.cli.progress import terminal_progress
from audit.cli.terminal import plain, print_table


@given(st.text(st.characters(codec=None, exclude_categories=())))
def test_no_control_character_reaches_the_terminal(text):
    assert not {unicodedata.category(character) for character in plain(text)} & {"Cc", "Cs", "Zl", "Zp"}


def test_markup_in_a_table_is_shown_as_typed(capsys):
    print_table(["[b]name"], [["[red]<!-- {{ 7*7 }} :smile: \x1b[2J"]])
    assert capsys.readouterr().out.splitlines()[2].strip() == "[red]<!-- {{ 7*7 }} :smile: \\x1b[2J"


def test_a_terminal_gets_a_bar_with_the_time_remaining(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", Terminal())
    with terminal_progress() as progress:
        progress.begin(0, 10)
        progress.advance(5, 10, 0.5)
    assert "Explained 5 of 10" in sys.stderr.getvalue()
    assert "remaining" in sys.stderr.getvalue()


def test_help_and_the_package_import_nothing_heavy():
    script = "import sys, audit.cli; audit.cli.main(['--help']); print(*sys.modules, file=sys.stderr)"
    finished = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert "schedule" in finished.stdout
    assert not {"numpy", "pydantic", "sqlalchemy", "torch", "spacy"} & set(finished.stderr.split())
