"""Rehearsing a call of a model, and noting its torch calls.

A rehearsal leaves no trace: it ends with an `Obstacle` before it changes anything that outlives it.
"""

import inspect
import itertools
import threading
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from types import ModuleType
from typing import Any, NoReturn

import torch
from torch import Tensor, nn
from torch.overrides import TorchFunctionMode
from torch.utils.weak import WeakIdKeyDictionary

from .. import internals
from ..graph.calls import (
    Call,
    Constant,
    Graph,
    Obstacle,
    Slot,
    digest,
    guard,
    leaves,
    mapped,
    reshaped,
)
from ..graph.layouts import Shape, broadcast_shape
from ..internals import SYMBOLS, Sized
from ..sizes import Size, Sizes, Varying, all_equal, hint, pinned
from .shapes import exact_shapes, guessed_shape, hints

PLAIN_VALUES = (bool, int, float, complex, str, type(None), torch.dtype, torch.device)
MAX_FOLDED_BYTES = 2**24
"""A larger result is not kept if it outgrows its operands, so big weights stay quantized."""

_COPIES = {"alias", "clone", "contiguous", "detach", "detach_", "lift_fresh", "lift_fresh_copy"}
_RESHAPES = {"view", "_unsafe_view", "reshape", "flatten", "unflatten", "squeeze", "unsqueeze"}
_OF_SIZES = {"zeros_like", "ones_like", "full_like", "new_zeros", "new_ones", "new_full"}
_READS = {"is_nonzero", "item"}
# Whether these give their operand back does not depend on its sizes.
_PASSING = {"to", "type_as", "flatten", "dropout", "positive", "resolve_conj", "resolve_neg"}
# These let data or strides reach Python without passing the dispatcher.
_LEAKS = {"tolist", "numpy", "data_ptr", "untyped_storage", "stride", "is_contiguous"}
_LEAKS |= {"storage_offset", "dim_order", "is_set_to", "is_neg", "is_conj", "is_inference"}
_LEAKS |= {"__array__", "__dlpack__", "__repr__", "__format__", "__deepcopy__", "__set__"}
_FROM_LISTS = {"tensor", "as_tensor", "asarray", "new_tensor", "__getitem__"}
# These make thousands of calls, and have no effect but their result.
_UNWATCHED = {"block_linear", "block_lookup"}
_MIRRORED = {
    torch.ops.aten.gt.Tensor: torch.ops.aten.lt.Tensor,
    torch.ops.aten.ge.Tensor: torch.ops.aten.le.Tensor,
}
_PURE_TWINS = {
    getattr(getattr(torch.ops.aten, f"{name}_"), overload): getattr(
        getattr(torch.ops.aten, name), overload
    )
    for overload, names in (
        ("Tensor", "add sub mul div"),
        ("default", "relu silu hardswish hardtanh"),
    )
    for name in names.split()
}

RECORDING_LOCK = threading.RLock()
_thread = threading.local()
_serial_numbers = itertools.count()


@dataclass
class Recording:
    graph: Graph
    weights: list[Tensor] = field(default_factory=list)


def is_recording() -> bool:
    return getattr(_thread, "recorder", None) is not None


def record(
    function: Callable[..., Any],
    inputs: Sequence[Tensor],
    kernels: ModuleType | None = None,
    whole: Collection[str] = (),
    decompositions: Mapping[str, Callable[..., Any]] = {},
    sizes: Sizes | None = None,
) -> Recording:
    """The functions of `kernels` that `whole` names become one call each.

    Without `sizes`, those of the inputs are fixed.
    """
    graph = Graph(sizes=sizes or Sizes([[size for x in inputs for size in x.shape]]))
    # In inference mode, a convolution or an attention reaches the recorder in one piece.
    with RECORDING_LOCK, torch.inference_mode():
        recorder, given = _Recorder(graph, decompositions), iter(graph.sizes.of_inputs)
        inputs = [x.view_as(x) for x in inputs]  # One tensor may be passed twice.
        graph.inputs = [
            recorder.new_slot(x, tuple(itertools.islice(given, x.ndim))) for x in inputs
        ]
        shown = recorder.shown(inputs)
        try:
            with _intercepting(kernels, whole, recorder), _LeakDetector(recorder), recorder:
                result = function(*shown)
        finally:
            for generator, state in recorder.generators.items():
                generator.set_state(state)
        graph.result = mapped(Varying, pinned, recorder.noted(result))
    if recorder.obstacle:  # The function has caught it.
        raise Obstacle(recorder.obstacle)
    if not all(isinstance(x, (Slot, *PLAIN_VALUES)) for x in leaves(graph.result)):
        raise Obstacle("it returns something other than tensors and numbers")
    calls = graph.calls
    if any(call.is_random for call in calls) and any(call.name == "guard" for call in calls):
        raise Obstacle("a second attempt after a branch would bias its random numbers")
    graph.prune()
    # An operator that is made of others, such as `where(mask)`, does not say if its size varies.
    for call in set(calls).difference(graph.calls):
        is_known = call.name in ("reshape", "tensor") or getattr(call.function, "is_view", False)
        call.is_kept = call.is_guessed or not is_known
    graph.calls = calls
    graph.prune()
    return recorder.recording


