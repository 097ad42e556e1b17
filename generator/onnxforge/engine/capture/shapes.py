"""The shapes of a call's results, as formulas of the sizes that vary.

A rule is exact, and its guards fail at sizes where torch would raise. Only a call with a rule may
be replaced by native code. Any other shape is a guess, which a plan checks each time that torch
has made the call.
"""

import math
from collections.abc import Callable, Sequence

import torch

from ..graph.calls import Call, leaves
from ..graph.layouts import Shape, View, broadcast_shape, per_axis
from ..graph.views import views_of
from ..sizes import Dim, Size, all_equal, ceil_div, equal, hint, pinned

Rule = Callable[[Call], Sequence[Dim] | None]


def exact_shapes(call: Call, actual: Sequence[Sequence[int]]) -> list[Shape] | None:
    """None without a rule. `actual` are the shapes that the call has just given."""
    shapes: Sequence[Sequence[Dim] | None]
    if call.name in _RULES:
        shapes = [_RULES[call.name](call)]
    elif call.name == "ops.quantize_dynamically":
        shapes = [call["x"].shape, *actual[1:]]
    elif torch.Tag.pointwise in getattr(call.function, "tags", ()):
        shapes = [broadcast_shape([x.shape for x in call.inputs])] * len(actual)
    elif call.inputs and (views := views_of(call, View.dense(call.inputs[0].shape, torch.uint8))):
        shapes = [view.shape for view in views]
    else:
        return None
    found = [tuple(shape) for shape in shapes if shape is not None]
    return found if list(map(hints, found)) == list(map(tuple, actual)) else None


def hints(shape: Sequence[Dim]) -> tuple[int, ...]:
    return tuple(map(hint, shape))


def guessed_shape(call: Call, actual: Sequence[int]) -> Shape:
    """Most results are made of their operands' sizes, or of multiples of them."""
    shapes = [x.shape for x in call.inputs]
    if broadcast_shape(list(map(hints, shapes))) == tuple(actual):
        return broadcast_shape(shapes) or ()
    lists = [x for x in call.arguments.values() if isinstance(x, list | tuple)]
    stated = [tuple(x) for x in lists if all(isinstance(size, int | Size) for size in x)]
    anywhere = [x for x in leaves([call.arguments, shapes]) if isinstance(x, Size)]
    anywhere += [size for shape in shapes for size in shape]
    guess = []
    for axis, size in enumerate(actual):
        from_end = axis - len(actual)
        aligned = [x[from_end] for x in stated if len(x) >= -from_end]
        aligned += [x[axis] for x in shapes if len(x) == len(actual)]
        aligned += [x[axis] for x in shapes if len(x) > axis]
        aligned += [x[from_end] for x in shapes if len(x) >= -from_end]
        found = next((x for x in (*aligned, *anywhere) if hint(x) == size), None)
        source = shapes[0][axis] if shapes and len(shapes[0]) == len(actual) else size
        guess.append(size if size == 1 else _related(source, size) if found is None else found)
    return tuple(guess)


