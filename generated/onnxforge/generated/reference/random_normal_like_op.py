# Generated from specs/random/RandomNormalLike.yaml. Do not edit.
from ..library.reference.sampling import random_state


def RandomNormalLike(input, mean, scale, seed, **_):
    return random_state(seed).normal(mean, scale, input.shape)
