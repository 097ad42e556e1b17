"""Steps for attention, and for other products of two tensors that both change between calls."""

from typing import Any

import torch

from ..graph.calls import Call, Slot
from ..graph.layouts import View, broadcast_strides
from ..passes.chains import Chain
from ..sizes import Dim, ceil_div, equal
from .memory import Place
from .steps import StepBuilder, are_floats

QUERIES_AT_ONCE = 96
FEW_ROWS = 4
"""Up to so many read the other operand where it lies, as a step of decoding reads its cache."""


def add_attention(steps: StepBuilder, call: Call) -> bool:
    query, key, value, mask = (call[name] for name in ("query", "key", "value", "attn_mask"))
    is_plain = are_floats(query, key, value) and not (call["is_causal"] or call.is_random)
    if not is_plain or {len(x.shape) for x in (query, key, value)} != {4}:
        return False
    (batch, heads, queries, depth), (_, key_heads, keys, value_depth) = query.shape, value.shape
    group = heads // key_heads if call["enable_gqa"] else 1
    if not (query.shape[0], heads // group) == key.shape[:2] == value.shape[:2]:
        return False
    if mask and mask.constant and mask.dtype != torch.bool and not steps.constants[mask].any():
        mask = None
    parts = [
        _heads(steps, steps[query]),
        *(_heads(steps, steps[x], group) for x in (key, value)),
        _heads(steps, _additive(steps, mask, keys)) if mask else [0] * 5,
        _heads(steps, steps.result(call, [0, 2, 1, 3])),
    ]
    padded_keys, workers = _padded(steps, keys), torch.get_num_threads()
    if _are_few(queries, depth, value_depth):
        panels, block = None, 1
    else:
        head_size = padded_keys * depth + _padded(steps, value_depth) * keys
        panels, block = steps.new([batch * key_heads * head_size]), QUERIES_AT_ONCE
    scores = steps.new([workers * block * padded_keys])
    sizes = batch, heads, queries, keys, depth, value_depth, block, workers
    scale = int(depth) ** -0.5 if call["scale"] is None else float(call["scale"])
    steps.add("attention", parts, panels, scores, sizes, scale)
    return True


def add_matrix_product(steps: StepBuilder, call: Call) -> bool:
    left, right, (result,) = call["self"], call["other"], call.outputs
    if not are_floats(left, right) or not all(2 <= len(x.shape) <= 4 for x in (left, right)):
        return False
    batch, heads, rows, columns = (1, 1, *result.shape)[-4:]
    depth, other = left.shape[-1], steps[right]
    is_transposed = equal(other.view.strides[-2], 1) and not equal(other.view.strides[-1], 1)
    if is_transposed:
        rank = other.view.ndim
        other = other.viewed(View.permute, [*range(rank - 2), rank - 1, rank - 2])
    panels = None
    if not _are_few(rows, other.view.shape[-1]):
        panels = steps.new([batch * heads * _padded(steps, columns) * depth])
    parts = [_heads(steps, x) for x in (steps[left], other, steps.result(call))]
    steps.add("matrix_product", parts, panels, batch, heads, rows, depth, columns, is_transposed)
    return True


def _are_few(rows: Dim, *widths: Dim) -> bool:
    """Rows whose number varies count as many."""
    are_whole_vectors = all(isinstance(width, int) and width % 16 == 0 for width in widths)
    return isinstance(rows, int) and rows <= FEW_ROWS and are_whole_vectors


def _padded(steps: StepBuilder, columns: Dim) -> Dim:
    return ceil_div(columns, steps.panel) * steps.panel


def _heads(steps: StepBuilder, x: Place, group: Dim = 1) -> list[Any]:
    """The words of the C++ struct `Heads`."""
    if not (equal(x.view.shape[-1], 1) or equal(x.view.strides[-1], 1)):
        x = steps.dense(x)
    return [x, broadcast_strides(x.view, [0] * 4)[:3], group]


def _additive(steps: StepBuilder, mask: Slot, keys: Dim) -> Place:
    place = steps[mask].viewed(View.expand, (*mask.shape[:-1], keys))
    if mask.dtype != torch.bool:
        return place
    numbers = steps.new(place.view.shape)
    steps.loop(Chain("return x1 ? 0 : -infinity();", (torch.float32, torch.bool)), numbers, place)
    return numbers
