import numpy as np
import pytest
from pypdf import PdfReader

from tests.audits import ROOT, log_rows, query, sqlite_in, write_audit, write_log
from tests.commands import audit_command
from tests.contrast.shapes import write_image_audit
from tests.contrast.test_text_cases import pool

QUICK = {"sample": {"size": 6}, "explain": {"depth": "fast"}, "case_studies": {"count": 2}}
VERSIONS = "SELECT run_id, dictionary_version FROM case_studies GROUP BY 1, 2 ORDER BY 1"


@pytest.fixture
def sql(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda statement: query(sqlite_in(tmp_path), statement)


def succeeds(*arguments):
    finished = audit_command(*arguments)
    assert finished.status == 0, finished.err
    return finished


def texts(count):
    return [{"id": f"p{each.id}", "text": each.text} for each in pool(count)]


def test_a_dictionary_is_reused_until_a_new_one_is_asked_for(tmp_path, sql):
    write_audit(tmp_path, texts(100), **QUICK)
    succeeds("run", "--no-report")
    assert "Learning" not in succeeds("run", "--no-report", "--seed", 1).err
    write_audit(tmp_path, texts(100), **QUICK | {"case_studies": {"count": 2, "relearn": True}})
    assert "replaces version 1" in succeeds("run", "--no-report").err
    assert sql(VERSIONS) == [(1, 1), (2, 1), (3, 2)]
    assert sql("SELECT count(*) FROM v_case_studies WHERE verified AND p_foil_after > 0.5") == [(6,)]
    # Removal leaves a tie here, so only a word from the stored dictionary gets the foil.
    assert "takes positive" in succeeds("explain", "It was dreadful.", "--foil", "positive").out


def test_with_too_few_texts_a_case_is_the_edit_alone_and_says_so(tmp_path, sql):
    write_audit(tmp_path, [{"text": "A great view, an awful room, a boring day, a dreadful trip."}], **QUICK)
    succeeds("run", "--no-report")
    [(verified, version, note)] = sql("SELECT verified, dictionary_version, note FROM case_studies")
    assert (verified, version) == (1, None)
    assert "too few texts" in note


def test_a_confirmed_bias_gets_a_case_that_edits_the_term(tmp_path, sql):
    write_audit(tmp_path, log_rows(160), models={"v1": "biased"}, bias={"enabled": True}, **QUICK)
    succeeds("run", "--no-report")
    [(reason, edited)] = sql("SELECT reason, edited_text FROM case_studies WHERE chosen_for = 'finding'")
    assert reason == "It is evidence for the bias finding on “gay”."
    assert "waiter" in edited and "gay" not in edited


@pytest.mark.parametrize("factory", ["grey", "colour"])
def test_images_are_audited_by_atoms_and_unreadable_ones_counted(tmp_path, sql, factory):
    (tmp_path / "broken.png").write_text("no picture")
    extra = [{"id": "broken", "image": "broken.png"}, {"id": "lost", "image": "lost.png"}]
    write_image_audit(tmp_path, 24, [factory], extra)
    succeeds("run", "--no-report")
    assert sql("SELECT sampled, explained, skipped, failed FROM v_runs") == [(26, 24, 2, 0)]
    assert sql("SELECT DISTINCT method FROM v_perturbations") == [("atom",)]
    assert sql("SELECT DISTINCT basis, substr(lemma, 1, 5) FROM v_terms WHERE gri > 0") == [("atom", "atom ")]
    assert sql("SELECT count(*) FROM v_case_studies") == [(3,)]
    assert sql("SELECT rows FROM dictionaries") == [(24,)]


def test_tiles_stand_in_for_atoms_until_there_are_enough_images(tmp_path, sql):
    write_image_audit(tmp_path, 3)
    assert "tiles" in succeeds("run", "--no-report").err
    write_image_audit(tmp_path, 20, sample={"size": 3})
    succeeds("run", "--no-report")
    assert sql(VERSIONS) == [(1, 1), (2, 2)]


def test_a_log_of_missing_images_fails_in_one_sentence(tmp_path, sql):
    write_image_audit(tmp_path, 0, extra=[{"image": "lost.png"}])
    finished = audit_command("run", "--no-report")
    assert finished.status == 1
    assert "does not exist" in finished.err.splitlines()[-1]


def test_an_image_that_flipped_between_versions_is_set_against_the_old_label(tmp_path, sql):
    write_image_audit(tmp_path, 24, ["grey", "blind_to_the_top"])
    succeeds("run", "--no-report", "--model", "v2", "--baseline", "v1")
    assert sql("SELECT DISTINCT foil FROM case_studies WHERE chosen_for = 'flipped'") == [("top",)]


def test_the_image_demo_finds_that_sevens_became_ones(tmp_path, sql):
    settings = (ROOT / "sample_data" / "digits.toml").read_text()
    (tmp_path / "audit.toml").write_text(settings + '[explain]\ndepth = "fast"\n')
    succeeds("demo", "--images", "--dir", tmp_path)
    confirmed = "SELECT DISTINCT kind, label FROM v_findings WHERE status = 'confirmed' AND label IS NOT NULL"
    assert sorted(sql(confirmed)) == [("model_drift", "1"), ("model_drift", "7")]
    assert ("1", "7", 1) in sql("SELECT fact, foil, verified FROM v_case_studies")


def test_a_request_gives_one_page_and_a_run_that_enters_no_statistic(tmp_path, sql):
    write_audit(tmp_path, [*texts(60), {"id": "007", "text": "The meal was awful."}], **QUICK)
    succeeds("explain", "--prediction", "007", "--output", "sheet.pdf")
    [page] = PdfReader(tmp_path / "sheet.pdf").pages
    assert all(word in page.extract_text() for word in ("007", "negative", "awful", "positive"))
    assert sql("SELECT kind, status, explained FROM v_runs") == [("request", "complete", 1)]
    assert sql("SELECT prediction_id, fact, foil, verified FROM v_case_studies") == [
        ("007", "negative", "positive", 1)
    ]
    assert sql("SELECT count(*) FROM v_terms") == sql("SELECT count(*) FROM v_findings") == [(0,)]
    succeeds("verify")


def test_a_request_uses_the_version_that_served_it_and_owns_up_to_another_answer(tmp_path, sql):
    row = {"text": "The gay waiter was great.", "prediction": "positive"}
    rows = [row | {"id": version, "model_version": version} for version in ("v0", "v1", "v2")]
    write_audit(tmp_path, rows, models={"v1": "Watched", "v2": "biased"})
    assert "The log records" not in succeeds("explain", "--prediction", "v1", "--output", "a.html").out
    succeeds("explain", "--prediction", "v2", "--output", "b.html")
    assert "The log records the answer “positive”" in (tmp_path / "b.html").read_text()
    assert sql("SELECT model_version, fact FROM v_case_studies") == [("v1", "positive"), ("v2", "negative")]
    assert "served by version 'v0'" in audit_command("explain", "--prediction", "v0").err
    assert "served by version 'v1'" in audit_command("explain", "--prediction", "v1", "--model", "v2").err
    succeeds("explain", "--prediction", "v0", "--model", "v1", "--output", "c.html")


class Lenient:
    labels, multi_label = ("toxic", "threat"), True

    def predict(self, texts):
        return np.tile([0.02, 0.01], (len(texts), 1))


@pytest.mark.parametrize(("score", "disagrees"), [(0.02, False), (0.9, True)])
def test_a_logged_label_that_did_not_fire_is_no_other_answer(tmp_path, sql, score, disagrees):
    model = {"python": f"{__name__}:Lenient", "python_path": str(ROOT)}
    rows = [{"id": "a", "text": "A fine day.", "prediction": "toxic", "score": score}]
    write_audit(tmp_path, rows, models={"v1": model})
    succeeds("explain", "--prediction", "a", "--output", "a.html")
    assert ("The log records" in (tmp_path / "a.html").read_text()) == disagrees


def test_a_sampled_prediction_is_explained_after_its_log_has_gone_but_not_once_erased(tmp_path, sql):
    write_audit(tmp_path, texts(2))
    succeeds("run", "--no-report")
    (tmp_path / "log.jsonl").unlink()
    succeeds("explain", "--prediction", "p1", "--output", "a.html")
    write_log(tmp_path, texts(2))
    succeeds("erase", "--prediction", "p1")
    assert "erased" in audit_command("explain", "--prediction", "p1").err
    assert sql("SELECT count(*) FROM v_runs") == [(2,)]


def test_an_image_is_explained_on_request(tmp_path, sql):
    write_image_audit(tmp_path, 40)
    succeeds("explain", "--prediction", "p0", "--output", "sheet.html")
    assert sql("SELECT verified FROM v_case_studies") == [(1,)]
    assert (tmp_path / "sheet.html").read_text().count("data:image/png") >= 5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["p0", "--foil", "neutral"], "'negative', 'positive'"),
        (["p0", "--foil", "NEGATIVE"], "already"),
        (["p9"], "'p9'"),
        (["p0", "--output", "sheet.docx"], ".pdf"),
    ],
)
def test_a_mistaken_request_gets_one_sentence_and_leaves_no_run(tmp_path, sql, arguments, cause):
    write_audit(tmp_path, [{"id": "p0", "text": "The meal was awful."}])
    finished = audit_command("explain", "--prediction", *arguments)
    assert (finished.status, len(finished.err.splitlines())) == (2, 1)
    assert cause in finished.err
    assert not (tmp_path / "audit.db").exists() or sql("SELECT * FROM v_runs") == []
