"""Every use of a private part of torch, so that a new release can break only this file."""

import operator
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

import torch
from torch import Tensor, nn
from torch.utils._python_dispatch import TorchDispatchMode, _disable_current_modes

from .sizes import Dim, Size, applied, greatest, least, pinned

HOOKS = ("_forward_hooks", "_forward_pre_hooks")

without_function_modes = torch._C.DisableTorchFunction
without_dispatch_modes = _disable_current_modes
check = torch._check
version_of = operator.attrgetter("_version")
"""How often a tensor was changed in place."""


class DispatchMode(TorchDispatchMode):
    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False  # Importing it takes seconds.


def is_transformed() -> bool:
    """Whether torch is looking at its calls, or changing what they do."""
    return (
        torch._C._is_tracing()
        or torch._C._is_any_autocast_enabled()
        or torch._C._len_torch_dispatch_stack() > 0
        or torch._C._are_functorch_transforms_active()
        or torch.autograd.forward_ad._current_level >= 0
    )


def global_hooks() -> list[dict[Any, Any]]:
    return [getattr(nn.modules.module, f"_global{hooks}") for hooks in HOOKS]


def hooks_of(module: nn.Module) -> list[dict[Any, Any]]:
    return [getattr(module, hooks) for hooks in HOOKS]


def registries_of(module: nn.Module) -> list[dict[str, Any]]:
    """The live dicts of its children, parameters and buffers."""
    return [module._modules, module._parameters, module._buffers]


@cache
def argument_names(overload: Any) -> list[str]:
    return [argument.name for argument in overload._schema.arguments]


@cache
def written_names(overload: Any) -> list[str]:
    """The arguments that an operator changes in place."""
    return [a.name for a in overload._schema.arguments if a.alias_info and a.alias_info.is_write]


@cache
def defaults_of(overload: Any) -> dict[str, Any]:
    return {a.name: a.default_value for a in overload._schema.arguments if a.has_default_value()}


def operator_bindings() -> Iterator[Any]:
    """The functions and methods that only call torch's operators, among other members."""
    for name in ("_nn", "_fft", "_linalg", "_special"):
        yield from vars(getattr(torch._C, name)).values()
    yield from (vars(torch).get(name) for name in dir(torch._C._VariableFunctions))
    yield from vars(torch._C.TensorBase).values()


def is_operator_family(item: Any) -> bool:
    """Such as `torch.ops.aten.add`, whose members are its overloads."""
    return isinstance(item, torch._ops.OpOverloadPacket)


def is_aten_operator(item: Any) -> bool:
    is_operator = isinstance(item, torch._ops.OpOverload) or is_operator_family(item)
    return is_operator and item.__module__ == "torch._ops.aten"


def is_tensor_function(function: Any) -> bool:
    """Whether it is one of the functions on tensors that torch has written in Python."""
    return function.__module__ in ("torch.nn.functional", "torch.functional", "torch._tensor")


def onednn_linear_weight(weight: Tensor, rows: int) -> Tensor:
    return torch.ops.mkldnn._reorder_linear_weight(weight, rows)


def onednn_convolution_weight(weight: Tensor, window: Any, shape: list[int]) -> Tensor:
    return torch.ops.mkldnn._reorder_convolution_weight(weight, *window, shape)


def onednn_linear(x: Tensor, weight: Tensor, bias: Any, activation: str) -> Tensor:
    return torch.ops.mkldnn._linear_pointwise(x, weight, bias, activation, [], "none")


def onednn_convolution(
    x: Tensor, weight: Tensor, bias: Any, window: Any, activation: str
) -> Tensor:
    return torch.ops.mkldnn._convolution_pointwise(x, weight, bias, *window, activation, [], "none")


class Sized(Tensor):
    """Stands for a tensor while it is recorded, and shows Python and torch its sizes as symbols."""

    plain: Tensor
    __torch_function__ = torch._C._disabled_torch_function_impl  # type: ignore[assignment]

    def __new__(cls, plain: Tensor, shape: Sequence[Dim]) -> "Sized":
        with torch.inference_mode(plain.is_inference()):  # A view of a weight needs a version.
            sized = Tensor._make_wrapper_subclass(
                cls,
                [as_symbol(size) for size in shape],
                strides=[0] * len(shape),
                dtype=plain.dtype,
                device=plain.device,
                dispatch_sizes_strides_policy="strides",
                storage_size=0,
            )
        sized.plain = plain
        return sized

    @classmethod
    def __torch_dispatch__(cls, func: Any, *_: Any, **__: Any) -> Any:  # type: ignore[override]
        raise RuntimeError(f"{func} was called outside the recording")


