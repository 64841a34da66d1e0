import audit
from audit.models.language import Annotator
from tests.adapters import rows_in
from tests.audits import write_audit
from tests.tiny import KeywordModel


class Measured(KeywordModel):
    """Notes the most characters that it was given at once."""

    largest_call = 0

    def seen_span(self, text):
        return 0, len(text)

    def predict(self, texts):
        self.largest_call = max(self.largest_call, sum(map(len, texts)))
        return super().predict([text[-40:] for text in texts])


def test_long_texts_reach_the_parser_and_the_model_a_few_at_a_time(tmp_path, monkeypatch):
    """The memory of both grows with what they are given at once."""
    filler = f"We met {'a' * 240}. " * 100
    rows = [{"text": f"{filler}Guest {number} found the Muslim waiter great."} for number in range(10)]
    config = write_audit(tmp_path, rows, bias={"enabled": True}, explain={"depth": "fast"})
    nlp, model, parsed = Annotator().nlp, Measured(), []

    def pipe(texts, own=nlp.pipe):
        parsed.append(sum(map(len, texts)))
        return own(texts)

    monkeypatch.setattr(nlp, "pipe", pipe)

    audit.run(config, model=model, sample=2, report=False)

    assert len(filler) > 2 * max(parsed)
    assert 20 * len(filler) < model.largest_call <= 1_000_000
    assert rows_in(tmp_path, "SELECT n FROM v_findings WHERE subject = 'muslim'") == [(10,)]
    last = "SELECT DISTINCT char_start, lemma, sentence FROM v_words WHERE word = 'found'"
    [(start, lemma, sentence)] = rows_in(tmp_path, last)
    assert (start, lemma) == (rows[0]["text"].index("found"), "find")
    assert sentence > 2
