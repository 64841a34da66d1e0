import pytest
from hypothesis import given
from hypothesis import strategies as st

from audit.config import load_config
from audit.domain.cases import Edit
from audit.report import passages
from audit.report.files import attachments, compose_report
from audit.report.masking import Masker
from tests.records import document
from tests.reports import database_in, report_file, run_on

PRIVATE = [
    "jo.bloggs@example.org",
    "jo [at] example.org",
    "jo.bloggs @ example.org",
    "jo at example dot org",
    "+44 (0)20 7946 0958",
    "(555) 010-9999",
    "555.010.9999",
    "4111 1111 1111 1111",
    "4111-1111-1111-1111",
    "GB29 NWBK 6016 1331 9268 19",
    "DE89370400440532013000",
    "٠١٢٣٤٥٦٧٨٩",
]


@pytest.mark.parametrize("private", PRIVATE)
def test_an_address_or_number_is_hidden_whole(private):
    assert Masker().text(f"Use {private}, please") in ("Use [e-mail], please", "Use [number], please")


def test_a_short_number_is_hidden_where_it_is_called_an_account_or_card():
    assert (
        Masker().text("card ending in 4242, account no. 88123, acct AB-88123")
        == "card ending in [number], account no. [number], acct [number]"
    )


@pytest.mark.parametrize(
    "text", ["10/10", "on 2026-01-31", "31.01.2026", "from 1999-2004", "£1,250.50", "me@home", "tea @ 5.30"]
)
def test_ordinary_numbers_stay(text):
    assert Masker().text(text) == text


@pytest.mark.parametrize(
    ("id", "shown"),
    [
        ("order-52263843", "order-52263843"),
        ("1000000007", "1000000007"),
        ("jo@example.org/3", "[e-mail]/3"),
        ("+442079460958", "[number]"),
        ("4111111111111111", "[number]"),
        ("GB29NWBK60161331926819", "[number]"),
    ],
)
def test_an_id_can_be_looked_up_unless_it_is_itself_private(id, shown):
    assert Masker().identifier(id) == shown


@given(st.sampled_from(PRIVATE), st.data())
def test_no_mark_or_edit_uncovers_part_of_what_is_hidden(private, data):
    text = f"Use {private} now"
    words = document(text).words
    positions = data.draw(st.sets(st.integers(0, len(words) - 1)))
    edits = [Edit("removed", words[each].start, words[each].end, "") for each in sorted(positions)]
    for passage in (
        passages.highlighted(document(text), positions, Masker(), 99),
        passages.edited(text, edits, Masker(), 99),
    ):
        assert "".join(piece.text for piece in passage) == Masker().text(text)


@given(st.text(), st.integers(40, 400))
def test_a_passage_keeps_to_its_length(text, limit):
    passage = passages.highlighted(document(text * 30), [], Masker(), limit)
    assert sum(len(piece.text) for piece in passage) <= limit + len(passages.GAP.text)


@pytest.mark.parametrize("limit", range(200, 216, 5))
def test_a_passage_with_no_room_for_every_mark_says_so_and_splits_no_word(limit):
    passage = passages.highlighted(document("a magnificent " * 60), range(1, 120, 2), Masker(), limit)
    assert set(passages.marked_words(passage)) == {"magnificent"}
    assert passage[-1] == passages.MARKED_GAP


def test_nothing_private_is_in_any_format_or_attachment_unless_masking_is_off(tmp_path):
    texts = [
        f"awful, call 020 7946 0958 or jo.bloggs@example.org about night {number}" for number in range(6)
    ]
    rows = [{"id": f"jo.bloggs@example.org/{n}", "text": text} for n, text in enumerate(texts)]
    run_on(tmp_path, [*rows, {"id": "solo", "text": "superb"}], model="Nosy")

    def everything():
        with database_in(tmp_path) as db:
            tables = attachments(compose_report(load_config(tmp_path / "audit.toml"), db, 1).content)
        return [report_file(tmp_path, format).read_text() for format in ("html", "json")] + [
            tables["terms.csv"]
        ]

    def has_private(text):
        return "bloggs" in text or any(f"{edge}7946" in text for edge in ' ">,')

    masked = everything()
    assert not any(map(has_private, masked))
    assert ",awful," in masked[2]
    assert "superb" not in masked[2]  # only one text supplies it
    with (tmp_path / "audit.toml").open("a") as file:
        file.write("\n[report]\nmask = false\n")
    assert all(map(has_private, everything()))
