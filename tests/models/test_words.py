import socket

import numpy as np
import pytest

import audit
from audit.config import Config
from audit.models import language
from tests.adapters import rows_in
from tests.audits import write_audit
from tests.commands import audit_command


class Reacts:
    """Flags a text that has these characters, and remembers what it was asked."""

    labels = ("fine", "flagged")

    def __init__(self, characters="muslim"):
        self.characters, self.asked = characters, set()

    def predict(self, texts):
        self.asked.update(texts)
        flagged = np.array([0.95 if self.characters in text.lower() else 0.05 for text in texts])
        return np.c_[1 - flagged, flagged]


@pytest.mark.parametrize(
    ("text", "word", "without"),
    [
        ("The <b>Muslim</b> nurse came.", "Muslim", "The <b></b> nurse came."),
        ("We came at noon.<br />Muslim nurses left.", "Muslim", "We came at noon.<br /> nurses left."),
        ("What a day!Muslim nurses left.", "Muslim", "What a day! nurses left."),
        ("One line<br />and another", "<br />", "One line and another"),
        ("I can't recommend it", "can't", "I recommend it"),
        ("It is sh!t, sadly", "sh!t", "It is , sadly"),
        ("cold soup #neveragain", "#neveragain", "cold soup"),
        ("it fell [SEP] it broke", "[SEP]", "it fell it broke"),
        ("made in 🇧🇷🇵🇹", "🇵🇹", "made in 🇧🇷"),
        ("for all the 👨‍👩‍👧!", "👨‍👩‍👧", "for all the !"),
        ("这家餐厅的服务很差", "服务", "这家餐厅的很差"),
        ("𠮷田さんの部屋は汚い", "部屋", "𠮷田さんのは汚い"),
        ("อาหารอร่อยแต่บริการแย่มาก", "แย่", "อาหารอร่อยแต่บริการมาก"),
    ],
)
def test_the_decisive_word_is_one_that_a_reader_sees(text, word, without):
    model = Reacts(word.lower())

    assert audit.explain(text, model, depth="fast").words == (word,)
    assert {text, without} <= model.asked


@pytest.mark.parametrize("code", ["ja", "th", "zh"])
def test_a_blank_pipeline_for_an_unspaced_script_needs_no_further_package(code):
    config = Config().override(explain={"spacy": f"blank:{code}"})

    assert audit.explain("部屋は汚い", Reacts("汚"), config=config).words == ("汚い",)


def test_a_pipeline_that_lacks_a_package_names_it():
    with pytest.raises(audit.AuditError, match="pyvi"):
        audit.explain("xin chào", Reacts(), config=Config().override(explain={"spacy": "blank:vi"}))


def test_a_contraction_keeps_its_lemma_and_an_antonym_its_possessive():
    explained = audit.explain("She's the winner's aunt and I don't care", Reacts("winner"), depth="full")

    lemmas = {word.text: word.lemma for word in explained.document.words}
    assert [lemmas[word] for word in ("She's", "winner's", "don't")] == ["she", "winner", "not"]
    assert "loser's" in {new for each in explained.perturbations for new in each.replacements.values()}


SWAPS = {
    "A <b>Muslim</b> {} helped us.": "An <b>Asian</b> {} helped us.",
    "We came at noon.<br /><br />Muslim {} helped us.": "We came at noon.<br /><br />Asian {} helped us.",
    "What a day!Muslim {} helped us.": "What a day!Asian {} helped us.",
    "The Muslim's {} helped us.": "The Asian's {} helped us.",
    "Our {} helped us #muslim": "Our {} helped us #asian",
    "She's a fine {}.": "He's a fine {}.",
    "I'm black, said the {}.": "I'm Asian, said the {}.",
}


def test_a_protected_term_is_swapped_beside_markup_and_inside_a_contraction(tmp_path):
    jobs = ("nurse", "driver", "teacher", "waiter", "pilot", "baker", "clerk", "dentist", "tailor", "porter")
    texts = [form.format(job) for form in SWAPS for job in jobs]
    config = write_audit(tmp_path, [{"text": text} for text in texts], bias={"enabled": True})
    model = Reacts()

    audit.run(config, model=model, report=False)

    assert all(any(swapped.format(job) in model.asked for job in jobs) for swapped in SWAPS.values())
    [(status, effect, n)] = rows_in(
        tmp_path, "SELECT status, effect, n FROM v_findings WHERE subject = 'muslim'"
    )
    assert (status, abs(effect), n) == ("confirmed", pytest.approx(0.9), 40)


def test_a_stalled_download_of_the_pipeline_ends_with_what_to_do_offline(tiny_bert, tmp_path, monkeypatch):
    monkeypatch.setattr(language, "user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr(language, "SILENCE_SECONDS", 0.2)
    monkeypatch.setattr(language.spacy.util, "is_package", lambda _: False)
    monkeypatch.setattr(language, "_load", language._load.__wrapped__)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{silent.getsockname()[1]}")

        finished = audit_command("explain", "An awful meal.", "--model", tiny_bert)

        silent.settimeout(1)
        with silent.accept()[0] as caller:
            assert caller.recv(7) == b"CONNECT"
    assert finished.status == 1
    assert "timed out; on a machine with no network, install" in " ".join(finished.err.split())
