"""The views of format 1: the public face of the database, alike on SQLite and PostgreSQL."""

from collections.abc import Iterator

_PERTURBED = """
    FROM perturbations p
    JOIN explanations e ON e.explanation_id = p.explanation_id
    JOIN outcomes o ON o.outcome_id = e.outcome_id
    JOIN inputs i ON i.input_id = o.input_id"""
_KIND = "CASE WHEN p.is_substitution THEN 'substitution' ELSE 'removal' END AS kind"
_SAME_TEST = """{0}.kind = f.kind AND {0}.measure = f.measure AND {0}.subject = f.subject
        AND COALESCE({0}.label, '') = COALESCE(f.label, '')
        AND (f.kind NOT IN ('model_drift', 'replay') OR ({0}.model_version = f.model_version
            AND COALESCE({0}.baseline_version, '') = COALESCE(f.baseline_version, '')))"""


def create_statements(dialect: str) -> Iterator[str]:
    sqlite = dialect == "sqlite"
    code_of = "unicode" if sqlite else "ascii"
    now = "strftime('%Y-%m-%d %H:%M:%f', 'now')" if sqlite else "(now() AT TIME ZONE 'UTC')"

    def probability(owner: str) -> str:
        if sqlite:
            return f"json_extract({owner}.probabilities, '$[' || l.output || ']') * 1.0"
        return f"({owner}.probabilities::json ->> l.output)::double precision"

    def counted(condition: str) -> str:
        return f"(SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled'{condition})"

    swapped = f"""
    SELECT i.run_id, s.model_version, i.prediction_id, t.term, n.term AS replacement, l.label,
        {probability("s")} AS probability, s.in_test
    FROM swaps s
    JOIN inputs i ON i.input_id = s.input_id
    JOIN swap_terms t ON t.swap_term_id = s.term_id
    JOIN swap_terms n ON n.swap_term_id = s.replacement_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = s.model_version"""
    views = {
        "v_runs": f"""
    SELECT r.run_id, r.audit, r.kind, r.status, r.started_at, r.window_start, r.window_end, r.population,
        {counted("")} AS sampled,
        {counted(" AND i.status = 'explained'")} AS explained,
        {counted(" AND i.status = 'skipped'")} + r.rejected AS skipped,
        {counted(" AND i.status = 'failed'")} AS failed,
        {counted(" AND i.prediction_id IS NULL")} AS erased,
        r.rejected, r.duplicates, r.finished_at, r.reason, r.model_version, r.baseline_version,
        r.previous_run_id, r.observed_start, r.observed_end, r.source, r.seed, r.depth, r.settings,
        r.libraries,
        CASE WHEN (SELECT i.is_image FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' LIMIT 1)
            THEN 'image' ELSE 'text' END AS modality
    FROM runs r""",
        "v_models": """
    SELECT run_id, version AS model_version, kind, source, fingerprint, multi_label, activation, engine,
        max_length
    FROM models""",
        "v_predictions": """
    SELECT run_id, input_id, prediction_id, predicted_at, subject, text, status, weight,
        model_version AS logged_version, label AS logged_label, score AS logged_score, truth
    FROM inputs WHERE role = 'sampled'""",
        "v_inputs": "SELECT run_id, input_id, role, prediction_id, predicted_at, subject, text FROM inputs",
        "v_segments": """
    SELECT i.run_id, i.input_id, i.prediction_id, s.segment, s.value
    FROM segments s JOIN inputs i ON i.input_id = s.input_id WHERE i.role = 'sampled'""",
        "v_traffic": """
    SELECT run_id, segment, value, model_version AS logged_version, label AS logged_label, truth,
        "rows" AS predictions
    FROM tallies""",
        "v_explanations": """
    SELECT i.run_id, e.explanation_id, i.prediction_id, i.predicted_at, o.model_version, i.text, e.label,
        e.probability, o.word_count, o.status,
        COALESCE(i.file || ', line ' || i.line || ': ', '') || o.reason AS reason,
        i.input_id, i.weight, o.seen_start, o.seen_end, e.best_k, e.best_feature_id
    FROM inputs i
    JOIN outcomes o ON o.input_id = i.input_id
    LEFT JOIN explanations e ON e.outcome_id = o.outcome_id""",
        "v_probabilities": f"""
    SELECT i.run_id, i.input_id, i.prediction_id, o.model_version, l.label, {probability("o")} AS probability
    FROM inputs i
    JOIN outcomes o ON o.input_id = i.input_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = o.model_version
    WHERE o.probabilities IS NOT NULL""",
        "v_words": """
    SELECT i.run_id, e.explanation_id, w.position, w.char_start, w.char_end, w.word, w.lemma, w.pos,
        w.sentence, w.entity
    FROM words w
    JOIN explanations e ON e.outcome_id = w.outcome_id
    JOIN outcomes o ON o.outcome_id = w.outcome_id
    JOIN inputs i ON i.input_id = o.input_id""",
        "v_perturbations": f"""
    SELECT i.run_id, p.explanation_id, p.feature_id, p.method, p.name, p.k, p.is_pair, {_KIND}, p.word_count,
        e.probability AS p_original, p.p_perturbed, COALESCE(p.label_after, e.label) AS label_after,
        p.npir, p.fis,
        p.feature_id = e.best_feature_id AS is_best, p.is_leading, i.prediction_id, o.model_version, e.label
    {_PERTURBED}""",
        "v_perturbation_probabilities": f"""
    SELECT i.run_id, p.explanation_id, p.feature_id, l.label,
        COALESCE({probability("p")}, p.p_perturbed) AS probability
    {_PERTURBED}
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = o.model_version""",
        # With one join fewer: PostgreSQL reorders only eight tables, and this view is always joined.
        "v_feature_words": f"""
    SELECT p.feature_id, w.position, w.char_start, w.char_end, w.word, w.lemma,
        (SELECT r.replacement FROM replacements r
            WHERE r.feature_id = p.feature_id AND r.position = w.position) AS replacement
    FROM perturbations p
    JOIN explanations e ON e.explanation_id = p.explanation_id
    JOIN words w ON w.outcome_id = e.outcome_id
    WHERE {_holds_word(code_of)}""",
        "v_best_words": f"""
    SELECT i.run_id, e.explanation_id, i.prediction_id, o.model_version, e.label, p.feature_id, p.method,
        p.npir, p.word_count, w.position, w.word, w.lemma
    FROM words w
    JOIN explanations e ON e.outcome_id = w.outcome_id
    JOIN perturbations p ON p.feature_id = e.best_feature_id
    JOIN outcomes o ON o.outcome_id = w.outcome_id
    JOIN inputs i ON i.input_id = o.input_id
    WHERE {_holds_word(code_of)}""",
        "v_terms": """
    SELECT run_id, model_version, basis, label, lemma, gai, gri, documents, gai_low, gai_high, gri_low,
        gri_high, suspect
    FROM term_scores WHERE lemma IS NOT NULL""",
        "v_findings": """
    SELECT run_id, finding_id, model_version, baseline_version, kind, subject, label, status, severity,
        effect, ci_low, ci_high, q_value, n, measure, p_value, reference, observed,
        observed_low, observed_high, "grouping" AS group_name, flipped_share, borrowed, gai, gri, note
    FROM findings""",
        "v_confirmed_findings": f"""
    SELECT f.run_id, f.finding_id, r.audit, f.model_version, f.kind, f.measure, f.subject, f.label,
        f.severity, f.effect,
        CASE WHEN EXISTS (
            SELECT 1 FROM findings b
            WHERE b.run_id = r.previous_run_id AND b.status = 'confirmed' AND {_SAME_TEST.format("b")}
        ) THEN 'recurring' ELSE 'new' END AS trend,
        a.action AS response, a.responder, a.expires_at,
        COALESCE(a.action = 'accepted' AND (a.expires_at IS NULL OR a.expires_at > {now}), FALSE)
            AS is_accepted
    FROM findings f
    JOIN runs r ON r.run_id = f.run_id
    LEFT JOIN responses a ON a.entry_id = (
        SELECT max(c.entry_id) FROM responses c
        JOIN findings g ON g.finding_id = c.finding_id
        JOIN runs u ON u.run_id = g.run_id
        WHERE u.audit = r.audit AND (g.finding_id = f.finding_id OR {_SAME_TEST.format("g")})
    )
    WHERE f.status = 'confirmed'""",
        "v_examples": """
    SELECT x.run_id, x.finding_id, i.prediction_id, COALESCE(x.text_before, i.text) AS text_before,
        COALESCE(x.text_after, i.text) AS text_after, x.label_before, x.label_after, x.p_before, x.p_after
    FROM examples x JOIN inputs i ON i.input_id = x.input_id
    WHERE NOT EXISTS (
        SELECT 1 FROM erased_rows d WHERE d.table_name = 'examples' AND d.row_id = x.example_id
    )""",
        "v_swaps": f"{swapped} WHERE l.is_bias_tested",
        "v_swap_probabilities": swapped,
        "v_case_studies": """
    SELECT c.run_id, i.prediction_id, c.model_version, c.fact, c.foil, c.edited_text, c.p_foil_before,
        c.p_foil_after, c.verified, i.text, c.p_fact_before, c.p_fact_after, c.chosen_for,
        c.dictionary_version, c.note
    FROM case_studies c JOIN inputs i ON i.input_id = c.input_id""",
        "v_notices": "SELECT run_id, notice FROM notices",
        "v_windows": """
    SELECT audit, window_start, window_end, status, run_id, attempts, reason, updated_at FROM windows""",
        "v_ledger": "SELECT entry_id, kind, recorded_at, run_id, hash FROM ledger",
        "v_responses": """
    SELECT l.run_id, a.finding_id, a.action AS response, a.responder, a.reason, l.recorded_at AS responded_at,
        a.expires_at
    FROM responses a JOIN ledger l ON l.entry_id = a.entry_id""",
        "v_sign_offs": """
    SELECT l.run_id, s.signer, s.role, s.note, s.certificate, l.recorded_at AS signed_at
    FROM sign_offs s JOIN ledger l ON l.entry_id = s.entry_id""",
        "v_reports": """
    SELECT l.run_id, f.path, f.format, f.sha256, l.recorded_at AS written_at
    FROM reports f JOIN ledger l ON l.entry_id = f.entry_id""",
        "v_erasures": """
    SELECT d.entry_id, d.cause, d.audit, d.predictions, d.cutoff, l.recorded_at AS erased_at
    FROM erasures d JOIN ledger l ON l.entry_id = d.entry_id""",
        "v_holds": """
    SELECT h.entry_id AS hold_id, h.audit, h.placed_by, h.reason, l.recorded_at AS placed_at,
        n.placed_by AS released_by, m.recorded_at AS released_at
    FROM holds h
    JOIN ledger l ON l.entry_id = h.entry_id
    LEFT JOIN holds n ON n.releases = h.entry_id
    LEFT JOIN ledger m ON m.entry_id = n.entry_id
    WHERE h.releases IS NULL""",
    }
    return (f"CREATE VIEW {name} AS {query}" for name, query in views.items())


def _holds_word(code_of: str) -> str:
    """Reads one bit of the mask that `audit.store.positions` packs."""
    code = f"{code_of}(substr(p.positions, w.position / 6 + 1, 1) || '0')"  # the mask ends with its last word
    return f"((({code} - 48) >> (w.position % 6)) & 1) = 1"