class _Recorder(internals.DispatchMode):
    """Slots belong to plain tensors. The model sees a `Sized` in place of one whose sizes vary."""

    def __init__(self, graph: Graph, decompositions: Mapping[str, Callable[..., Any]]) -> None:
        super().__init__()
        self.graph, self.recording = graph, Recording(graph)
        self.decompositions = decompositions
        self.obstacle: str | None = None
        self.generators: dict[torch.Generator, Tensor] = {}
        """The state in which each was found."""
        self.slots = WeakIdKeyDictionary()
        self.unshared = WeakIdKeyDictionary()
        """The tensors that a call has made, and of which there is no view."""
        self.operands: set[int] | None = None
        """Inside a kernel of the folder, the memory that it was given."""
        self.has_written = False
        """Whether that kernel has changed a tensor of its own in place."""
        self.unseen: list[Call] | None = None
        """Inside a kernel that becomes one call whatever it does, the calls that it has made."""

    def refuse(self, obstacle: str) -> NoReturn:
        self.obstacle = self.obstacle or obstacle
        raise Obstacle(obstacle)

    def new_slot(self, tensor: Tensor, shape: Shape | None = None, key: str | None = None) -> Slot:
        self._check_kind(tensor)
        constant = Constant(key, lambda: tensor) if key else None
        shape = tuple(tensor.shape) if shape is None else shape
        slot = self.slots[tensor] = Slot(shape, tensor.dtype, tensor.device, constant)
        return slot

    def _check_kind(self, tensor: Tensor) -> None:
        plain = type(tensor) in (Tensor, nn.Parameter) and tensor.layout is torch.strided
        if not plain or tensor.is_quantized or tensor.is_nested or tensor.is_meta:
            self.refuse("it uses a special kind of tensor")

    def slot(self, tensor: Tensor) -> Slot:
        tensor = _plain(tensor)
        if tensor in self.slots:
            return self.slots[tensor]
        self._check_kind(tensor)
        if tensor.is_inference():  # Made during this call, from Python numbers.
            varying = [x for x, slot in self.slots.items() if not slot.constant]
            if _memory_of(tensor) & _memory_of(varying):
                self.refuse("it makes a tensor of another's memory")
            return self.new_slot(tensor, key=f"literal {next(_serial_numbers)}")
        self.recording.weights.append(tensor)
        return self.new_slot(tensor, key=f"weight {id(tensor)}")

    def noted(self, tree: Any) -> Any:
        """With slots and formulas in place of tensors and symbols."""
        return mapped(Tensor, self.slot, mapped(SYMBOLS, internals.from_symbol, tree))

    def shown(self, results: Any, given: Any = ()) -> Any:
        """As the model sees them. An operand that comes back is the same object again."""
        if not self.graph.sizes.vary:
            return results
        known = {id(x.plain): x for x in leaves(given) if isinstance(x, Sized)}

        def show(x: Tensor) -> Tensor:
            if id(x) in known or x not in self.slots:
                return known.get(id(x), x)
            shape = self.slots[x].shape
            return Sized(x, shape) if any(isinstance(size, Size) for size in shape) else x

        return mapped(Tensor, show, results)

    def __torch_dispatch__(
        self, func: Any, types: Any, args: tuple[Any, ...] = (), kwargs: Any = None
    ) -> Any:
        name, kwargs = func.overloadpacket.__name__, kwargs or {}
        if func in _MIRRORED and isinstance(args[1], Tensor):
            # Python itself turns `x > parameter` round.
            return self.__torch_dispatch__(_MIRRORED[func], types, args[::-1], kwargs)
        with internals.without_function_modes():
            if name in internals.STRIDE_QUERIES and isinstance(args[0], Sized):
                return internals.STRIDE_QUERIES[name](*_plain(args))
            if func in _PURE_TWINS and self._may_rebind(*_plain(args)):
                result = self.__torch_dispatch__(_PURE_TWINS[func], types, args, kwargs)
                self.slots[_plain(args[0])] = self.slot(result)
                _plain(args[0]).copy_(_plain(result))
                return args[0]
            given = dict(zip(internals.argument_names(func), args, strict=False)) | kwargs
            if self.unseen is not None:
                self.unseen.append(call := Call(name, func, given, []))
                self._prepare_effects(call, given)
                call.arguments = {}  # They would keep all that the kernel has made.
                return func(*args, **kwargs)
            call, arguments = Call(name, func, self.noted(given), []), _plain(given)
            if decomposition := self.decompositions.get(name):
                with self:
                    if (result := decomposition(call, *args, **kwargs)) is not None:
                        return result
            self._prepare_effects(call, arguments)
            result = func(*_plain(args), **_plain(kwargs))
            self._note(call, arguments, result)
            self._note_sharing(name, arguments, result)
            return self.shown(result, given)

    def _may_rebind(self, target: Tensor, *operands: Any) -> bool:
        """Whether changing a tensor in place is the same as giving its name to a new one."""
        if self.operands is not None or target not in self.unshared or self.slot(target).constant:
            return False
        slots = [self.slot(x) for x in (target, *operands) if isinstance(x, Tensor)]
        if not target.is_floating_point() or any(x.dtype != target.dtype for x in slots):
            return False
        shape = broadcast_shape([x.shape for x in slots])
        return shape is not None and all_equal(shape, slots[0].shape)

    def _prepare_effects(self, call: Call, arguments: dict[str, Any]) -> None:
        rates = [call.arguments.get(name) for name in ("train", "dropout_p")]
        is_off = rates[0] is False or (call.name.endswith("attention") and not rates[1])
        call.is_random = torch.Tag.nondeterministic_seeded in call.function.tags and not is_off
        if call.is_random:
            for generator in _generators(arguments.get("generator")):
                self.generators.setdefault(generator, generator.get_state())
        names = [] if call.name in _COPIES else internals.written_names(call.function)
        if call.arguments.get("training") or call.arguments.get("use_input_stats"):
            names = [*names, "running_mean", "running_var"]  # The schemas of norms do not say so.
        for x in leaves([arguments.get(name) for name in names]):
            if isinstance(x, Tensor):
                if self.operands is None or not x.is_inference() or _memory_of(x) & self.operands:
                    self.refuse(f"{call.name} changes a tensor in place")
                self.has_written = True

    def _note_sharing(self, name: str, arguments: dict[str, Any], result: Any) -> None:
        # Whether one of these copies depends on sizes and strides, which another call changes.
        may_share = name in _RESHAPES or name in ("contiguous", "reshape_as", "ravel")
        if may_share or _memory_of(arguments) & _memory_of(result):
            for x in leaves(arguments):
                if isinstance(x, Tensor):
                    self.unshared.pop(x, None)
        elif isinstance(result, Tensor):
            self.unshared[result] = True

    def _note(self, call: Call, arguments: dict[str, Any], result: Any) -> None:
        inputs = call.inputs
        varies = call.is_random or not all(slot.constant for slot in inputs) or _takes_sizes(call)
        if not all(isinstance(x, Tensor) for x in leaves(result)):
            if varies and isinstance(result, bool) and call.name in _READS:
                _pin_sizes(call)
                expectation = {"self": inputs[0], "expected": result}
                self.graph.calls.append(Call("guard", guard, expectation, [], is_kept=True))
            elif varies or result is None:
                self.refuse(f"{call.name} reads data")
        elif call.name.startswith("as_strided") or (varies and _has_dynamic_shape(call)):
            self.refuse(f"the result of {call.name} depends on more than sizes")
        elif call.name in _COPIES:
            self.slots[result] = inputs[0]
        elif result is not next(iter(arguments.values()), None) or call.is_random:
            self.add(call, arguments, result)
        elif call.name not in _PASSING and self.operands is None:
            _pin_sizes(call)

    def add(
        self, call: Call, arguments: dict[str, Any], result: Any, seen: Sequence[Shape] = ()
    ) -> None:
        """`seen` are the shapes that the results had as a kernel made them."""
        # An operand that comes back as it is, as from `broadcast_tensors`, keeps its own slot.
        given = {id(x) for x in leaves(arguments)}
        if any(id(x) in given for x in leaves(result)) and not call.is_random:
            _pin_sizes(call)
        tensors = [x.view_as(x) if id(x) in given else x for x in leaves(result)]
        for x in tensors:
            self._check_kind(x)
        shapes = self._shapes(call, [tuple(x.shape) for x in tensors], seen)
        call = _in_plain_form(call, tensors, shapes)
        is_fixed = call.name in _OF_SIZES or all(slot.constant for slot in call.inputs)
        is_fixed &= not any(isinstance(x, Varying) for x in leaves([call.arguments, shapes]))
        pairs = zip(tensors, shapes, strict=True)
        if is_fixed and not call.is_random and not _outgrows(tensors, arguments):
            key = digest(call.name, str(call.function), call.arguments, shapes)
            call.outputs = [self.new_slot(x, key=f"{key} {i}") for i, x in enumerate(tensors)]
            self.graph.folded.append(call)
        else:
            call.outputs = [self.new_slot(x, shape) for x, shape in pairs]
            self.graph.calls.append(call)

    def _shapes(self, call: Call, actual: list[Shape], seen: Sequence[Shape]) -> list[Shape]:
        sizes = leaves([call.arguments, [x.shape for x in call.inputs]])
        if not (self.graph.sizes.vary and any(isinstance(x, Varying) for x in sizes)):
            return actual
        if (shapes := exact_shapes(call, actual)) is not None:
            return shapes
        call.is_guessed = True
        if list(map(hints, seen)) == actual:
            return list(seen)
        return [guessed_shape(call, shape) for shape in actual]

    def call_kernel(self, function: Any, is_whole: bool, *args: Any, **kwargs: Any) -> Any:
        """Record what a kernel does, or else the kernel itself if it works in place."""
        if self.operands is not None:
            return function(*args, **kwargs)
        first, plain = len(self.graph.calls), _plain([args, kwargs])
        with internals.without_function_modes():
            self.operands, self.has_written = _memory_of(plain), False
        self.unseen = unseen = list[Call]() if is_whole else None
        try:
            if not is_whole:
                result = function(*args, **kwargs)
            elif function.__name__ in _UNWATCHED:
                with internals.without_dispatch_modes():
                    result = function(*plain[0], **plain[1])
            else:
                result = function(*plain[0], **plain[1])
        finally:
            self.operands = self.unseen = None
        if not (self.has_written or is_whole):
            return result
        bound = inspect.signature(function).bind(*args, **kwargs)
        bound.apply_defaults()
        inner = self.graph.calls[first:] if unseen is None else unseen
        del self.graph.calls[first:]
        with internals.without_function_modes():
            return self._as_one_call(function, bound, result, inner)

    def _as_one_call(
        self, function: Any, bound: inspect.BoundArguments, result: Any, inner: list[Call]
    ) -> Any:
        given = dict(bound.arguments)
        arguments, result = _plain(given), _plain(result)
        if (
            not all(isinstance(x, (Tensor, *PLAIN_VALUES)) for x in leaves(arguments))
            or not all(isinstance(x, Tensor) for x in leaves(result))
            or bound.signature != _by_keyword(bound.signature)
            or any(call.name == "guard" for call in inner)
        ):
            self.refuse(f"{function.__name__} cannot be called on its own")
        is_random = any(call.is_random for call in inner)
        call = Call(f"ops.{function.__name__}", function, self.noted(given), [], is_random)
        if not any(x is y for x in leaves(result) for y in leaves(arguments)):
            seen = [self.slots[x].shape for x in leaves(result) if x in self.slots]
            self.add(call, arguments, result, seen)
        elif self.has_written or is_random or any(x.name in _READS for x in inner):
            self.refuse(f"{function.__name__} returns an operand")
        elif any(each.name not in _PASSING for each in inner):
            _pin_sizes(call)
        return self.shown(result, given)


