"""Running a user's torch rule on tensors without data, so that a slip gives no broken folder."""

from __future__ import annotations

import builtins
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np
import torch

from onnxforge.core.code import Code
from onnxforge.core.errors import OnnxForgeError
from onnxforge.core.graph import Value
from onnxforge.core.symbolic import Symbolic
from onnxforge.core.types import DType
from onnxforge.rules.operator import Lowering, Operator, Runtime
from onnxforge.rules.widening import find_widening

_OPEN_SIZE = 24
_META = torch.device("meta")


class _InconclusiveError(Exception):
    """The rule needs data, or sizes that are not known."""


class _LeavesTorchError(Exception):
    """The rule works, but only for inference on the CPU."""


class _WithoutTensors:
    """Stands for `math` or `np`, whose functions a rule may call by mistake for torch's."""

    def __init__(self, module: ModuleType) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        member = getattr(self._module, name)
        takes_numbers = self._module is math and callable(member) and name not in ("prod", "dist")
        if not ((takes_numbers or isinstance(member, np.ufunc)) and hasattr(torch, name)):
            return member

        def checked(*arguments: Any, **options: Any) -> Any:
            if any(isinstance(x, torch.Tensor) and x.numel() != 1 for x in arguments):
                if self._module is math:
                    raise TypeError(f"math.{name} takes a number; for a tensor, write torch.{name}")
                raise _LeavesTorchError(f"np.{name} has no gradient and no GPU; write torch.{name}")
            return member(*arguments, **options)

        return checked


class Trials:
    def __init__(self, kernels: str) -> None:
        """`kernels` is the source of `ops.py`."""
        defined: dict[str, Any] = {"__name__": __name__}
        exec(kernels, defined)
        self._globals = {"ops": SimpleNamespace(**defined), "device": _META}
        self._globals |= {"np": _WithoutTensors(np), "math": _WithoutTensors(math)}
        self._globals |= {"torch": torch, "nn": torch.nn, "F": torch.nn.functional}
        self._globals["__builtins__"] = builtins

    def run(self, operator: Operator, lowering: Lowering) -> None:
        values = [value for value in (*operator.node.inputs, *operator.node.outputs) if value]
        if any(find_widening(operator.signature.widen, value.dtype) for value in values):
            return
        try:
            with _META:
                layer = self._layer(lowering) if lowering.module else None
                with _blaming(lowering.places["emit"]):
                    result = self._evaluate(lowering.code, layer)
        except _InconclusiveError:
            return
        _check_results(operator, lowering, result)

    def _layer(self, lowering: Lowering) -> torch.nn.Module:
        place = lowering.places["module"]
        with _blaming(place):
            layer = self._evaluate(lowering.module, None)
        if not isinstance(layer, torch.nn.Module):
            raise OnnxForgeError(f"{place}: it gives {type(layer).__name__}, not an nn.Module")
        own = {key: tuple(tensor.shape) for key, tensor in layer.state_dict().items()}
        given = {key: value for key, value in lowering.state.items() if value is not None}
        for key, value in given.items():
            if key not in own:
                raise OnnxForgeError(f"{place}: `state` names {key!r}, but it has only {[*own]}")
            if own[key] != value.shape:
                shapes = f"has the shape {list(own[key])}, but is given {list(value.shape)}"
                raise OnnxForgeError(f"{place}: its {key!r} {shapes}")
        for key, _ in layer.named_parameters():
            if key not in given:
                raise OnnxForgeError(f"{place}: `state` does not say which input its {key!r} is")
        return layer.eval()

    def _evaluate(self, item: Any, layer: torch.nn.Module | None) -> Any:
        """Templates are the spec's own code. What comes from the model is only their arguments."""
        match item:
            case Code(template=template, arguments=arguments):
                holes = {f"_{i}": self._evaluate(each, layer) for i, each in enumerate(arguments)}
                return eval(template, self._globals, {**holes, "module": layer})
            case Value():
                return _stand_in(item)
            case np.ndarray():
                return _stand_in(Value.stored(item))
            case float():
                return float(item)
            case np.generic():
                return item.item()
            case DType():
                return getattr(torch, item.torch_name or "float32")
            case Symbolic() if item.atom:
                return _OPEN_SIZE
            case Symbolic() | Runtime():
                raise _InconclusiveError
            case list():
                return [self._evaluate(each, layer) for each in item]
            case tuple() | range():
                return tuple(self._evaluate(each, layer) for each in item)
            case dict():
                return {key: self._evaluate(each, layer) for key, each in item.items()}
        return item


def _holds_numbers(value: Value) -> bool:
    return value.type.is_tensor and value.dtype is not DType.STRING


def _stand_in(value: Value) -> torch.Tensor:
    if value.dims is None or not _holds_numbers(value):
        raise _InconclusiveError
    sizes = [size if isinstance(size, int) else _OPEN_SIZE for size in value.dims]
    return torch.empty(sizes, dtype=getattr(torch, value.dtype.torch_name))


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    """Only a wrong name or call is certain. Any other error may come from the missing data."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except _LeavesTorchError as error:
        warnings.warn(f"{place}: {error}", stacklevel=1)
        raise _InconclusiveError from error
    except Exception as error:
        is_certain = isinstance(error, TypeError | AttributeError | NameError)
        if not is_certain or "meta" in str(error).lower():
            raise _InconclusiveError from error
        reason = str(error).partition("\n")[0].removesuffix(", but expected one of:")
        raise OnnxForgeError(f"{place}: {type(error).__name__}: {reason}") from error


def _check_results(operator: Operator, lowering: Lowering, result: Any) -> None:
    place, declared = lowering.places["emit"], operator.signature.outputs
    count = lowering.gives or (
        len(operator.node.outputs) if declared[-1].variadic else len(declared)
    )
    is_single = lowering.gives == 1 or (len(declared) == 1 and not declared[0].variadic)
    if not is_single and not (isinstance(result, tuple | list) and len(result) >= count):
        raise OnnxForgeError(f"{place}: it must give a tuple of {count} outputs")
    for output, given in zip(
        operator.node.outputs, [result] if is_single else result, strict=False
    ):
        if not (output.use_count and _holds_numbers(output)):
            continue
        if not isinstance(given, torch.Tensor):
            raise OnnxForgeError(f"{place}: it gives {type(given).__name__}, not a tensor")
        if not _may_have_shape(output, given.shape):
            sizes = [size if isinstance(size, int) else None for size in output.shape]
            message = f"it gives the shape {list(given.shape)}, but `shape` says {sizes}"
            warnings.warn(f"{place}: {message}; check the spec with `fuzz`", stacklevel=1)


def _may_have_shape(value: Value, shape: torch.Size) -> bool:
    if value.dims is None:
        return True
    pairs = zip(value.dims, shape, strict=False)
    return len(shape) == value.rank and all(a == b for a, b in pairs if isinstance(a, int))
