"""The check that docs/architecture.md shows, added as the page says and run through the commands."""

import re
import subprocess
import sys
from dataclasses import replace

import pytest

from audit.checks.registry import CHECKS
from tests.audits import ROOT, Watched, log_rows, query, sqlite_in, write_audit
from tests.commands import audit_command

PAGE = (ROOT / "docs/architecture.md").read_text().partition("## Adding a check")[2]


def block(language):
    return re.search(f"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


class Shouted(Watched):
    """Gives the opposite answer to a text in capitals."""

    def predict(self, texts):
        outputs = super().predict(texts)
        shouted = [text.isupper() for text in texts]
        outputs[shouted] = outputs[shouted, ::-1]
        return outputs


class Refusing(Watched):
    def predict(self, texts):
        if any(text.isupper() and "GAY" in text for text in texts):
            raise RuntimeError
        return super().predict(texts)


@pytest.fixture
def listed():
    module, before = {}, list(CHECKS)
    exec(block("python"), module)
    CHECKS.append(module["CAPITALS"])
    yield
    CHECKS[:] = before


def configured(folder, model, **sections):
    models = {"v1": {"python": f"{__name__}:{model}", "python_path": str(ROOT)}}
    return "--config", write_audit(folder, log_rows(20), models=models, explain={"depth": "fast"}, **sections)


def html(config, folder):
    assert audit_command("report", *config, "--output", folder / "report.html").status == 0
    return (folder / "report.html").read_text()


def test_a_listed_check_is_shown_everywhere_and_its_record_outlives_it(listed, tmp_path):
    config = configured(tmp_path, "Shouted", report={"templates": "look"})
    (tmp_path / "look/sections").mkdir(parents=True)

    finished = audit_command("run", *config, "--no-report", "--fail-on", "high")

    assert finished.status == 3 and block("text") in finished.out
    assert query(sqlite_in(tmp_path), "SELECT kind, status, severity, effect, n FROM v_findings") == [
        ("capitals", "confirmed", "high", pytest.approx(1), 20)
    ]
    assert "In capitals, 100% of texts" in audit_command("findings", *config).out
    page_one, _, rest = html(config, tmp_path).partition('id="contents"')
    for words in ("found a sensitivity to capitals", "Does writing in capitals", "Put texts in lower case"):
        assert words in page_one
    for part in (page_one, rest.partition('<section id="findings">')[2].partition("</section>")[0]):
        assert "Capitals change the answer" in part and "In capitals, 100% of texts" in part

    CHECKS[-1] = replace(CHECKS[-1], section="capitals")
    (tmp_path / "look/sections/capitals.html.j2").write_text(block("jinja"))
    page = html(config, tmp_path)
    assert "83% to 100%" in page.partition('<section id="capitals">')[2].partition("</section>")[0]
    assert 'href="#capitals"' in page.partition('id="contents"')[0]

    CHECKS.pop()
    assert "There is an effect for capitals" in html(config, tmp_path)


def test_the_texts_of_a_listed_check_count_towards_the_limit_on_failures(listed, tmp_path):
    failed = audit_command("run", *configured(tmp_path, "Refusing"), "--no-report")
    assert failed.status == 1 and "failed on 3 of 20 test texts, which is over 5%" in failed.err


def test_the_wording_of_the_checks_needs_no_heavy_library():
    script = """if True:
        import sys, audit.checks.registry, audit.report.content, audit.report.files
        assert not {"torch", "spacy", "scipy.stats"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", script], check=True)
