# Generated from specs/shape/ConstantOfShape.yaml. Do not edit.

import numpy as np

from onnxforge.core.types import Array, DType
from onnxforge.rules.drawing import Draw

from .basic import random_array


def one_element(draw: Draw, dtype: DType) -> Array:
    generator = np.random.default_rng(draw.random.getrandbits(32))
    return random_array(generator, (1,), dtype, special=True)