def _related(source: Dim, size: int) -> Dim:
    if not isinstance(source, Size) or not source.hint:
        return size
    return (
        source * (size // source.hint) if size % source.hint == 0 else source + size - source.hint
    )


def _filled_in(sizes: Sequence[Dim], whole: Sequence[Dim]) -> list[Dim] | None:
    """`sizes` with as many elements as `whole`. One of them may be -1."""
    rest, known = list(whole), []
    is_open = [equal(size, -1) for size in sizes]
    for size in (size for size, skipped in zip(sizes, is_open, strict=True) if not skipped):
        if size < 0 or (any(is_open) and size == 0):
            return None
        texts = list(map(repr, rest))
        if repr(size) in texts:  # A sum could not be divided out later.
            del rest[texts.index(repr(size))]
        else:
            known.append(size)
    missing = math.prod(rest) // math.prod(known) if any(is_open) else 1
    if not equal(missing * math.prod(known), math.prod(rest)):
        return None
    return [missing if skipped else size for size, skipped in zip(sizes, is_open, strict=True)]


def _reshape(call: Call) -> list[Dim] | None:
    sizes = call.arguments.get("shape", call.arguments.get("size"))
    return None if sizes is None else _filled_in(sizes, call["self"].shape)


def _flatten(call: Call) -> Shape:
    shape = call["self"].shape or (1,)
    first, last = call["start_dim"] % len(shape), call["end_dim"] % len(shape)
    return (*shape[:first], math.prod(shape[first : last + 1]), *shape[last + 1 :])


def _unflatten(call: Call) -> Shape | None:
    shape = call["self"].shape
    axis = call["dim"] % len(shape)
    sizes = _filled_in(call["sizes"], [shape[axis]])
    return None if sizes is None else (*shape[:axis], *sizes, *shape[axis + 1 :])


def _axes(call: Call) -> set[int]:
    """Those that `dim` names, or else all."""
    rank, named = len(call["self"].shape), call.arguments.get("dim")
    axes = range(rank) if named is None else leaves(named)
    return {axis % max(rank, 1) for axis in axes}


def _squeeze(call: Call) -> list[Dim]:
    axes = _axes(call)
    return [n for axis, n in enumerate(call["self"].shape) if axis not in axes or n != 1]


def _unsqueeze(call: Call) -> Shape:
    shape = call["self"].shape
    axis = call["dim"] % (len(shape) + 1)
    return (*shape[:axis], 1, *shape[axis:])


def _reduction(call: Call) -> list[Dim]:
    shape = call["self"].shape
    axes, keeps = _axes(call) or range(len(shape)), call.arguments.get("keepdim")
    return [1 if axis in axes else n for axis, n in enumerate(shape) if keeps or axis not in axes]


def _join(call: Call) -> Shape | None:
    shapes = [x.shape for x in call["tensors"]]
    if call.name == "stack":
        axis = call["dim"] % (len(shapes[0]) + 1)
        shapes = [(*shape[:axis], 1, *shape[axis:]) for shape in shapes]
    first, axis = shapes[0], call["dim"] % len(shapes[0])
    if not all(
        all_equal(x[:axis] + x[axis + 1 :], first[:axis] + first[axis + 1 :]) for x in shapes
    ):
        return None
    return (*first[:axis], sum(shape[axis] for shape in shapes), *first[axis + 1 :])


def _pad(call: Call) -> list[Dim]:
    shape, pads = list(call["self"].shape), call["pad"]
    for index, (before, after) in enumerate(zip(pads[::2], pads[1::2], strict=True)):
        shape[-1 - index] += before + after
    return shape


def _linear(call: Call) -> Shape | None:
    x, weight, *bias = (slot.shape for slot in call.inputs)
    fits = len(weight) == 2 and all(all_equal(shape, weight[:1]) for shape in bias)
    return (*x[:-1], weight[0]) if fits and equal(x[-1], weight[1]) else None


def _product(a: Shape, b: Shape) -> Shape | None:
    if min(len(a), len(b)) < 2 or not equal(a[-1], b[-2]):
        return None
    batch = broadcast_shape([a[:-2], b[:-2]])
    return None if batch is None else (*batch, a[-2], b[-1])


def _attention(call: Call) -> Shape | None:
    query, key, value, *masks = (slot.shape for slot in call.inputs)
    heads = key[:-2]
    if call.arguments.get("enable_gqa") and heads and key[-3] and query[-3] % key[-3] == 0:
        heads = (*key[:-3], query[-3])
    fits = all_equal(query[:-2], heads) and all_equal(key[:-1], value[:-1])
    scores = (*query[:-1], key[-2])
    if not (fits and equal(query[-1], key[-1])):
        return None
    is_covered = all_equal(broadcast_shape([scores, *masks]) or (), scores)
    return (*query[:-1], value[-1]) if is_covered else None


def _layer_norm(call: Call) -> Shape | None:
    x, *affine = (slot.shape for slot in call.inputs)
    inner = call["normalized_shape"]
    return x if all(all_equal(shape, inner) for shape in (x[-len(inner) :], *affine)) else None


def _block_linear(call: Call) -> Shape | None:
    """Only the rows may vary."""
    *rows, depth = call["x"].shape
    pinned(depth)
    return (*rows, call["features"]) if all(x.constant for x in call.inputs[1:]) else None


def _block_lookup(call: Call) -> Shape:
    return (*call["indices"].shape, call["scales"].shape[-1] * call["block_size"])


def _places(
    call: Call, sizes: Shape, taps: Sequence[Dim], stride: Sequence[Dim]
) -> list[Dim] | None:
    """How often a window fits along each axis."""
    settings = taps, stride, call["padding"], call.arguments.get("dilation", [1])
    columns = [[pinned(x) for x in per_axis(each, len(sizes))] for each in settings]
    places = []
    for size, count, step, padding, dilation in zip(sizes, *columns, strict=True):
        room = size + 2 * padding - dilation * (count - 1) - 1
        if call.arguments.get("ceil_mode"):
            last = (room + step - 1) // step
            places.append(last if last * step >= size + padding else last + 1)
        else:
            places.append((room + step) // step)
    return places if all(n > 0 for n in (*sizes, *places)) else None


def _convolution(call: Call) -> Shape | None:
    x, weight, *bias = (slot.shape for slot in call.inputs)
    if len(x) != len(weight) or isinstance(call["padding"], str):
        return None
    fits = equal(x[1], weight[1] * pinned(call["groups"]))
    places = _places(call, x[2:], weight[2:], call["stride"])
    if not (fits and places and all(all_equal(shape, weight[:1]) for shape in bias)):
        return None
    return (x[0], weight[0], *places)


def _transposed_convolution(call: Call) -> Shape | None:
    x, weight = call["input"].shape, call["weight"].shape
    if len(x) != len(weight):
        return None
    names = ("stride", "padding", "output_padding", "dilation")
    columns = zip(x[2:], weight[2:], *(per_axis(call[n], len(x) - 2) for n in names), strict=True)
    sizes = [(n - 1) * s - 2 * p + d * (k - 1) + e + 1 for n, k, s, p, e, d in columns]
    return (x[0], weight[1] * call["groups"], *sizes)


def _pooling(call: Call) -> Shape | None:
    x, rank, taps = call["self"].shape, int(call.name[-2]), call["kernel_size"]
    places = _places(call, x[-rank:], taps, call["stride"] or taps)
    return (*x[:-rank], *places) if places else None


def _arange(call: Call) -> Shape | None:
    start, step = call.arguments.get("start", 0), call.arguments.get("step", 1)
    if not all(isinstance(x, int | Size) for x in (start, call["end"], step)):
        return None
    span = call["end"] - start
    return (ceil_div(span, step) if step > 0 else ceil_div(-span, -step),)


def _repeat(call: Call) -> list[Dim]:
    shape, repeats = call["self"].shape, call["repeats"]
    padded = (1,) * (len(repeats) - len(shape)) + shape
    return [size * count for size, count in zip(padded, repeats, strict=True)]


def _subscript(call: Call) -> Shape | None:
    shape, indices = call["self"].shape, call["indices"]
    axes = [axis for axis, index in enumerate(indices) if index is not None]
    chosen = broadcast_shape([indices[axis].shape for axis in axes])
    if chosen is None or any(indices[axis].dtype.itemsize == 1 for axis in axes):
        return None
    others = [size for axis, size in enumerate(shape) if axis not in axes]
    # Indices that stand apart put their axes first.
    place = axes[0] if axes[-1] - axes[0] < len(axes) else 0
    return (*others[:place], *chosen, *others[place:])


def _index_select(call: Call) -> list[Dim]:
    shape = list(call["self"].shape)
    if shape:
        shape[call["dim"]] = call["index"].numel
    return shape


_FILLED = ("empty", "full", "ones", "zeros")
_RULES: dict[str, Rule] = {
    **dict.fromkeys(("_unsafe_view", "reshape", "view"), _reshape),
    **dict.fromkeys(("all", "amax", "amin", "any", "argmax", "argmin", "mean", "sum"), _reduction),
    **dict.fromkeys((f"{x}_pool{rank}d" for x in ("avg", "max") for rank in "123"), _pooling),
    **dict.fromkeys(("cat", "stack"), _join),
    **dict.fromkeys(("conv1d", "conv2d", "conv3d"), _convolution),
    **dict.fromkeys((f"conv_transpose{rank}d" for rank in "123"), _transposed_convolution),
    **dict.fromkeys((*_FILLED, *(f"new_{x}" for x in _FILLED), "randn"), lambda c: c["size"]),
    **dict.fromkeys(
        (*(f"{x}_like" for x in _FILLED), "flip", "softmax", "tril", "triu"),
        lambda c: c["self"].shape,
    ),
    "arange": _arange,
    "embedding": lambda c: (*c["indices"].shape, *c["weight"].shape[1:]),
    "flatten": _flatten,
    "gather": lambda c: c["index"].shape,
    "index": _subscript,
    "index_select": _index_select,
    "layer_norm": _layer_norm,
    "linear": _linear,
    "matmul": lambda c: _product(c["self"].shape, c["other"].shape),
    "ops.block_linear": _block_linear,
    "ops.block_lookup": _block_lookup,
    "ops.forest_scores": lambda c: (*(c["x"].shape[:-1] or [1]), c["leaves"].shape[1]),
    "ops.integer_matmul": lambda c: _product(c["a"].shape, c["b"].shape),
    "pad": _pad,
    "repeat": _repeat,
    "rms_norm": _layer_norm,
    "scaled_dot_product_attention": _attention,
    "squeeze": _squeeze,
    "unflatten": _unflatten,
    "unsqueeze": _unsqueeze,
}