class _LeakDetector(TorchFunctionMode):
    def __init__(self, recorder: _Recorder) -> None:
        self.recorder = recorder

    def __torch_function__(
        self, func: Any, types: Any, args: tuple[Any, ...] = (), kwargs: Any = None
    ) -> Any:
        name, kwargs = getattr(func, "__name__", ""), kwargs or {}
        if self.recorder.unseen is not None:
            return func(*args, **kwargs)
        kinds = list if name == "__getitem__" else list | tuple
        lists = [x for x in args if isinstance(x, kinds)] if name in _FROM_LISTS else []
        for x in leaves(args if name in _LEAKS else lists):
            if isinstance(x, Tensor) and not self.recorder.slot(x).constant:
                self.recorder.refuse(f"{name} reads data")
        takes_symbols = func in (torch.tensor, torch.as_tensor) and len(args) == 1
        if takes_symbols and any(isinstance(x, SYMBOLS) for x in leaves(args)):
            return self._tensor_of_sizes(*args, **kwargs)
        return func(*args, **kwargs)

    def _tensor_of_sizes(self, data: Any, **options: Any) -> Any:
        """Torch would ask each symbol for its value."""
        given = {"data": data, **options}
        call = Call("tensor", torch.tensor, self.recorder.noted(given), [])
        result = torch.tensor(**_plain(given))
        self.recorder.add(call, {}, result, [tuple(result.shape)])
        call.is_guessed = False
        return result


