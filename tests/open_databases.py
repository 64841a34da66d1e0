import pytest

from audit.store.database import open_database
from tests.records import add_full_run


@pytest.fixture
def db(database_url):
    with open_database(database_url, create=True) as database:
        yield database


@pytest.fixture
def filled(db):
    """The database with one complete run."""
    add_full_run(db)
    return db
