import json

import pytest
from sqlalchemy import inspect

from audit.store.database import open_database
from audit.store.outcomes import save_outcomes
from audit.store.queries import run_query
from audit.store.results import save_analysis
from audit.store.runs import claim_run
from tests import records
from tests.stored import add_every_entry, rows

PROMISED = {
    "v_runs": "run_id audit kind status started_at window_start window_end population sampled explained "
    "skipped failed",
    "v_explanations": "run_id explanation_id prediction_id predicted_at model_version text label probability "
    "word_count status reason",
    "v_perturbations": "run_id explanation_id feature_id method name k is_pair kind word_count p_original "
    "p_perturbed label_after npir fis is_best",
    "v_feature_words": "feature_id position char_start char_end word lemma replacement",
    "v_terms": "run_id model_version basis label lemma gai gri documents",
    "v_findings": "run_id finding_id model_version baseline_version kind subject label status severity "
    "effect ci_low ci_high q_value n",
    "v_swaps": "run_id model_version prediction_id term replacement label probability",
    "v_case_studies": "run_id prediction_id model_version fact foil edited_text p_foil_before p_foil_after "
    "verified",
}
BY_THE_CLOCK = "started_at finished_at recorded_at responded_at signed_at written_at erased_at placed_at"
BY_THE_CLOCK += " released_at updated_at hash"


def test_scripts_find_the_columns_that_they_rely_on(db):
    for view, columns in PROMISED.items():
        assert rows(db, f"SELECT {', '.join(columns.split())} FROM {view}") == []


def test_every_view_gives_the_same_columns_and_rows_on_both_databases(tmp_path, postgres_server):
    def contents(url):
        with open_database(url, create=True) as db:
            add_every_entry(db)
            found = {}
            for view in inspect(db.engine).get_view_names():
                with run_query(db, f"SELECT * FROM {view}", 30) as (header, values):
                    kept = [index for index, name in enumerate(header) if name not in BY_THE_CLOCK.split()]
                    found[view] = header, sorted(json.dumps([row[index] for index in kept]) for row in values)
            return found

    on_sqlite = contents(f"sqlite:///{tmp_path / 'audit.db'}")
    assert on_sqlite == contents(postgres_server.new_database())
    assert [view for view, (_, values) in on_sqlite.items() if not values] == []


def test_plain_sql_reaches_each_perturbations_words_and_all_its_probabilities(db):
    long = records.prediction("long", "Très good 서비스, not awful, great. " * 5 + "Lovely.")
    save_outcomes(db, claim_run(db, records.spec(), records.sample([long])).lease, records.explain([long]))
    [outcome] = records.explain([long])
    [explanation] = outcome.explanations
    numbered = list(enumerate(explanation.perturbations, start=1))

    words = """SELECT w.feature_id, w.position, substr(e.text, w.char_start + 1, w.char_end - w.char_start),
        w.replacement FROM v_feature_words w JOIN v_perturbations p ON p.feature_id = w.feature_id
        JOIN v_explanations e ON e.explanation_id = p.explanation_id ORDER BY 1, 2"""
    assert rows(db, words) == [
        (feature_id, position, outcome.document.words[position].text, each.replacements.get(position))
        for feature_id, each in numbered
        for position in each.feature.positions
    ]
    stored = rows(db, "SELECT probability FROM v_perturbation_probabilities ORDER BY feature_id, label")
    scored = [probability for _, each in numbered for probability in each.probabilities]
    assert [probability for (probability,) in stored] == pytest.approx(scored, rel=5e-9, abs=0)
    labels = rows(db, "SELECT p_perturbed, label_after FROM v_perturbations ORDER BY feature_id")
    assert labels == [(each.p_perturbed, each.label_after) for _, each in numbered]
    assert len({label for _, label in labels}) == 2
    best = explanation.best
    assert rows(db, "SELECT npir, fis FROM v_perturbations WHERE is_best") == [(best.npir, best.fis)]
    assert rows(db, "SELECT position FROM v_best_words ORDER BY 1") == [
        (at,) for at in best.feature.positions
    ]


def test_a_swapped_text_of_a_two_class_model_is_one_row_whichever_way_the_terms_lean(db):
    lease = claim_run(db, records.spec(), records.sample()).lease
    findings = [records.finding("old", "not_confirmed", label="positive", effect=0.4), records.finding()]
    save_analysis(db, lease, (), findings, records.SWAPS)
    assert sorted(rows(db, "SELECT prediction_id, label, probability, in_test FROM v_swaps")) == sorted(
        (each.prediction_id, "negative", each.probabilities[0], each.in_test) for each in records.SWAPS
    )


def test_a_rejected_row_is_listed_as_skipped_with_its_line(filled):
    assert rows(filled, "SELECT prediction_id, reason FROM v_explanations WHERE status = 'skipped'") == [
        ("blank", "log.csv, line 7: The text is empty.")
    ]