@contextmanager
def _intercepting(
    kernels: ModuleType | None, whole: Collection[str], recorder: _Recorder
) -> Iterator[None]:
    def intercept(function: Any, *args: Any, **kwargs: Any) -> Any:
        if getattr(_thread, "recorder", None) is not recorder:
            return function(*args, **kwargs)
        return recorder.call_kernel(function, function.__name__ in whole, *args, **kwargs)

    names = vars(kernels) if kernels else {}
    functions = {name: item for name, item in names.items() if inspect.isfunction(item)}
    names.update({name: partial(intercept, item) for name, item in functions.items()})
    _thread.recorder = recorder
    try:
        yield
    finally:
        _thread.recorder = None
        names.update(functions)


def _plain(tree: Any) -> Any:
    """With the tensors and numbers that the symbols stand for in this call."""

    def plain(x: Any) -> Any:
        return x.plain if isinstance(x, Sized) else hint(internals.from_symbol(x))

    return mapped((Sized, *SYMBOLS), plain, tree)


def _takes_sizes(call: Call) -> bool:
    return any(isinstance(x, Varying) for x in leaves(call.arguments))


def _pin_sizes(call: Call) -> None:
    mapped(Varying, pinned, [call.arguments, [x.shape for x in call.inputs]])


def _in_plain_form(call: Call, results: list[Tensor], shapes: list[Shape]) -> Call:
    """All the ways to reshape become one."""
    if call.name in _RESHAPES and results[0].dtype == call["self"].dtype:
        if call.is_guessed:  # Nothing would check the guess.
            _pin_sizes(call)
        return Call("reshape", reshaped, {"self": call["self"], "shape": shapes[0]}, [])
    if call.name == "view" and results[0].itemsize != call["self"].dtype.itemsize:
        arguments = {"self": call["self"], "dtype": results[0].dtype}
        return Call("reinterpret", _reinterpreted, arguments, [], is_guessed=call.is_guessed)
    return call


