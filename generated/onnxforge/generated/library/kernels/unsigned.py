# Generated from specs/kernels/unsigned.py. Do not edit.
"""Arithmetic on uint64 values that are held as the int64 of the same bits."""

import torch
from torch import Tensor


def is_below_uint64(a: Tensor, b: Tensor) -> Tensor:
    top_bit = torch.iinfo(torch.int64).min
    return (a ^ top_bit) < (b ^ top_bit)


def divide_uint64(a: Tensor, b: Tensor) -> Tensor:
    # Half of `a` fits in an int64. Doubling that quotient falls short by at most one.
    half = (a >> 1) & torch.iinfo(torch.int64).max
    quotient = torch.where(b < 0, 0, half // b) << 1
    return quotient + ~is_below_uint64(a - quotient * b, b)


def shift_right_uint64(x: Tensor, places: Tensor) -> Tensor:
    # After one step that clears the top bit, a signed shift fills with zeros too.
    half = (x >> 1) & torch.iinfo(torch.int64).max
    return torch.where(places == 0, x, half >> (places - 1))
