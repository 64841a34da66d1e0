from audit.config.analysis import ExplainSettings
from audit.domain.text import TextInput
from audit.explainer.local import explain_documents, read_documents
from tests.tiny import keyword_model

MAIL = TextInput({"subject": "About the", "copy": "", "body": "parcel\nthat was awful"})


def explained(given, annotator):
    model = keyword_model()
    [document] = read_documents([given], model, annotator.annotate)
    [outcome] = explain_documents({"p": document}, model, ExplainSettings(depth="standard"), 0)
    return document, outcome.explanations[0]


def test_the_text_is_the_fields_joined_by_line_breaks_and_each_word_knows_its_own(annotator):
    document, _ = explained(MAIL, annotator)
    assert document.text == "About the\n\nparcel\nthat was awful"
    assert [document.field_of(word) for word in document.words] == 2 * ["subject"] + 4 * ["body"]


def test_the_deciding_word_is_traced_to_its_field(annotator):
    document, explanation = explained(MAIL, annotator)
    words = [document.words[at] for at in explanation.best.feature.positions]
    assert [(word.text, document.field_of(word)) for word in words] == [("awful", "body")]


def test_a_sentence_ends_with_its_field(annotator):
    def sentences(given):
        features = (each.feature for each in explained(given, annotator)[1].removals)
        return [each.positions for each in features if each.method == "sentence" and not each.is_pair]

    assert sentences(MAIL.text) == [(0, 1, 2, 3, 4, 5)]
    assert sentences(MAIL) == [(0, 1), (2, 3, 4, 5)]


def test_a_plain_text_is_one_field(annotator):
    document, _ = explained("An awful\nparcel", annotator)
    assert {document.field_of(word) for word in document.words} == {"text"}
