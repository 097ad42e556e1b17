# Generated from specs/kernels/packing.py. Do not edit.
"""Codes of a few bits in a stream of bytes or words, the least significant first."""

import torch
import torch.nn.functional as F
from torch import Tensor


def split_digits(x: Tensor, radix: int, count: int) -> Tensor:
    """Replace each int64 along the last axis by `count` digits."""
    places = torch.tensor([radix**place for place in range(count)], device=x.device)
    return (x[..., None] // places % radix).flatten(-2)


def join_digits(digits: Tensor, radix: int, count: int) -> Tensor:
    """Read each `count` digits along the last axis as an int64. Missing ones are zeros."""
    places = torch.tensor([radix**place for place in range(count)], device=digits.device)
    groups = -(-digits.shape[-1] // count)
    digits = F.pad(digits, (0, groups * count - digits.shape[-1]))
    return (digits.unflatten(-1, (groups, count)) * places).sum(-1)


def split_bytes(x: Tensor, bits: int) -> Tensor:
    """The codes along the last axis of a uint8 tensor."""
    if 8 % bits:
        whole = x.shape[-1] * 8 // bits * bits
        return join_digits(split_bytes(x, 1)[..., :whole], 2, bits).to(torch.uint8)
    planes = [(x >> shift) & (2**bits - 1) for shift in range(0, 8, bits)]
    return torch.stack(planes, -1).flatten(-2)


def pack_codes(
    x: Tensor, radix: int, group_size: int = 1, axis: int = -1, dtype: torch.dtype = torch.uint8
) -> Tensor:
    groups = join_digits(x.movedim(axis, -1).long(), radix, group_size)
    bits = split_digits(groups, 2, (radix**group_size - 1).bit_length())
    return join_digits(bits, 2, 8 * dtype.itemsize).movedim(-1, axis).to(dtype)


def unpack_codes(x: Tensor, count: int, radix: int, group_size: int = 1, axis: int = -1) -> Tensor:
    x = x.movedim(axis, -1)
    if x.dtype != torch.uint8:
        x = split_digits(x.long(), 256, 4).to(torch.uint8)
    width = (radix**group_size - 1).bit_length()
    if group_size == 1:
        codes = split_bytes(x, width)
    else:
        groups = join_digits(split_bytes(x, 1), 2, width)
        codes = split_digits(groups, radix, group_size).to(torch.uint8)
    return codes.narrow(-1, 0, count).movedim(-1, axis)
