from io import BytesIO

import numpy as np
import pytest
import torch
from PIL import Image

from audit.config import Config
from audit.config.analysis import ExplainSettings
from audit.config.models import ModelSettings
from audit.contrast.choosing import requested_question
from audit.contrast.dictionary import atom_number
from audit.contrast.image_atoms import AtomSpace, contrast_images, explain_image, learn_image_dictionary
from audit.contrast.pictures import case_pictures
from audit.domain.cases import UnreadableImageError
from audit.errors import AuditError
from audit.explainer.influence import npir
from audit.models.images import open_image, wrap_module
from audit.models.loading import load_image_model
from audit.runner.modalities import Images
from tests.contrast.shapes import Heights, bars

BARS = np.array([pixels for pixels, _ in bars(160)], np.float32)[:, None] / 255
MODEL = wrap_module("v1", Heights(), "tests.contrast.shapes:grey")


@pytest.fixture(scope="module")
def dictionary():
    return learn_image_dictionary(BARS, 36, np.random.default_rng(0))


def explained(folder, pixels, model, dictionary):
    Image.fromarray(np.rint(pixels * 255).astype(np.uint8)).save(folder / "input.png")
    return explain_image("p", str(folder / "input.png"), model, dictionary, ExplainSettings())


def top_bar():
    pixels = np.zeros((12, 12))
    pixels[1, 3:9], pixels[6, 2:5] = 1, 0.4
    return pixels


def test_every_atom_in_use_is_removed_and_the_deciding_ones_lie_on_the_bar(tmp_path, dictionary):
    outcome = explained(tmp_path, top_bar(), MODEL, dictionary)
    [explanation], words = outcome.explanations, outcome.document.words
    singles = [each for each in explanation.perturbations if len(each.feature.positions) == 1]
    assert [each.feature.name for each in singles] == [word.text for word in words]
    assert all(each.npir == npir(explanation.probability, each.p_perturbed) for each in singles)
    leading = explanation.leading("atom", len(words))
    atoms = dictionary.atoms[[atom_number(words[at].text) for at in leading.feature.positions]]
    assert (explanation.label, (atoms.reshape(-1, 12, 12) * top_bar()).sum(axis=(0, 2)).argmax()) == (
        "top",
        1,
    )
    assert leading.npir > max(each.npir for each in singles) > 0


def test_a_blank_image_is_explained_by_no_atom(tmp_path, dictionary):
    outcome = explained(tmp_path, np.zeros((12, 12)), MODEL, dictionary)
    assert (outcome.status, outcome.explanations[0].perturbations) == ("explained", ())


@pytest.mark.parametrize(("channels", "side"), [(1, 12), (3, 48)])
def test_a_case_shows_what_to_take_away_in_red_and_to_add_in_blue(tmp_path, dictionary, channels, side):
    model = wrap_module("v1", Heights(channels, side), "tests.contrast.shapes:grey")
    outcome, label_set = explained(tmp_path, top_bar(), model, dictionary), model.info.label_set
    question = requested_question(outcome, label_set, label_set.target("bottom"), None)
    pixels = model.classifier.read(outcome.document.text)[None]
    [case] = contrast_images([question], pixels, model.classifier, label_set, dictionary)

    (tmp_path / "edited.png").write_bytes(case.edited_picture)
    assert case.verified
    assert model.classifier.predict([str(tmp_path / "edited.png")])[0, 2] == pytest.approx(case.p_foil_after)
    drawn = np.asarray(
        Image.open(BytesIO(case_pictures(dictionary, case, outcome.picture).difference)), float
    )
    redness = [third.sum() for third in np.array_split(drawn[..., 0] - drawn[..., 2], 3)]
    assert redness[0] > 0 > redness[2]


def test_a_foil_out_of_reach_is_not_verified(tmp_path, dictionary):
    model = wrap_module("v1", Heights(weights=(1, 1, 0)), "tests.contrast.shapes:grey")
    model.classifier.network.weights[2] = -1
    outcome, label_set = explained(tmp_path, top_bar(), model, dictionary), model.info.label_set
    question = requested_question(outcome, label_set, label_set.target("bottom"), None)
    pixels = model.classifier.read(outcome.document.text)[None]
    [case] = contrast_images([question], pixels, model.classifier, label_set, dictionary)
    assert not case.verified
    assert "No mix" in case.note


def test_dark_marks_on_paper_give_the_same_atoms_as_light_ones(dictionary):
    inverted = learn_image_dictionary(1 - BARS, 36, np.random.default_rng(0))
    assert inverted.inverted
    assert inverted.relative_error == pytest.approx(dictionary.relative_error, abs=0.03)


def test_gradients_reach_the_atoms_through_a_change_of_size(dictionary):
    rng, space = np.random.default_rng(0), AtomSpace(dictionary, (3, 30, 50))
    change, gradients = rng.random((2, 144)), rng.random((2, 3, 30, 50))
    assert (space.pixel_change(change) * gradients).sum() == pytest.approx(
        (change * space.mark_gradients(gradients)).sum()
    )


def test_a_model_that_returns_nan_fails_that_image_and_gives_it_no_score(tmp_path, dictionary):
    class Unsteady(Heights):
        def forward(self, pixels):
            return super().forward(pixels) / (pixels[:, 0, 1, 3:4] != pixels[:, 0, 1, 2:3] + 1)

    outcome = explained(tmp_path, top_bar(), wrap_module("v1", Unsteady(), "tests:unsteady"), dictionary)
    assert (outcome.status, outcome.reason) == ("failed", "The model returned NaN or infinity.")


