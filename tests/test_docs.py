"""The manual's commands and queries work, and it describes today's settings."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from pydantic import BaseModel

from audit.config import Config
from audit.config.models import ModelSettings
from tests.commands import audit_command

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
DISTILBERT = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"


def examples(page):
    for language, block in re.findall(r"^```(sh|sql)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S):
        if language == "sql":
            yield ["sql", block]
            continue
        for line in block.replace("\\\n", " ").replace(DISTILBERT, "models/v1").splitlines():
            if line.startswith("audit "):
                yield shlex.split(line, comments=True)[1:]


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name)
def test_commands_and_queries_work_in_the_demos_folder(page, small_demo, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(small_demo.folder, tmp_path / "demo"))
    for arguments in examples(page):
        finished = audit_command(*arguments)
        assert finished.status in ((0, 3) if "--fail-on" in arguments else (0,)), (arguments, finished.err)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_configuration_page_has_every_setting_and_no_other():
    sections = {"Top level": set(), "[models.NAME]": set(ModelSettings.model_fields)}
    for name, value in Config():
        if isinstance(value, BaseModel):
            sections[f"[{name}]"] = set(type(value).model_fields)
        elif name != "models":
            sections["Top level"].add(name)
    parts = re.split(r"^## (.*)$", (ROOT / "docs" / "configuration.md").read_text("utf-8"), flags=re.M)
    documented = {
        heading: set(re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|([^|]*)\|", body, re.M))))
        for heading, body in zip(parts[1::2], parts[2::2], strict=True)
    }
    assert {heading: documented.get(heading) for heading in sections} == sections
