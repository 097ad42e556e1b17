"""Steps for weights that are quantized in blocks. They keep no second copy of the codes."""

import ctypes
import math
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from ..graph.calls import Call, Slot
from .steps import StepBuilder

WIDEST_VECTOR = 16
RUN, RUN_WORDS = 32, 10
"""How many inputs share a scale when they are rounded, and the words that they then take."""


def add_block_product(steps: StepBuilder, call: Call) -> bool:
    x, bias, columns = call["x"], call["bias"], call["features"]
    depth, block_size = x.shape[-1], call["block_size"]
    is_plain = call["groups"] is None and x.dtype == torch.float32 and x.numel and columns
    if not is_plain or not isinstance(depth, int) or not all(s.constant for s in call.inputs[1:]):
        return False
    if bias is not None and (bias.dtype, bias.shape) != (torch.float32, (columns,)):
        return False
    blocks = -(-depth // block_size)
    if (weight := _blocks(steps, call, columns, blocks)) is None:
        return False
    rows, workers = math.prod(x.shape[:-1]), torch.get_num_threads()
    # It holds an unpacked panel, which is larger than whatever the other ways need.
    room_step = steps.panel * (blocks * block_size + 256)
    may_round = call["accuracy_level"] == 4 and block_size % RUN == depth % RUN == 0
    steps.add_host(
        call,
        "block_product",
        weight,
        steps.dense(steps[x]),
        steps.padded_vector(bias, columns),
        steps.result(call),
        (rows, depth, columns),
        (steps.new([workers * room_step]), room_step, workers),
        steps.new([rows * (depth // RUN) * RUN_WORDS], torch.int32) if may_round else None,
        ctypes.addressof(steps.scratch.may_round),
        columns=columns,
    )
    return True


def add_block_lookup(steps: StepBuilder, call: Call) -> bool:
    indices, scales = call["indices"], call["scales"]
    is_plain = indices.dtype == torch.int64 and indices.numel and len(scales.shape) == 2
    if not is_plain or not all(slot.constant and slot.numel for slot in call.inputs[1:]):
        return False
    if (weight := _blocks(steps, call, *scales.shape)) is None:
        return False
    operands = steps.dense(steps[indices]), steps.result(call)
    steps.add("block_lookup", weight, operands, indices.numel, scales.shape[0])
    return True


def _blocks(steps: StepBuilder, call: Call, rows: int, blocks: int) -> list[Any] | None:
    """The words of the C++ struct `Blocks`, or None for a layout that it cannot read."""
    packed, scales, zeros, bits = (call[x] for x in ("packed", "scales", "zero_points", "bits"))
    block_words, spare_bits = divmod(call["block_size"] * bits, 32)
    if bits not in (2, 4, 8) or spare_bits or block_words.bit_count() != 1:
        return None
    if not _holds_bytes(packed, rows * blocks * block_words * 4) or scales.numel != rows * blocks:
        return None
    if zeros is not None and not _holds_bytes(zeros, rows * -(-blocks * bits // 8)):
        return None
    # What a vector reads past its row is multiplied by zero.
    if not float(steps.constants[scales].abs().max()) < 1e30:
        return None
    forms: list[Any] = [
        (_in_rows, packed, rows, torch.uint8),
        (_in_rows, scales, rows, torch.float32),
    ]
    forms += [(_unpacked, zeros, rows, bits, blocks)] if zeros else []
    stored = [steps.constants.derived(*form) for form in forms]
    slots = [Slot((), torch.uint8, packed.device, constant) for constant in stored]
    first_copied = max(rows // WIDEST_VECTOR - 1, 0) * WIDEST_VECTOR
    missing = [None] * (zeros is None)
    return [
        [steps[slot] for slot in slots] + missing,
        [steps.derived(_last_rows, slot, first_copied) for slot in slots] + missing,
        (first_copied, bits, blocks, block_words),
    ]


def _holds_bytes(slot: Slot, count: int) -> bool:
    return slot.dtype == torch.uint8 and slot.numel == count


def _in_rows(x: Tensor, rows: int, dtype: torch.dtype) -> Tensor:
    """For a tensor as a folder loads it, this is a view."""
    return x.to(dtype).contiguous().view(rows, -1)


def _unpacked(zeros: Tensor, rows: int, bits: int, blocks: int) -> Tensor:
    planes = [(zeros.reshape(rows, -1) >> shift) & (2**bits - 1) for shift in range(0, 8, bits)]
    return torch.stack(planes, -1).flatten(1)[:, :blocks].contiguous()


def _last_rows(x: Tensor, first: int) -> Tensor:
    return F.pad(x[first:], (0, 0, 0, 2 * WIDEST_VECTOR))
