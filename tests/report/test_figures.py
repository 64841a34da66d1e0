"""Each figure in a report equals what the views give."""

import pytest

from audit.domain.phrasing import chance, percent
from audit.report.drivers import GRAMMAR_WORDS
from tests.audits import query, sqlite_in
from tests.reports import report_json, report_text, run_on


@pytest.fixture(scope="module")
def report(audited):
    return report_json(audited)


@pytest.fixture(scope="module")
def text(audited):
    return report_text(audited)


@pytest.fixture
def views(audited):
    return lambda sql: query(sqlite_in(audited), sql)


def test_the_counts_on_page_one_are_the_runs(views, text):
    [(explained, population)] = views("SELECT explained, population FROM v_runs")
    [(confirmed,)] = views("SELECT count(*) FROM v_confirmed_findings")
    assert confirmed > 1
    assert f"Predictions examined {explained} of {population}" in text
    assert f"{confirmed} findings were confirmed" in text


def test_class_shares_are_weighted_back_to_the_traffic(views, report):
    expected = views(
        """SELECT label, count(*), sum(weight) / (SELECT sum(weight) FROM v_predictions), avg(probability)
        FROM v_explanations WHERE model_version = 'v2' GROUP BY label"""
    )
    counts = {each["count"]["label"]: each["count"] for each in report["drivers"]["classes"]}
    for label, *figures in expected:
        shown = [counts[label][key] for key in ("explained", "traffic_share", "mean_probability")]
        assert shown == pytest.approx(figures)
    assert report["trend"][0]["traffic_shares"] == pytest.approx({row[0]: row[2] for row in expected})


def test_the_share_of_texts_that_each_method_moves(views, report):
    expected = views(
        """SELECT method, count(DISTINCT explanation_id),
            count(DISTINCT CASE WHEN npir >= 0.5 AND NOT is_pair THEN explanation_id END),
            count(DISTINCT CASE WHEN npir >= 0.5 THEN explanation_id END)
        FROM v_perturbations WHERE model_version = 'v2' GROUP BY method"""
    )
    keys = ("method", "explanations", "moved_by_single", "moved")
    assert len(expected) == 4
    assert sorted(tuple(each[key] for key in keys) for each in report["methods"]) == sorted(expected)


@pytest.mark.parametrize("score", ["gri", "gai"])
def test_minimal_leads_each_ranking_with_mlwe_beside_it(views, report, text, score):
    for each in report["drivers"]["classes"]:
        [ranking] = [ranking for ranking in each["rankings"] if ranking["score"] == score]
        for basis, terms in (("minimal", ranking["terms"]), ("mlwe", ranking["mlwe"])):
            expected = views(
                f"""SELECT lemma, {score}, documents FROM v_terms
                WHERE model_version = 'v2' AND basis = '{basis}' AND label = '{each["count"]["label"]}'
                    AND documents > 1 AND {score} > 0 AND lemma NOT IN ('.', ',', '!')
                ORDER BY {score} DESC, lemma"""
            )
            expected = [row for row in expected if row[0] not in GRAMMAR_WORDS][: len(terms)]
            assert len(terms) >= 3
            assert [(term["lemma"], term["value"], term["texts"]) for term in terms] == expected
        for term in ranking["terms"]:
            assert (
                f"{term['lemma']}{' ◆' if term['suspect'] else ''} {term['value']:.3f} {term['texts']} "
                in text
            )


def test_a_grammar_word_gets_no_bar_but_is_named_where_the_model_rests_on_it(tmp_path):
    run_on(tmp_path, ["the room", "the night", "not today", "not now", "great"], model="Pedantic")
    [negative, _] = report_json(tmp_path)["drivers"]["classes"]
    assert [term["lemma"] for term in negative["leading"]] == ["not"]
    [(gri,)] = query(sqlite_in(tmp_path), "SELECT gri FROM v_terms WHERE lemma = 'the' AND basis = 'minimal'")
    assert f"Grammar words left out: “the” ({gri:.3f})" in report_text(tmp_path)


def test_the_bias_plot_says_how_many_texts_were_borrowed(report, text):
    finding = report["findings"]["effects"][0]["effects"][0]["entry"]["finding"]
    assert f" {finding['n']} {finding['borrowed']} {percent(finding['flipped_share'])} " in text
    assert "Adapted from prediction" in text


def test_a_suspect_is_marked(text):
    assert "gay ◆" in text
    assert "awful ◆" not in text


def test_a_term_leads_to_texts_whose_marked_words_hold_it(report):
    assert len(report["drivers"]["evidence"]) > 6
    for evidence in report["drivers"]["evidence"]:
        assert len(evidence["examples"]) == min(3, evidence["texts"])
        for example in evidence["examples"] if evidence["lemma"] in ("awful", "great", "gay") else ():
            marked = " ".join(piece["text"] for piece in example["passage"] if piece["mark"] == "key")
            assert evidence["lemma"] in marked.split()


def test_every_test_is_listed_with_its_figures(views, report):
    keys = ("subject", "status", "severity", "effect", "ci_low", "ci_high", "q_value", "n")
    listed = report["findings"]["tests"]
    shown = sorted((each["finding_id"], *(each["finding"][key] for key in keys)) for each in listed)
    assert shown == views(f"SELECT finding_id, {', '.join(keys)} FROM v_findings ORDER BY finding_id")


def test_page_one_tells_the_planted_bias_and_its_arrival(text):
    summary = text[: text.index("What was checked")]
    assert "The audit found bias and drift" in summary
    assert "“gay” pushes answers towards “negative”" in summary
    assert "The new version treats “gay”" in summary


def test_case_studies_show_the_models_real_probabilities(views, text):
    cases = views("SELECT foil, p_foil_before, p_foil_after FROM v_case_studies WHERE verified")
    assert cases
    for foil, before, after in cases:
        assert f"The probability of “{foil}” goes from {chance(before)} to {chance(after)}" in text


def test_a_multi_label_text_counts_under_each_label_that_fires(tmp_path):
    run_on(tmp_path, ["awful and boring", "awful", "awful room", "a room"], model="Flags")
    report = report_json(tmp_path)
    assert sorted(each["prediction_id"] for each in report["decisions"]) == ["p0", "p1", "p2", "p3"]
    counts = [each["count"] for each in report["drivers"]["classes"]]
    shown = {each["label"]: (each["explained"], each["traffic_share"]) for each in counts}
    assert shown == {"awful": (3, 0.75), "boring": (1, 0.25), "not awful": (1, None), "great": (0, 0)}


@pytest.mark.parametrize(
    ("share", "shown"), [(0, "0%"), (0.005, "<1%"), (0.006, "1%"), (0.995, ">99%"), (1, "100%"), (None, "–")]
)
def test_rounding_never_turns_rarely_into_never(share, shown):
    assert percent(share) == shown