STRIDE_QUERIES: dict[str, Callable[..., Any]] = {
    "is_contiguous": lambda x, form=torch.contiguous_format: x.is_contiguous(memory_format=form),
    "sym_is_contiguous": torch.ops.aten.sym_is_contiguous,
    "is_non_overlapping_and_dense": lambda x: x.is_contiguous(),
    "is_strides_like_format": lambda x, form: x.is_contiguous(memory_format=form),
    "stride": lambda x: list(x.stride()),
    "sym_stride": lambda x: list(x.stride()),
    "storage_offset": Tensor.storage_offset,
    "sym_storage_offset": Tensor.storage_offset,
}
"""What torch asks a `Sized` about its layout, with the answer for the plain tensor."""
SYMBOLS = (torch.SymInt, torch.SymFloat, torch.SymBool)


def as_symbol(size: Dim) -> Any:
    return torch.SymInt(_Symbol(size)) if isinstance(size, Size) else size


def from_symbol(symbol: Any) -> Any:
    node = symbol.node
    return node.bool_() if node.is_bool() else node.number


def _arithmetic(symbol: str, on_sizes: Callable[[Dim, Dim], Dim] | None = None) -> Any:
    template = symbol if "{}" in symbol else f"{{}} {symbol} {{}}"

    def method(*nodes: "_Symbol") -> "_Symbol":
        numbers = [node.number for node in nodes]
        is_exact = on_sizes is not None and all(node.is_int() for node in nodes)
        return _Symbol(on_sizes(*numbers) if on_sizes and is_exact else applied(template, *numbers))

    return method


def _relation(holds: Callable[[Any, Any], bool]) -> Any:
    return lambda left, right: _Condition(lambda: holds(left.number, right.number))


class _Node:
    """What `torch.SymInt`, `SymFloat` and `SymBool` call, from Python and from C++."""

    shape_env = None

    def is_int(self) -> bool:
        return False

    is_float = is_bool = is_nested_int = is_constant = is_int

    def has_hint(self) -> bool:
        return True

    is_symbolic = has_hint

    def clone(self) -> "_Node":
        return self

    def wrap_int(self, number: float) -> "_Symbol":
        return _Symbol(number)

    wrap_float = wrap_int

    def wrap_bool(self, value: bool) -> "_Condition":
        return _Condition(lambda: value)


class _Symbol(_Node):
    def __init__(self, number: Any) -> None:
        self.number = number

    def is_int(self) -> bool:
        return isinstance(self.number, int | Size)

    def is_float(self) -> bool:
        return not self.is_int()

    def is_constant(self) -> bool:
        return type(self.number) is int

    def maybe_as_int(self) -> int | None:
        return self.number if self.is_constant() else None

    def guard_int(self, *_: Any) -> Any:
        return pinned(self.number)

    int_ = guard_float = guard_int

    def bool_(self) -> bool:
        return bool(self.number)

    def _graph_repr(self) -> Any:
        return repr(pinned(self.number))

    str = _graph_repr
    add, sub = _arithmetic("+", operator.add), _arithmetic("-", operator.sub)
    mul, mod = _arithmetic("*", operator.mul), _arithmetic("%", operator.mod)
    floordiv = int_floordiv = _arithmetic("//", operator.floordiv)
    truediv = int_truediv = float_truediv = _arithmetic("/")
    pow = float_pow = pow_by_natural = _arithmetic("**")
    sym_max, sym_min = _arithmetic("max({}, {})", greatest), _arithmetic("min({}, {})", least)
    neg, abs = _arithmetic("-{}", operator.neg), _arithmetic("abs({})")  # type: ignore[arg-type]
    floor, ceil = _arithmetic("math.floor({})"), _arithmetic("math.ceil({})")
    trunc, sym_float = _arithmetic("math.trunc({})"), _arithmetic("float({})")
    eq, ne, lt = _relation(operator.eq), _relation(operator.ne), _relation(operator.lt)
    le, gt, ge = _relation(operator.le), _relation(operator.gt), _relation(operator.ge)


class _Condition(_Node):
    """It leaves its guard only if it is asked."""

    def __init__(self, decide: Callable[[], bool]) -> None:
        self.decide = decide

    def is_bool(self) -> bool:
        return True

    def bool_(self, *_: Any) -> bool:
        return self.decide()

    guard_bool = expect_true = guard_or_false = guard_or_true = guard_size_oblivious = bool_

    def statically_known_true(self, *_: Any) -> bool:
        return False

    def sym_and(self, other: "_Condition") -> "_Condition":
        return _Condition(lambda: self.decide() and other.decide())

    def sym_or(self, other: "_Condition") -> "_Condition":
        return _Condition(lambda: self.decide() or other.decide())

    def sym_not(self) -> "_Condition":
        return _Condition(lambda: not self.decide())
