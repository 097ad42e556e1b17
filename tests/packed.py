"""Small models with weights that are quantized in blocks, and their exact results."""

import numpy as np

from onnxforge import Builder


def block_model(depth, columns, bits=4, block_size=32, has_zeros=False, accuracy_level=0):
    """tanh(x @ weight.T + bias), with the weight and the bias in double precision."""
    random, blocks = np.random.default_rng(0), -(-depth // block_size)
    codes = random.integers(0, 2**bits, (columns, blocks, block_size))
    zeros = random.integers(0, 2**bits, (columns, blocks)) if has_zeros else 2 ** (bits - 1)
    scales = random.uniform(-1, 1, (columns, blocks)).astype(np.float32) / 2**bits / depth**0.5
    bias = random.normal(size=columns).astype(np.float32)
    weight = (codes - np.expand_dims(zeros, -1)) * scales.astype(np.float64)[..., None]
    op = Builder(21)
    stored = _packed(codes, bits), scales, _packed(zeros, bits) if has_zeros else None, None, bias
    sizes = {"K": depth, "N": columns, "bits": bits, "block_size": block_size}
    x = op.input("x", "float", ["rows", depth])
    y = op.op(
        "MatMulNBits", x, *stored, **sizes, accuracy_level=accuracy_level, _domain="com.microsoft"
    )
    return (
        op.finish(op.declare(op.Tanh(y), "float", None), check=False),
        weight.reshape(columns, -1)[:, :depth],
        bias,
    )


def _packed(codes, bits):
    places = 8 // bits
    codes = np.pad(codes, [(0, 0)] * (codes.ndim - 1) + [(0, -codes.shape[-1] % places)])
    digits = codes.reshape(*codes.shape[:-1], -1, places)
    return (digits << bits * np.arange(places)).sum(-1).astype(np.uint8)


def rounded_in_runs(x):
    """As `accuracy_level` 4 allows: to 8 bits, with a scale for each 32 inputs."""
    runs = x.reshape(len(x), -1, 32)
    largest = np.abs(runs).max(-1, keepdims=True)
    codes = np.rint(runs * (np.float32(127) / largest))
    return (codes * (largest / np.float32(127)).astype(np.float64)).reshape(x.shape)
