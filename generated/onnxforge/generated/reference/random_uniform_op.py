# Generated from specs/random/RandomUniform.yaml. Do not edit.
from ..library.reference.sampling import random_state


def RandomUniform(high, low, seed, shape, **_):
    return random_state(seed).uniform(low, high, shape)
