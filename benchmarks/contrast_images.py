"""The experiment of Apicella et al. (2019): LeNet-5, 200 atoms, and a random foil for unseen images.

    python -m benchmarks.contrast_images mnist.npz --figures DIR

The file holds `images`, uint8 [N, height, width], and `labels` [N]: digits, letters or anything alike.
"""

import argparse
import time
from io import BytesIO
from pathlib import Path

import numpy as np
import torch
from PIL import Image, ImageDraw
from torch import nn

from audit.contrast.choosing import Question
from audit.contrast.dictionary import encode, sparseness
from audit.contrast.image_atoms import (
    atom_shape,
    contrast_images,
    learn_image_dictionary,
    maximise_images,
    resample,
)
from audit.contrast.pictures import BLUE, RED, atom_picture, case_pictures, enlarged, thumbnail
from audit.domain.explanation import Outcome
from audit.models.images import wrap_module

UNSEEN = 200
DICTIONARY_ROWS = 5000
CELL = 112


def train_lenet(pixels, classes, labels):
    torch.manual_seed(0)
    features = nn.Sequential(
        *(nn.Conv2d(1, 6, 5, padding=2), nn.MaxPool2d(2), nn.ReLU()),
        *(nn.Conv2d(6, 16, 5), nn.MaxPool2d(2), nn.ReLU(), nn.Flatten()),
    )
    inputs, answers = torch.tensor(pixels), torch.tensor(classes)
    width = features(inputs[:1]).shape[1]
    head = (nn.Linear(width, 120), nn.ReLU(), nn.Linear(120, 84), nn.ReLU(), nn.Linear(84, len(labels)))
    network = nn.Sequential(features, *head)
    optimiser = torch.optim.Adam(network.parameters(), 2e-3)
    for _ in range(6):
        for batch in torch.randperm(len(inputs)).split(64):
            optimiser.zero_grad()
            nn.functional.cross_entropy(network(inputs[batch]), answers[batch]).backward()
            optimiser.step()
    network.labels, network.input_shape = labels, pixels.shape[1:]
    return wrap_module("lenet-5", network, "benchmarks.contrast_images:train_lenet")


def timed(work, *arguments):
    start = time.perf_counter()
    return work(*arguments), time.perf_counter() - start


def sheet(rows, path, captions=()):
    image = Image.new("RGB", (max(map(len, rows)) * (CELL + 4), len(rows) * (CELL + 16)), "#dddddd")
    for y, row in enumerate(rows):
        for x, picture in enumerate(row):
            image.paste(
                Image.open(BytesIO(picture)).resize((CELL, CELL)), (x * (CELL + 4), y * (CELL + 16) + 14)
            )
    for y, caption in enumerate(captions):
        ImageDraw.Draw(image).text((2, y * (CELL + 16) + 1), caption, fill="black")
    image.save(path)


def draw_figures(folder, pixels, outputs, foils, model, dictionary):
    folder.mkdir(parents=True, exist_ok=True)
    atoms = [atom_picture(dictionary, atom) for atom in range(len(dictionary.atoms))]
    sheet([atoms[start : start + 20] for start in range(0, len(atoms), 20)], folder / "atoms.png")
    label_set = model.info.label_set
    questions = [
        Question(
            Outcome("", "", "explained", probabilities=tuple(row)),
            *label_set.decide(row),
            foil,
            "request",
            "",
        )
        for row, foil in zip(outputs, foils, strict=True)
    ]
    cases = contrast_images(questions, pixels, model.classifier, label_set, dictionary)
    rows = []
    for case, image in zip(cases, pixels, strict=True):
        drawn = case_pictures(dictionary, case, thumbnail(image))
        colours = {"fact_over_foil": RED, "foil_over_fact": BLUE}
        differing = [
            atom_picture(dictionary, a.atom, colours[a.role]) for a in case.atoms if a.role in colours
        ]
        summary = [enlarged(thumbnail(image)), drawn.fact, drawn.foil, drawn.difference]
        rows.append([*summary, enlarged(case.edited_picture), *differing])
    legend = "input, fact, foil, difference, edited, atoms that differ"
    sheet(rows, folder / "cases.png", [f"{case.fact}, not {case.foil}: {legend}" for case in cases])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("--figures", type=Path)
    parser.add_argument("--singly", type=int, default=UNSEEN, help="images to time one at a time")
    options = parser.parse_args()

    rng = np.random.default_rng(0)
    with np.load(options.file) as file:
        order = rng.permutation(len(file["images"]))
        pixels = file["images"][order, None].astype(np.float32) / 255
        labels, classes = np.unique(file["labels"][order], return_inverse=True)
    unseen, seen = pixels[:UNSEEN], pixels[UNSEEN:]
    model = train_lenet(seen, classes[UNSEEN:], labels.tolist())
    label_set = model.info.label_set
    outputs = model.classifier.predict_pixels(unseen)
    print(
        f"LeNet-5: {(outputs.argmax(axis=1) == classes[:UNSEEN]).mean():.1%} right on {UNSEEN} unseen images"
    )

    shape = atom_shape(pixels.shape[1:])
    dictionary, seconds = timed(learn_image_dictionary, resample(seen[:DICTIONARY_ROWS], shape), 200, rng)
    small = resample(unseen, shape).reshape(UNSEEN, -1)
    marks = 1 - small if dictionary.inverted else small
    redrawn = encode(marks, dictionary.atoms, dictionary.encoding_sparseness) @ dictionary.atoms
    furthest = np.abs(sparseness(dictionary.atoms) - dictionary.atom_sparseness).max()
    print(
        f"dictionary: {len(dictionary.atoms)} atoms from {dictionary.rows} images in {seconds:.1f} s\n"
        f"  sparseness chosen: atoms {dictionary.atom_sparseness}, "
        f"encodings {dictionary.encoding_sparseness}; furthest atom from it: {furthest:.1e}\n"
        f"  relative error: {dictionary.relative_error:.3f}; "
        f"unseen images: {np.linalg.norm(redrawn - marks) / np.linalg.norm(marks):.3f}"
    )

    facts = [label_set.decide(row)[0] for row in outputs]
    foils = [label_set.target(rng.choice(label_set.rivals(fact.label))) for fact in facts]
    problem = (model.classifier, label_set, dictionary)
    for name, targets in (("fact", facts), ("random foil", foils)):
        solved, batched = timed(maximise_images, unseen, targets, *problem)
        changes = np.linalg.norm((solved.pixels - unseen).reshape(UNSEEN, -1), axis=1)
        lengths = np.linalg.norm((1 - unseen if dictionary.inverted else unseen).reshape(UNSEEN, -1), axis=1)
        print(
            f"{name}: reached for {solved.reached.sum()} of {UNSEEN}, "
            f"mean relative distance {(changes / lengths).mean():.4f}"
        )
    singly = np.mean(
        [timed(maximise_images, unseen[[at]], [foils[at]], *problem)[1] for at in range(options.singly)]
    )
    print(
        f"a foil takes {batched / UNSEEN * 1000:.1f} ms in one batch and {singly * 1000:.0f} ms alone: "
        f"{singly * UNSEEN / batched:.1f} times as fast"
    )
    if options.figures:
        draw_figures(options.figures, unseen[:10], outputs[:10], foils[:10], model, dictionary)


if __name__ == "__main__":
    main()
