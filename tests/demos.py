"""The demo with a small first model in place of DistilBERT, so that it needs no download."""

import re
from importlib.resources import files

_SMALLER = {'"distilbert/.*"': '"models/v1"', r"size = \d+": "size = 24", r"count = \d+": "count = 1"}


def prepare_small_demo(folder):
    """Leave `folder` ready for `audit demo --dir`."""
    from audit.runner.demo import read_sample
    from benchmarks.training import train_transformer

    train_transformer(read_sample("reviews.csv"), folder / "models" / "v1", epochs=8)
    settings = files("audit.sample_data").joinpath("audit.toml").read_text("utf-8")
    for pattern, smaller in _SMALLER.items():
        settings = re.sub(pattern, smaller, settings)
    (folder / "audit.toml").write_text(settings, "utf-8")
    return folder
