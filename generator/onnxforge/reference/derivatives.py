"""Derivatives of the NumPy reference, by finite differences in double precision.

They say something only where the graph is smooth. So each node is probed first, and whatever
follows a kink, a jump, a half type or an argument that is read as Python numbers is left out.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from onnxforge.core.errors import OnnxForgeError
from onnxforge.core.graph import Graph, Node, Value, reads
from onnxforge.core.types import Array, DType
from onnxforge.frontend.registry import Registry
from onnxforge.reference.evaluation import bind_data, call_reference, evaluate
from onnxforge.reference.runner import Runner

STEP = 1e-4
"""Far above the rounding of single precision, so that a kink within that is noticed."""
_BEND = 0.02
"""By how much the slopes on the two sides of a smooth point may differ."""


class _NotSmooth(Exception):
    pass


@dataclass(frozen=True)
class Slopes:
    """The difference quotients on each side of a point."""

    left: Array
    right: Array

    @staticmethod
    def of(before: Array, at: Array, after: Array, step: float = STEP) -> Slopes:
        with np.errstate(all="ignore"):
            return Slopes((at - before) / step, (after - at) / step)

    @property
    def central(self) -> Array:
        return (self.left + self.right) / 2

    @property
    def doubt(self) -> Array:
        return np.abs(self.left - self.right)


def arrays_in(data: Any) -> list[Array]:
    """A tensor, or the tensors of a sequence."""
    return [item for item in (data if isinstance(data, list) else [data]) if _is_tensor(item)]


def is_differentiable(data: Any) -> bool:
    arrays = arrays_in(data)
    return bool(arrays) and all(array.dtype in (np.float32, np.float64) for array in arrays)


def mapped(function: Callable[[Array], Array], data: Any) -> Any:
    return [function(item) for item in data] if isinstance(data, list) else function(data)


def random_direction(array: Array, generator: np.random.Generator) -> Array:
    """Each element is moved, by an amount that suits its size."""
    amounts = generator.uniform(0.5, 1, array.shape) * generator.choice([-1, 1], array.shape)
    return np.asarray(amounts * (np.abs(array.astype(np.float64)) + 0.1))


class Linearization:
    """A graph around one set of inputs, as a function of some of its inputs and stored tensors."""

    def __init__(
        self,
        registry: Registry,
        graph: Graph,
        trace: Mapping[Value, Any],
        leaves: Collection[Value],
    ) -> None:
        self.registry = registry
        self.trace = {**{leaf: leaf.array for leaf in leaves if leaf.is_stored}, **trace}
        self.nodes: list[Node] = []
        """The nodes that depend on a leaf, and are smooth, as is all before them."""
        self._generator = np.random.default_rng(0)
        rough = {leaf for leaf in leaves if not _is_finite(self.trace[leaf])}
        varying = set(leaves) - rough
        for node in graph.nodes:
            read = set(reads(node))
            is_rough = bool(read & rough) or not self._is_precise(node)
            if is_rough or (read & varying and not self._is_smooth(node, varying)):
                rough.update(node.outputs)
            elif read & varying:
                self.nodes.append(node)
                varying.update(v for v in node.outputs if is_differentiable(trace[v]))
        self.outputs = [value for value in dict.fromkeys(graph.outputs) if value in varying]
        """The outputs that have a derivative."""

    def slopes(self, leaf: Value, direction: Any, step: float = STEP) -> dict[Value, list[Slopes]]:
        """The derivative of each tensor of each output, as one leaf moves in a direction."""
        sides = [self._outputs_at(leaf, direction, shift) for shift in (-step, 0, step)]
        return {
            value: list(
                map(partial(Slopes.of, step=step), *(arrays_in(side[value]) for side in sides))
            )
            for value in self.outputs
        }

    def _outputs_at(self, leaf: Value, direction: Any, step: float) -> dict[Value, Any]:
        values = {**self.trace, leaf: _moved(self.trace[leaf], direction, step)}
        runner, moved = Runner(self.registry, _evaluate_in_double), {leaf}
        for node in self.nodes:
            if moved.intersection(reads(node)):
                results = zip(node.outputs, runner.run_node(node, values), strict=True)
                floats = {value: data for value, data in results if is_differentiable(data)}
                values.update(floats)
                moved.update(floats)
        return values

    def _is_precise(self, node: Node) -> bool:
        """Whether its results are finite, and torch's are the same to a float's precision."""
        signatures = [self.registry.signature(n.key) for n in Graph([], [node], []).walk()]
        if any(signature.random for signature in signatures):
            return False
        results = [self.trace[value] for value in node.outputs]
        return all(_is_finite(data) and not _is_coarse(data) for data in results)

    def _is_smooth(self, node: Node, varying: Collection[Value]) -> bool:
        # Inside a body, whatever is a float may have come from a leaf.
        places = None if node.graphs else [i for i, v in enumerate(node.inputs) if v in varying]
        try:
            Runner(self.registry, partial(self._probe, places)).run_node(node, self.trace)
        except (_NotSmooth, OnnxForgeError):
            return False
        return True

    def _probe(
        self, places: Sequence[int] | None, registry: Registry, node: Node, data: Sequence[Any]
    ) -> list[Any]:
        """Evaluate a node, and raise unless it is smooth in the inputs at these places."""
        if places is None:
            places = [index for index, item in enumerate(data) if is_differentiable(item)]
        version = registry.signature(node.key).at(node.opset)
        if any(version.input_at(i).python or version.input_at(i).buffer for i in places):
            raise _NotSmooth
        # A quantized layer may take a scale from its input, and that scale jumps where all is 0.
        has_scales = any(version.input_at(i).buffer for i in range(len(data)))
        if has_scales and not any(x.any() for i in places for x in arrays_in(data[i])):
            raise _NotSmooth
        # In the backward pass, a NaN or an infinity spoils even what does not depend on it.
        if not all(_is_finite(item) and not _is_coarse(item) for item in data):
            raise _NotSmooth
        choose = partial(random_direction, generator=self._generator)
        directions = {index: mapped(choose, data[index]) for index in places}
        sides = []
        for step in (-STEP, 0, STEP / 4, STEP):
            moved = [
                _moved(item, directions[index], step) if index in directions else item
                for index, item in enumerate(data)
            ]
            sides.append(_evaluate_in_double(registry, node, moved))
        if not all(map(_changes_smoothly, *sides)):
            raise _NotSmooth
        return evaluate(registry, node, data)


def _evaluate_in_double(registry: Registry, node: Node, data: Sequence[Any]) -> list[Any]:
    wide = [mapped(_in_double, item) if is_differentiable(item) else item for item in data]
    results = call_reference(registry, bind_data(registry, node, wide), wide)
    # A reference may give any type that holds its result. Only floats are to stay as they are.
    typed = evaluate(registry, node, wide)
    return [
        np.asarray(result, np.float64) if _is_tensor(plain) and is_differentiable(plain) else plain
        for result, plain in zip(results, typed, strict=True)
    ]


def _in_double(array: Array) -> Array:
    return array.astype(np.float64)


def _moved(data: Any, direction: Any, step: float) -> Any:
    if isinstance(data, list):
        return [_moved(item, way, step) for item, way in zip(data, direction, strict=True)]
    return np.asarray(_in_double(data) + step * direction)


def _changes_smoothly(before: Any, at: Any, just_after: Any, after: Any) -> bool:
    """The shorter step shows a jump that looks alike from both sides, as that of a sign does."""
    sides = [arrays_in(side) for side in (before, at, just_after, after)]
    if isinstance(at, dict) or len({tuple(x.shape for x in side) for side in sides}) > 1:
        return False
    for low, middle, near, high in zip(*sides, strict=True):
        if not is_differentiable(middle):
            if _is_coarse(middle) or np.any(low != middle) or np.any(middle != high):
                return False
            continue
        slopes = Slopes.of(_in_double(low), _in_double(middle), _in_double(high))
        allowed = _BEND * (np.abs(slopes.central) + 0.1 * np.abs(middle) + 0.01)
        if not _is_finite(slopes.central):
            return False
        near_slope = (_in_double(near) - middle) / (STEP / 4)
        if not np.all(np.maximum(slopes.doubt, np.abs(near_slope - slopes.right)) <= allowed):
            return False
    return True


def _is_tensor(data: Any) -> bool:
    return isinstance(data, np.ndarray)


def _is_coarse(data: Any) -> bool:
    """Whether it has a type that differences cannot resolve, or a complex one."""
    dtypes = [DType.of(array) for array in arrays_in(data)]
    return any(d.startswith("complex") or (d.is_float and d.bits < 32) for d in dtypes)


def _is_finite(data: Any) -> bool:
    return all(np.isfinite(x).all() for x in arrays_in(data) if is_differentiable(x))
