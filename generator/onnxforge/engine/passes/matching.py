"""Finding the torch calls for which a spec has a device function.

A spec's torch rule is recorded like a model. Its device function takes over wherever the model
made the same calls on the same types. Code that a user has edited simply matches less.
"""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from pathlib import Path
from types import ModuleType
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from ..capture.recording import record
from ..graph.calls import Call, Constants, Graph, Slot, reshaped, with_slots
from ..graph.layouts import broadcast_shape
from ..sizes import all_equal, equal

MAX_OPERANDS = 16
"""Of a chain, with its result. The C++ has the same bounds."""
MAX_RANK = 10
FLOAT_TYPES = (torch.float32, torch.float64, torch.float16, torch.bfloat16)
C_TYPES = {
    getattr(torch, name): name
    for name in (
        *("bool", "float16", "bfloat16", "float32", "float64"),
        *(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)),
    )
}
_LAYER_KERNELS = (
    *("block_linear", "block_lookup", "forest_scores", "integer_matmul", "quantize_dynamically"),
)
"""The functions of `ops.py` for which a back end has a step of its own."""


@dataclass(frozen=True)
class Kernel:
    """Torch calls, and the C++ that gives the same for one element."""

    calls: Callable[..., Tensor]
    types: tuple[torch.dtype, ...]
    text: str
    """`{0}` stands for an operand, and `{float32}` for a type, which follows the module's."""
    along: int | None = None
    """An operand that is a vector lies along this axis of the first one."""


_FLOAT = (torch.float32,)
# What decompositions and the kernels of idioms are made of, and the activations of `torch.nn`.
# Any model may need them, whatever its own operators.
_BASIC_KERNELS = (
    Kernel(lambda a, b: a + b, (torch.float32, torch.float32), "{0} + {1}"),
    Kernel(lambda a, b: a * b, (torch.float32, torch.float32), "{0} * {1}"),
    Kernel(lambda a, b: a - b, (torch.float32, torch.float32), "{0} - {1}"),
    Kernel(lambda x: -x, _FLOAT, "-{0}"),
    Kernel(lambda a, b: a / b, (torch.float32, torch.float32), "{0} / {1}"),
    *(
        Kernel(lambda x: x.float(), (t,), "float({0})")
        for t in (torch.int8, torch.uint8, torch.int32)
    ),
    Kernel(lambda x: x.exp(), _FLOAT, "exp({0})"),
    Kernel(lambda x: x**2, _FLOAT, "{0} * {0}"),
    Kernel(lambda x: x.sqrt(), _FLOAT, "sqrt({0})"),
    Kernel(lambda x: x.rsqrt(), _FLOAT, "1 / sqrt({0})"),
    Kernel(lambda x: x.relu(), _FLOAT, "{0} < 0 ? 0 : {0}"),
    Kernel(lambda x: F.gelu(x), _FLOAT, "gelu({0})"),
    Kernel(lambda x: F.gelu(x, approximate="tanh"), _FLOAT, "tanh_gelu({0})"),
    Kernel(lambda x: F.silu(x), _FLOAT, "{0} * sigmoid({0})"),
    Kernel(lambda x: F.hardsigmoid(x), _FLOAT, "clamped<Wide<{float32}>>({0} + 3, 0, 6) / 6"),
    Kernel(lambda x: F.hardswish(x), _FLOAT, "{0} * clamped<Wide<{float32}>>({0} + 3, 0, 6) / 6"),
    Kernel(lambda x: F.hardtanh(x, 0.0, 6.0), _FLOAT, "clamped<Wide<{float32}>>({0}, 0, 6)"),
    Kernel(
        lambda x, count: torch.where(x < 0, x + count, x),
        (torch.int64, torch.int64),
        "{0} < 0 ? {0} + {1} : {0}",
    ),
    Kernel(lambda x: x.sigmoid(), _FLOAT, "sigmoid({0})"),
    Kernel(lambda x: x.tanh(), _FLOAT, "tanh({0})"),
    Kernel(lambda x: x.clamp(0, 1), _FLOAT, "clamped<Wide<{float32}>>({0}, 0, 1)"),
    Kernel(
        lambda x, other: torch.where(x.isnan(), other, x),
        (torch.float32, torch.float32),
        "{0} != {0} ? {1} : {0}",
    ),
)


@dataclass(frozen=True)
class Pattern:
    graph: Graph
    text: str
    along: int | None


