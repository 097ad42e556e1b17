"""Steps for norms, reductions and copies. Each tells whether it could take the call."""

import math

import torch

from ..graph.calls import Call
from ..graph.layouts import View, memory_order, order_like
from ..sizes import hint
from .memory import Place
from .steps import StepBuilder, are_floats


def _order_ending_in(x: Place, axes: list[int]) -> list[int]:
    return [axis for axis in memory_order(x.view.strides) if axis not in axes] + axes


def add_softmax(steps: StepBuilder, call: Call) -> bool:
    if not are_floats(x := call["self"], *call.outputs):
        return False
    order = _order_ending_in(steps[x], [call["dim"] % len(x.shape)])
    rows, (*leading, columns) = steps.dense(steps[x], order), (x.shape[axis] for axis in order)
    steps.add("softmax", rows, steps.result(call, order), math.prod(leading), columns)
    return True


def add_norm(steps: StepBuilder, call: Call) -> bool:
    """A layer norm, or an RMS norm, which has no bias."""
    if not are_floats(*call.inputs):
        return False
    x, shape = call["input"], call["normalized_shape"]
    order = _order_ending_in(steps[x], list(range(len(x.shape) - len(shape), len(x.shape))))
    columns, rows = math.prod(shape), steps.dense(steps[x], order)
    affine = [
        steps.dense(steps[slot]) if slot else steps.filled(columns, default)
        for slot, default in ((call["weight"], 1), (call.arguments.get("bias"), 0))
    ]
    sizes = math.prod(x.shape[: -len(shape)]), columns
    epsilon = torch.finfo(x.dtype).eps if call["eps"] is None else float(call["eps"])
    steps.add(call.name, rows, steps.result(call, order), sizes, affine, epsilon)
    return True


def add_reduction(steps: StepBuilder, call: Call) -> bool:
    if not (are_floats(x := call["self"]) and call.outputs[0].dtype == x.dtype):
        return False
    axes = {axis % len(x.shape) for axis in call.arguments.get("dim") or range(len(x.shape))}
    order = memory_order(steps[x].view.strides)
    first = next((i for i, a in enumerate(order) if a in axes and hint(x.shape[a]) > 1), 0)
    outer, inner = ([a for a in part if a not in axes] for part in (order[:first], order[first:]))
    middle = [axis for axis in order if axis in axes]
    source = steps.dense(steps[x], outer + middle + inner)
    kept = [1 if axis in axes else size for axis, size in enumerate(x.shape)]
    result = steps.new(kept, order=outer + middle + inner)
    shown = [a for a in range(len(kept)) if a not in axes or call.arguments.get("keepdim")]
    steps.places[call.outputs[0]] = result.viewed(View.permute, shown)
    sizes = [math.prod(x.shape[axis] for axis in part) for part in (outer, middle, inner)]
    divisor = sizes[1] if call.name == "mean" else 1
    steps.add("reduction", source, result, sizes, call.name == "amax", divisor)
    return True


def add_dynamic_quantization(steps: StepBuilder, call: Call) -> bool:
    if not are_floats(x := call["x"]):
        return False
    results = [steps.result(call, index=index) for index in range(3)]
    steps.add("quantize_dynamically", steps.dense(steps[x]), results, x.numel)
    return True


def add_lookup(steps: StepBuilder, call: Call) -> bool:
    """An embedding, or a subscript with one tensor of indices."""
    if len(call.inputs) != 2 or (call.name == "index" and len(call["indices"]) != 1):
        return False
    table, indices = call.inputs
    if indices.dtype != torch.int64 or not (table.shape and call.outputs[0].numel):
        return False
    rows, row_bytes = table.shape[0], math.prod(table.shape[1:]) * table.dtype.itemsize
    operands = steps.dense(steps[table]), steps.dense(steps[indices]), steps.result(call)
    lowest = -rows if call.name == "index" else 0
    steps.add("lookup", operands, indices.numel, rows, row_bytes, lowest)
    return True


def add_guard(steps: StepBuilder, call: Call) -> bool:
    if call["self"].dtype != torch.bool:
        return False
    steps.add("guard", steps[call["self"]], call["expected"])
    return True


def add_flip(steps: StepBuilder, call: Call) -> bool:
    if not (are_floats(x := call["self"]) and call["dims"]):
        return False
    source = steps[x]
    result = steps.result(call, order_like(x.shape, [source.view]))
    for axis in call["dims"]:
        source = source.viewed(View.narrow, axis, x.shape[axis] - 1, x.shape[axis], -1)
    steps.copy(source, result)
    return True


def add_join(steps: StepBuilder, call: Call) -> bool:
    (joined,) = call.outputs
    if not (joined.numel and all(x.dtype == joined.dtype for x in call.inputs)):
        return False
    axis, parts = call["dim"] % len(joined.shape), [steps[x] for x in call.inputs if x.numel]
    if call.name == "stack":
        parts = [part.viewed(View.unsqueeze, axis) for part in parts]
    widest = max((part.view for part in parts), key=lambda view: hint(view.shape[axis]))
    order = order_like(widest.shape, [widest]) if hint(widest.shape[axis]) > 1 else []
    result, start = steps.result(call, order), 0
    for part in parts:
        steps.copy(part, result.viewed(View.narrow, axis, start, part.view.shape[axis]))
        start += part.view.shape[axis]
    return True


def add_append(steps: StepBuilder, call: Call) -> bool:
    axis, start, new = call["dim"], call["start"], steps[call["new"]]
    entry, count = steps[call["room"]].viewed(View.select, 0, call["index"]), new.view.shape[axis]
    steps.copy(new, entry.viewed(View.narrow, axis, start, count))
    steps.places[call.outputs[0]] = entry.viewed(View.narrow, axis, 0, start + count)
    return True


def add_padding(steps: StepBuilder, call: Call) -> bool:
    x, pads, mode = call["self"], call["pad"], call["mode"]
    if not pads or any(pad < 0 for pad in pads) or not are_floats(x):
        return False
    if mode != "constant":
        return mode == "reflect" and len(pads) == 2 and _add_reflection(steps, call)
    inside = steps.result(call, order_like(x.shape, [steps[x].view]))
    value = steps.filled(1, call["value"] or 0)
    for axis, before, after in zip(
        range(-1, -len(pads) - 1, -1), pads[::2], pads[1::2], strict=False
    ):
        for start, size in ((0, before), (before + x.shape[axis], after)):
            steps.copy(value, inside.viewed(View.narrow, axis, start, size))
        inside = inside.viewed(View.narrow, axis, before, x.shape[axis])
    steps.copy(steps[x], inside)
    return True


def _add_reflection(steps: StepBuilder, call: Call) -> bool:
    """Along the last axis. Each margin is a copy that reads backwards."""
    x, (before, after), size = steps[call["self"]], call["pad"], call["self"].shape[-1]
    if before >= size or after >= size:
        return False
    result = steps.result(call)
    pieces = (0, before, before, -1), (before, size, 0, 1), (before + size, after, size - 2, -1)
    for place, count, start, step in pieces:
        source = x.viewed(View.narrow, -1, start, count, step)
        steps.copy(source, result.viewed(View.narrow, -1, place, count))
    return True
