"""`small_demo`: the demo with a small first model in place of DistilBERT, so that it needs no download."""

import re
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.commands import Finished, audit_command

_SMALLER = {'"distilbert/.*"': '"models/v1"', r"size = \d+": "size = 24", r"count = \d+": "count = 1"}


class Demo(NamedTuple):
    folder: Path
    finished: Finished


@pytest.fixture(scope="session")
def small_demo(tmp_path_factory):
    from audit.demo import read_sample
    from benchmarks.training import train_transformer

    folder = tmp_path_factory.mktemp("demo")
    train_transformer(read_sample("reviews.csv"), folder / "models" / "v1", epochs=8)
    settings = files("audit.sample_data").joinpath("audit.toml").read_text("utf-8")
    for pattern, smaller in _SMALLER.items():
        settings = re.sub(pattern, smaller, settings)
    (folder / "audit.toml").write_text(settings, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("audit.demo._EPOCHS", 15)  # it is slower to learn than DistilBERT
        patch.setenv("AUDIT_DATABASE", f"sqlite:///{folder / 'production.db'}")
        return Demo(folder, audit_command("demo", "--dir", folder))