def _generators(given: torch.Generator | None) -> list[torch.Generator]:
    return [given] if given else [torch.default_generator, *torch.cuda.default_generators]


def _by_keyword(signature: inspect.Signature) -> inspect.Signature:
    kinds = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)
    return signature.replace(
        parameters=[p for p in signature.parameters.values() if p.kind in kinds]
    )


def _has_dynamic_shape(call: Call) -> bool:
    if call.name == "index":
        return any(x.dtype.itemsize == 1 and not x.constant for x in call.inputs[1:])
    return torch.Tag.dynamic_output_shape in call.function.tags


def _reinterpreted(self: Tensor, dtype: torch.dtype) -> Tensor:
    """A plan drops the copies that gave this view the offset and the strides that it needs."""
    return self.clone(memory_format=torch.contiguous_format).view(dtype)


def _memory_of(tree: Any) -> set[int]:
    return {x.untyped_storage().data_ptr() for x in leaves(tree) if isinstance(x, Tensor)} - {0}


def _outgrows(results: Any, operands: Any) -> bool:
    def size(tree: Any) -> int:
        return sum(x.untyped_storage().nbytes() for x in leaves(tree) if isinstance(x, Tensor))

    return size(results) > MAX_FOLDED_BYTES and size(results) > size(operands)
