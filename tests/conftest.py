import os

import pytest
from hypothesis import settings

from tests.tiny import save_tiny_bert

pytest_plugins = ["tests.databases", "tests.demos", "tests.open_databases"]

# Test processes run side by side, and the models are too small to gain from threads.
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ.pop("AUDIT_DATABASE", None)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def annotator():
    from audit.models.language import Annotator

    return Annotator()


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory):
    return save_tiny_bert(tmp_path_factory.mktemp("tiny-bert"))
