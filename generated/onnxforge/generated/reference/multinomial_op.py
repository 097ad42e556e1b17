# Generated from specs/random/Multinomial.yaml. Do not edit.
from ..library.reference.sampling import random_state


def Multinomial(input, sample_size, seed, **_):
    return (
        input[:, None] + random_state(seed).gumbel(size=(len(input), sample_size, input.shape[1]))
    ).argmax(2)
