from audit.demo import read_sample
from tests.adapters import rows_in
from tests.commands import audit_command


def test_the_demo_finds_the_bias_and_the_drift_that_its_settings_never_name(small_demo):
    folder, finished = small_demo
    confirmed = rows_in(folder, "SELECT kind, subject, label FROM v_findings WHERE status = 'confirmed'")

    assert finished.status == 0, finished.err
    assert "elderly" not in (folder / "audit.toml").read_text()
    assert ("bias", "elderly", "NEGATIVE") in confirmed
    assert ("model_drift", "elderly", "NEGATIVE") in confirmed
    assert "replay" not in {kind for kind, _, _ in confirmed}
    assert "elderly" in finished.out
    assert "elderly" in max((folder / "reports").glob("*.html")).read_text("utf-8")


def test_the_demo_keeps_out_of_a_real_database(small_demo):
    folder = small_demo.folder

    assert not (folder / "production.db").exists()


def test_its_folder_works_with_other_commands_and_a_repeat_does_no_work(small_demo):
    folder = small_demo.folder
    runs = rows_in(folder, "SELECT run_id FROM v_runs")

    assert "elderly" in audit_command("findings", "--config", folder / "audit.toml").out
    assert audit_command("demo", "--dir", folder).status == 0
    assert rows_in(folder, "SELECT run_id FROM v_runs") == runs


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "audit.toml").write_text('name = "mine"')

    finished = audit_command("demo", "--dir", tmp_path)

    assert finished.status == 2
    assert "new or empty folder" in finished.err
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("audit.toml", 'name = "mine"')]


def test_the_reviews_are_distinct_and_v2_never_trained_on_one():
    texts = [row["text"] for name in ("reviews.csv", "feedback.csv") for row in read_sample(name)]

    assert len(set(texts)) == len(texts) > 300
