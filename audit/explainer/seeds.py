"""Random numbers that depend on a seed and a name, never on the order of the work."""

import hashlib

import numpy as np


def seeded(seed: int, *keys: object) -> np.random.Generator:
    digest = hashlib.sha256(repr((seed, *(str(key) for key in keys))).encode()).digest()
    return np.random.default_rng(int.from_bytes(digest))
