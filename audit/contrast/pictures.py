"""Images and their atoms as small PNG files. The fact is red and the foil blue."""

from dataclasses import dataclass
from io import BytesIO

import numpy as np
from PIL import Image

from audit.domain.cases import CaseStudy, Dictionary, Role
from audit.domain.classifier import Array

Colour = tuple[int, int, int]

RED: Colour = (200, 30, 45)
BLUE: Colour = (20, 90, 200)
BLACK: Colour = (0, 0, 0)

_SIDE = 128
_BACKDROP_STRENGTH = 0.25


@dataclass(frozen=True, slots=True)
class CasePictures:
    """Each is drawn over a faint copy of the input."""

    fact: bytes  # the fact's heaviest atoms
    foil: bytes  # the foil's heaviest atoms
    difference: bytes  # red: what the fact has more of; blue: what the foil would need


def thumbnail(pixels: Array) -> bytes:
    """[channels, height, width], from 0 to 1. A small image keeps every pixel."""
    image = _image(pixels.transpose(1, 2, 0))
    image.thumbnail((_SIDE, _SIDE))
    return _png(image)


def enlarged(picture: bytes) -> bytes:
    """A stored picture at the size of the drawings here, so that viewers do not blur a small one."""
    image = Image.open(BytesIO(picture))
    return _png(image.resize(_drawn_size(image.size), Image.Resampling.NEAREST))


def atom_picture(dictionary: Dictionary, atom: int, colour: Colour | None = None) -> bytes:
    """One atom in `colour` on white; by default in its own colours, or black if it has none."""
    pixels = dictionary.atoms[atom].reshape(dictionary.shape) / dictionary.atoms[atom].max()
    if colour is None and dictionary.shape[0] > 1:
        return enlarged(thumbnail(1 - pixels if dictionary.inverted else pixels))
    return _draw(dictionary, None, [(pixels.max(axis=0), colour or BLACK)])


def case_pictures(dictionary: Dictionary, case: CaseStudy, picture: bytes | None) -> CasePictures:
    """`picture` is the input's, as its outcome stores it."""

    def total(role: Role) -> Array:
        parts = (each.weight * dictionary.atoms[each.atom] for each in case.atoms if each.role == role)
        return sum(parts, np.zeros(dictionary.atoms.shape[1])).reshape(dictionary.shape)

    surplus = total("fact_over_foil") - total("foil_over_fact")
    return CasePictures(
        fact=_draw(dictionary, picture, [(total("fact").max(axis=0), RED)]),
        foil=_draw(dictionary, picture, [(total("foil").max(axis=0), BLUE)]),
        difference=_draw(dictionary, picture, [(surplus.max(axis=0), RED), ((-surplus).max(axis=0), BLUE)]),
    )


def _draw(dictionary: Dictionary, backdrop: bytes | None, layers: list[tuple[Array, Colour]]) -> bytes:
    size = _drawn_size((dictionary.shape[2], dictionary.shape[1]))
    canvas = np.ones((size[1], size[0], 3))
    if backdrop is not None:
        grey = Image.open(BytesIO(backdrop)).convert("L").resize(size, Image.Resampling.NEAREST)
        light = np.asarray(grey)[..., None] / 255
        canvas -= _BACKDROP_STRENGTH * (1 - light if dictionary.inverted else light)
    peak = max(strength.max() for strength, _ in layers)
    for strength, colour in layers if peak > 0 else ():
        opacity = np.asarray(_image(strength[..., None] / peak).resize(size, Image.Resampling.NEAREST)) / 255
        canvas += opacity[..., None] * (np.array(colour) / 255 - canvas)
    return _png(_image(canvas))


def _drawn_size(size: tuple[int, int]) -> tuple[int, int]:
    scale = max(1, round(_SIDE / max(size)))
    return size[0] * scale, size[1] * scale


def _image(pixels: Array) -> Image.Image:
    """[height, width, 1 or 3]"""
    levels = np.rint(pixels.clip(0, 1) * 255).astype(np.uint8)
    return Image.fromarray(levels[..., 0] if levels.shape[2] == 1 else levels)


def _png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