@dataclass
class Catalog:
    """The kernels of one folder."""

    kernels: Sequence[Kernel] = ()
    device_functions: str = ""
    ops: ModuleType | None = None
    ops_hash: str = ""
    _patterns: dict[torch.dtype | None, list[Pattern]] = field(default_factory=dict)

    @cached_property
    def whole(self) -> frozenset[str]:
        """The functions of `ops.py` that we know. An edit may have made them do anything."""
        file = Path(getattr(self.ops, "__file__", None) or "")
        source = file.read_bytes().replace(b"\r\n", b"\n") if file.is_file() else b""
        if hashlib.sha256(source).hexdigest() != self.ops_hash:
            return frozenset()
        names = {name for kernel in self.kernels for name in kernel.calls.__code__.co_names}
        return frozenset({*names, *_LAYER_KERNELS})

    def patterns(self, dtype: torch.dtype | None) -> list[Pattern]:
        """The kernels as written, or those of one float type with `dtype` in its place."""
        if dtype not in self._patterns:
            self._patterns[dtype] = list(self._recorded(dtype))
        return self._patterns[dtype]

    def _recorded(self, dtype: torch.dtype | None) -> Iterator[Pattern]:
        for kernel in self.kernels:
            floats = {t for t in FLOAT_TYPES if t in kernel.types}
            changes = {old: dtype for old in floats if dtype and old != dtype}
            names = kernel.calls.__code__.co_names + kernel.calls.__code__.co_freevars
            if (dtype and not len(floats) == len(changes) == 1) or (
                "ops" in names and not self.whole
            ):
                continue
            inputs = [torch.ones(1, dtype=changes.get(t, t), device="cpu") for t in kernel.types]
            try:
                recording = record(kernel.calls, inputs, self.ops, self.whole)
            except Exception:  # It needs more than one element, or a name that we lack.
                continue
            graph = recording.graph
            used = {slot for call in graph.calls for slot in call.inputs}
            # A result type that is written out does not follow the module's.
            is_stated = any(C_TYPES[old] in names or "float" in names for old in changes)
            # Nor does a number such as 0.1 stay the same in double, or in a comparison of halves.
            compares = any(x.dtype == torch.bool for call in graph.calls for x in call.outputs)
            if changes and (dtype == torch.float64 or compares):
                is_stated |= bool(re.search(r"\.\d{5}|\de-", kernel.text))
            if graph.calls and used >= set(graph.inputs) and not is_stated:
                types = {name: C_TYPES[changes.get(t, t)] for t, name in C_TYPES.items()}
                operands = [f"{{{index}}}" for index in range(len(inputs))]
                yield Pattern(graph, kernel.text.format(*operands, **types), kernel.along)


@cache
def basic_catalog() -> Catalog:
    """What serves any module, after its folder's own kernels if it has some."""
    return Catalog(_BASIC_KERNELS)


@dataclass(frozen=True)
class Formula:
    """One device function at one place in a graph."""

    text: str
    calls: tuple[Call, ...]
    """The torch calls that it replaces."""
    by_torch: Callable[..., Tensor]
    """What they make of its operands."""
    names_an_axis: bool = False
    """If not, they also serve for operands that are all permuted or cut in the same way."""


def match_kernels(
    graph: Graph, catalog: Catalog, constants: Constants, unless: Callable[[Call], bool]
) -> None:
    """Replace what matches by calls named `formula`, whose `operands` broadcast to their result."""
    dtypes = {slot.dtype for call in graph.calls for slot in call.inputs}
    by_last_call: dict[Any, list[Pattern]] = {}
    catalogs = [catalog] if catalog is basic_catalog() else [catalog, basic_catalog()]
    kinds = [dtype for dtype in (None, *FLOAT_TYPES) if dtype in {None, *dtypes}]
    patterns = [pattern for each in catalogs for kind in kinds for pattern in each.patterns(kind)]
    for pattern in sorted(patterns, key=lambda pattern: -len(pattern.graph.calls)):
        by_last_call.setdefault(pattern.graph.calls[-1].function, []).append(pattern)
    producers, calls = graph.producers(), []
    for call in graph.calls:
        candidates = by_last_call.get(call.function, ())
        attempts = (_Match(p, producers, constants) for p in candidates if not unless(call))
        calls += next(filter(None, (attempt.replacing(call) for attempt in attempts)), [call])
    graph.calls = calls
    graph.prune()


