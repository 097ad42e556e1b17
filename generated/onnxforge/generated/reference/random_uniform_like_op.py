# Generated from specs/random/RandomUniformLike.yaml. Do not edit.
from ..library.reference.sampling import random_state


def RandomUniformLike(input, high, low, seed, **_):
    return random_state(seed).uniform(low, high, input.shape)
