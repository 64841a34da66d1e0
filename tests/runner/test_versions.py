from datetime import UTC, datetime

import pytest

from audit.domain.logs import LoggedVersion, Prediction
from audit.errors import UsageError
from audit.runner.lineup import choose_versions


def served(name, first=None, last=None):
    return LoggedVersion(name, 10, *(day and datetime(2026, 6, day, tzinfo=UTC) for day in (first, last)))


def row(version):
    return Prediction("1", "text", model_version=version)


@pytest.mark.parametrize(
    ("logged", "asked", "audited", "baseline"),
    [
        ([], {}, "v3", None),
        ([served("v2", 1, 30)], {}, "v2", None),
        ([served("v1", 1, 15), served("v2", 15, 30)], {}, "v2", "v1"),
        ([served("v2", 1, 20), served("v1", 12, 30)], {}, "v1", "v2"),
        ([served("v2", 1, 29), served("v1", 2, 30)], {}, "v2", "v1"),
        ([served("v2"), served("v1")], {}, "v2", "v1"),
        ([served("v1", 1, 15), served("v2", 15, 30)], {"model": "v1"}, "v1", None),
        ([served("v1", 1, 15), served("v2", 15, 30)], {"model": "candidate"}, "candidate", "v2"),
        ([served("v2", 1, 30)], {"previous": "v1"}, "v2", "v1"),
        ([served("v2", 1, 30)], {"previous": "v2"}, "v2", None),
        ([served("v2", 1, 30)], {"previous": "removed"}, "v2", None),
        ([served("v1", 1, 30)], {"baseline": "v1"}, "v3", "v1"),
    ],
)
def test_the_newest_version_is_audited_against_the_one_before(logged, asked, audited, baseline):
    versions = choose_versions(["v1", "v2", "v3"], logged, **asked)
    assert (versions.audited, versions.baseline) == (audited, baseline)


def test_rows_of_an_unknown_version_are_skipped_and_named():
    versions = choose_versions(["v1"], [served("v1"), served("v9")])
    assert [versions.is_unknown(row(name)) for name in ("v1", "v9", None)] == [False, True, False]
    assert "'v9' with 10 rows" in versions.notices[0]


def test_a_lone_model_is_taken_to_have_served_every_row():
    versions = choose_versions([], [served("prod-7")], model="folder")
    assert not versions.is_unknown(row("prod-7"))
    assert versions.served_by(row("prod-7")) == "folder"
    assert "taken to have served every row" in versions.notices[0]


def test_nobody_is_presumed_to_have_served_when_two_versions_are_named():
    assert choose_versions([], [], model="new", baseline="old").served_by(row(None)) is None


def test_a_log_of_none_of_several_versions_is_refused():
    with pytest.raises(UsageError, match="No version in the log is configured: 'v3'"):
        choose_versions(["v1", "v2"], [served("v3")])


def test_a_version_is_not_its_own_baseline():
    with pytest.raises(UsageError, match="both"):
        choose_versions(["v1"], [], baseline="v1")
