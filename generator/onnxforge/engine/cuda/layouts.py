"""In which order a chain writes the axes of its result. Each is right, but one spares a copy."""

from collections import defaultdict
from collections.abc import Sequence

from torch import Tensor

from ..graph.calls import Call, Graph, Slot
from ..graph.layouts import Shape, View, order_like
from ..passes.sinking import merged_runs, permutation_of
from ..sizes import hint
from .convolutions import takes_channels_last

Order = tuple[int, ...]
"""The axes from the outermost in memory to the innermost."""

CHANNELS_LAST = (0, 2, 3, 1)
_TAKING_DENSE_ROWS = {"group_norm", "instance_norm", "layer_norm", "linear", "rms_norm", "softmax"}
_TAKING_DENSE_ROWS |= {"residual_norm", "block_product", "byte_product", "quantize"}


def wanted_orders(graph: Graph) -> dict[Slot, Order]:
    """For each tensor whose readers agree, the order in which they need no copy of it."""
    wishes = defaultdict[Slot, set[Order]](set)
    for slot in graph.outputs:
        wishes[slot].add(_plain(slot))
    for call in reversed(graph.calls):
        if call.inputs and call.outputs:
            after = wishes[call.outputs[0]]
            if order := _wish(call, next(iter(after)) if len(after) == 1 else None):
                wishes[call.inputs[0]].add(order)
    return {slot: orders.pop() for slot, orders in wishes.items() if len(orders) == 1}


def _wish(call: Call, after: Order | None) -> Order | None:
    """For its first operand, if `after` is wanted of its result."""
    x = call.inputs[0]
    if takes_channels_last(call):
        return CHANNELS_LAST
    if call.name in _TAKING_DENSE_ROWS:
        return _plain(x)
    if axes := permutation_of(call):
        return after and tuple(axes[axis] for axis in after)
    if call.name != "reshape":
        return None
    fine, coarse = (tuple(map(hint, slot.shape)) for slot in (x, call.outputs[0]))
    if after and (runs := merged_runs(fine, coarse)):
        return tuple(axis for merged in after for axis in runs[merged])
    return None if not after and merged_runs(coarse, fine) else _plain(x)


def _plain(x: Slot) -> Order:
    return tuple(range(len(x.shape)))


def order_of_operands(shape: Shape, piece: Shape, operands: Sequence[Tensor]) -> Order:
    """That of the first one with all of a piece's shape.

    Axes of size 1 come first, since libraries choose their method by all strides.
    """
    if len(piece) != len(shape):
        return ()
    order = order_like(piece, [View.of(x) for x in operands])
    flat = [axis for axis in range(len(shape)) if piece[axis] == 1]
    others = [axis for axis in order if axis not in flat]
    return () if others == sorted(others) else (*flat, *others)