class _Match:
    def __init__(self, pattern: Pattern, producers: dict[Slot, Call], constants: Constants) -> None:
        self.pattern, self.producers, self.constants = pattern, producers, constants
        self.wanted = pattern.graph.producers()
        self.bound: dict[Slot, Any] = {}

    def replacing(self, call: Call) -> list[Call] | None:
        if len(call.outputs) != 1 or not self.same(self.pattern.graph.result, call.outputs[0]):
            return None
        (result,) = call.outputs
        calls, operands, vectors = [], [], []
        for wanted in self.pattern.graph.inputs:
            x = self.bound[wanted]
            if not isinstance(x, Slot):
                operands.append(self.number(x, wanted.dtype, result.device))
                continue
            is_vector = len(x.shape) == 1 and not equal(x.numel, 1)
            if self.pattern.along is not None and operands and is_vector:
                after = len(result.shape) - 1 - self.pattern.along % len(result.shape)
                vector, x = x, Slot((x.numel, *[1] * after), x.dtype, x.device)
                calls.append(Call("reshape", reshaped, {"self": vector, "shape": x.shape}, [x]))
                vectors.append(vector)
            operands.append(x)
        if not (result.numel and result.dtype in C_TYPES and _broadcasts(operands, result)):
            return None
        inner = [self.producers[self.bound[c.outputs[0]]] for c in self.pattern.graph.calls]
        given = [self.bound[wanted] for wanted in self.pattern.graph.inputs]
        by_torch = partial(_made_by, inner, given, vectors, self.constants)
        formula = Formula(self.pattern.text, tuple(inner), by_torch, self.pattern.along is not None)
        return [*calls, Call("formula", formula, {"operands": operands}, [result])]

    def number(self, value: float, dtype: torch.dtype, device: torch.device) -> Slot:
        dtype = torch.promote_types(dtype, torch.float32) if dtype.is_floating_point else dtype
        return Slot((), dtype, device, self.constants.derived(_number, value, dtype, device))

    def same(self, wanted: Any, found: Any) -> bool:
        if not isinstance(wanted, Slot):
            if isinstance(wanted, list | tuple):
                fits = isinstance(found, list | tuple) and len(wanted) == len(found)
                return fits and all(map(self.same, wanted, found))
            return repr(wanted) == repr(found) or (
                isinstance(wanted, torch.device) and isinstance(found, torch.device)
            )
        if wanted in self.bound:
            return self.bound[wanted] is found
        self.bound[wanted] = found
        if not isinstance(found, Slot):
            return wanted in self.pattern.graph.inputs and _holds(wanted.dtype, found)
        if wanted.dtype != found.dtype:
            return False
        if wanted.constant:
            is_number = found.constant is not None and found.numel == wanted.numel == 1
            return is_number and self.same(*(self.constants[x].item() for x in (wanted, found)))
        if wanted not in self.wanted:
            return True
        mine, theirs = self.wanted[wanted], self.producers.get(found)
        return (
            theirs is not None
            and mine.function is theirs.function
            and mine.name != "reshape"
            and len(theirs.outputs) == 1
            and not theirs.is_random
            and mine.arguments.keys() == theirs.arguments.keys()
            and all(self.same(x, theirs.arguments[name]) for name, x in mine.arguments.items())
        )


def _made_by(
    calls: list[Call],
    given: list[Any],
    vectors: list[Slot],
    constants: Constants,
    *operands: Tensor,
) -> Tensor:
    """`given` are the slots and numbers that the calls were recorded with.

    A vector that was aligned with an axis for the kernel is plain again for them.
    """
    tensors = {
        slot: x.flatten() if slot in vectors else x
        for slot, x in zip(given, operands, strict=True)
        if isinstance(slot, Slot)
    }
    for call in calls:
        arguments = with_slots(
            lambda x: tensors[x] if x in tensors else constants[x], call.arguments
        )
        result = tensors[call.outputs[0]] = call.function(**arguments)
    return result


def _holds(dtype: torch.dtype, number: Any) -> bool:
    if dtype.is_floating_point:
        return isinstance(number, int | float)
    if dtype == torch.bool or type(number) is not int:
        return False
    return torch.iinfo(dtype).min <= number <= torch.iinfo(dtype).max


def _number(value: float, dtype: torch.dtype, device: torch.device) -> Tensor:
    return torch.tensor(value, dtype=dtype, device=device)


def _broadcasts(operands: list[Slot], result: Slot) -> bool:
    shapes = [x.shape for x in operands if not equal(x.numel, 1)]
    if any(x.device != result.device for x in operands) or len(operands) >= MAX_OPERANDS:
        return False
    if len(result.shape) > MAX_RANK or any(len(shape) > len(result.shape) for shape in shapes):
        return False
    shape = broadcast_shape([(1,) * len(result.shape), *shapes])
    return shape is not None and all_equal(shape, result.shape)
