# Generated from specs/random/RandomNormal.yaml. Do not edit.
from ..library.reference.sampling import random_state


def RandomNormal(mean, scale, seed, shape, **_):
    return random_state(seed).normal(mean, scale, shape)
