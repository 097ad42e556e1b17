"""Whether a faster way gave the result that torch gives."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor


@contextmanager
def without_tf32() -> Iterator[None]:
    """For results that are checked. TF32 keeps ten bits, and cuDNN takes it by default."""
    cudnn: Any = torch.backends.cudnn
    settings = [torch.backends.cuda.matmul, cudnn.conv, cudnn.rnn]
    lowered = [setting for setting in settings if setting.fp32_precision == "tf32"]
    for setting in lowered:
        setting.fp32_precision = "ieee"
    try:
        yield
    finally:
        for setting in lowered:
            setting.fp32_precision = "tf32"


def agrees(expected: Tensor, actual: Tensor, *, roughly: bool = False) -> bool:
    """`roughly` is for quantized activations, where one flipped rounding moves all that follows."""
    if (expected.shape, expected.dtype) != (actual.shape, actual.dtype):
        return False
    if not expected.numel():
        return True
    if not (expected.is_floating_point() or expected.is_complex() or roughly):
        return bool((expected == actual).all())
    tolerance = 1e-3 if expected.itemsize > 2 else 4e-2
    wide = torch.complex128 if expected.is_complex() else torch.float64
    # In pieces, since copies of a large result would raise the peak of memory.
    piece = 2**16 if expected.is_cpu else 2**22  # A GPU is waited for after each.
    pieces = list(zip(*(x.flatten().split(piece) for x in (expected, actual)), strict=True))
    sizes = [a.to(wide).abs().nan_to_num(0, 0).amax() for a, _ in pieces]
    atol = (0.25 if roughly else tolerance) * max(1, float(torch.stack(sizes).amax()))
    return all(torch.allclose(b.to(wide), a.to(wide), tolerance, atol, True) for a, b in pieces)
