# Generated from specs/reference/fusions.py. Do not edit.
"""The parts of the nodes that onnxruntime's optimizer fuses."""

from collections.abc import Callable, Sequence

import numpy as np

from onnxforge.core.types import Array

from .functions import sigmoid


def after_activation(name: str | None, numbers: Sequence[float], x: Array) -> Array:
    functions: dict[str | None, Callable[[], Array]] = {
        None: lambda: x,
        "Clip": lambda: np.clip(x, numbers[0], numbers[1]),
        "Elu": lambda: np.where(x < 0, numbers[0] * np.expm1(x), x),
        "HardSigmoid": lambda: np.clip(numbers[0] * x + numbers[1], 0, 1),
        "HardSwish": lambda: x * np.clip(x / 6 + 0.5, 0, 1),
        "LeakyRelu": lambda: np.where(x < 0, numbers[0] * x, x),
        "ParametricSoftplus": lambda: numbers[0] * np.logaddexp(numbers[1] * x, 0),
        "Relu": lambda: np.maximum(x, 0),
        "ScaledTanh": lambda: numbers[0] * np.tanh(numbers[1] * x),
        "Selu": lambda: numbers[1] * np.where(x < 0, numbers[0] * np.expm1(x), x),
        "Sigmoid": lambda: sigmoid(x),
        "Softplus": lambda: np.logaddexp(x, 0),
        "Softsign": lambda: x / (1 + np.abs(x)),
        "Tanh": lambda: np.tanh(x),
        "ThresholdedRelu": lambda: np.where(x > numbers[0], x, 0),
    }
    return functions[name]()


def normalized_last_axis(
    x: Array, gamma: Array, beta: Array | None, epsilon: float, centered: bool
) -> tuple[Array, Array, Array]:
    """The result, the mean, and the inverse of the deviation or of the root mean square."""
    mean = x.mean(-1, keepdims=True) if centered else np.zeros((*x.shape[:-1], 1))
    spread = x - mean
    inverse = 1 / np.sqrt(np.mean(spread**2, -1, keepdims=True) + epsilon)
    return spread * inverse * gamma + (0 if beta is None else beta), mean, inverse
