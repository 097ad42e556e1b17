# Generated from specs/random/Bernoulli.yaml. Do not edit.
from ..library.reference.sampling import random_state


def Bernoulli(input, seed, **_):
    return random_state(seed).random_sample(input.shape) < input