def test_an_atom_that_the_change_of_answer_does_not_need_is_put_back(tmp_path):
    class Either(Heights):
        """Says "top" while the first or the third tile is lit. The second adds only confidence."""

        def forward(self, pixels):
            first, second, third, _ = pixels[:, 0, :3].unflatten(2, (4, 3)).amax(dim=(1, 3)).unbind(1)
            top = 2 * first.maximum(third) + 0.3 * first + 0.5 * second + 0.2 * third - 1.5
            return torch.stack([top, 0 * top, 0 * top], dim=1)

    pixels = np.zeros((12, 12))
    pixels[:3, :9] = 1
    tiles = learn_image_dictionary(pixels[None, None].astype(np.float32), 16, np.random.default_rng(0))
    outcome = explained(tmp_path, pixels, wrap_module("v1", Either(), "tests:either"), tiles)
    smallest = outcome.explanations[0].smallest.feature
    assert smallest.name.startswith("try")
    assert {atom_number(outcome.document.words[at].text) for at in smallest.positions} == {0, 2}


def test_a_case_whose_image_has_gone_says_so_and_the_others_are_answered(tmp_path, dictionary):
    label_set, questions = MODEL.info.label_set, []
    for name in ("gone", "kept"):
        (tmp_path / name).mkdir()
        outcome = explained(tmp_path / name, top_bar(), MODEL, dictionary)
        questions.append(requested_question(outcome, label_set, label_set.target("bottom"), None))
    (tmp_path / "gone" / "input.png").unlink()
    gone, kept = Images().answer(questions, MODEL, dictionary, Config())
    assert gone.note == "No change could be looked for (the image's file does not exist)."
    assert (gone.verified, kept.verified) == (False, True)


def test_probabilities_are_not_put_through_a_second_softmax():
    class Finished(Heights):
        def forward(self, pixels):
            return super().forward(pixels).softmax(dim=1)

    finished = wrap_module("v1", Finished(), "tests:finished").classifier
    assert finished.predict_pixels(BARS[:5]) == pytest.approx(
        MODEL.classifier.predict_pixels(BARS[:5]), abs=1e-6
    )


def test_a_module_that_needs_the_usual_memory_layout_keeps_it():
    class Viewing(torch.nn.Module):
        input_shape = (1, 12, 12)

        def __init__(self):
            super().__init__()
            self.convolutions = torch.nn.Sequential(torch.nn.Conv2d(1, 2, 3), torch.nn.Conv2d(2, 2, 9))

        def forward(self, pixels):
            return self.convolutions(pixels).view(len(pixels), -1)

    module = Viewing()
    expected = module(torch.tensor(BARS[:3])).softmax(dim=1).detach().numpy()
    assert wrap_module("v1", module, "tests:viewing").classifier.predict_pixels(BARS[:3]) == pytest.approx(
        expected, abs=1e-6
    )


@pytest.mark.parametrize(
    ("attribute", "value", "message"),
    [
        ("input_shape", None, "input_shape"),
        ("input_shape", (1, 5, 5), "trial"),
        ("labels", ["a"], "1 labels but 3"),
    ],
)
def test_a_module_that_is_described_wrongly_is_refused(attribute, value, message):
    module = Heights()
    setattr(module, attribute, value)
    with pytest.raises(AuditError, match=message):
        wrap_module("v1", module, "tests:wrong")


def test_a_hugging_face_model_answers_as_with_its_own_processor(tmp_path):
    import transformers

    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
    config = transformers.ViTConfig(image_size=16, patch_size=8, num_labels=3, initializer_range=0.5, **sizes)
    network = transformers.ViTForImageClassification(config).eval()
    processor = transformers.ViTImageProcessorPil(
        size={"height": 16, "width": 16}, image_mean=[0.2, 0.5, 0.7]
    )
    for part in (network, processor):
        part.save_pretrained(tmp_path)
    photo = Image.fromarray(np.random.default_rng(0).integers(0, 256, (30, 40, 3), np.uint8))
    photo.save(tmp_path / "photo.png")
    ours = load_image_model("v1", ModelSettings(huggingface=str(tmp_path))).classifier
    expected = network(**processor(photo, return_tensors="pt")).logits.softmax(dim=1).detach().numpy()
    assert ours.predict([str(tmp_path / "photo.png")]) == pytest.approx(expected, abs=1e-5)


def test_files_as_people_save_them_give_the_same_pixels(tmp_path):
    plain = Image.fromarray(np.rint(top_bar() * 255).astype(np.uint8))
    sideways = Image.Exif()
    sideways[0x0112] = 6
    plain.rotate(90).save(tmp_path / "phone.png", exif=sideways)
    Image.fromarray(np.asarray(plain).astype(np.uint16) * 257).save(tmp_path / "sixteen bits.png")
    plain.convert("RGBA").save(tmp_path / "alpha.PNG")
    plain.save(tmp_path / "palette.gif")
    plain.save(tmp_path / "misnamed.jpg", "TIFF")
    for file in tmp_path.iterdir():
        assert MODEL.classifier.read(str(file))[0] == pytest.approx(top_bar(), abs=1e-6), file.name


def test_oversized_and_unreadable_files_are_refused_with_their_cause(tmp_path, monkeypatch):
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", True)  # as WeasyPrint leaves it
    (tmp_path / "huge.pgm").write_bytes(b"P5 8000 8000 255 ")
    (tmp_path / "cut.pgm").write_bytes(b"P5 80 80 255 abc")
    (tmp_path / "notes.png").write_text("no picture")
    Image.new("L", (1000, 2)).save(tmp_path / "strip.png")
    causes = {"huge.pgm": "limit", "cut.pgm": "damaged", "notes.png": "damaged", "strip.png": "one side"}
    for name, cause in (causes | {"absent.png": "not exist", "": "not a file"}).items():
        with pytest.raises(UnreadableImageError, match=cause):
            open_image(str(tmp_path / name))
