"""Which modules a recording can stand for, and noticing when one has changed since."""

import dis
import inspect
import operator
from collections.abc import Iterator
from types import CodeType, ModuleType
from typing import Any

import torch
from torch import Tensor, nn

from onnxforge.tuning.recording import PLAIN_VALUES

_PURE_LIBRARIES = {"torch", "math", "operator", "itertools", "functools", "typing", "collections"}
_EFFECTS = {
    "print",
    "open",
    "input",
    "setattr",
    "eval",
    "exec",
    "append",
    "extend",
    "pop",
    "update",
}
_EFFECTS |= {
    "manual_seed",
    "is_grad_enabled",
    "is_inference_mode_enabled",
    "autocast",
    "enable_grad",
}
_STATEFUL_STEPS = {"STORE_ATTR", "STORE_GLOBAL", "STORE_SUBSCR", "DELETE_ATTR", "IMPORT_NAME"}
_HOOKS = ("_forward_hooks", "_forward_pre_hooks")
_version = operator.attrgetter("_version")


def is_pure(module: nn.Module, ops: ModuleType | None, ours: type) -> bool:
    """Whether `forward` does nothing but compute on tensors. Its own hooks run around it anyway."""
    parts = list(module.modules())
    if any(getattr(part, hooks) for part in parts[1:] for hooks in _HOOKS):
        return False
    attributes = [value for part in parts for value in vars(part).values()]
    pending: list[Any] = [value for value in attributes if callable(value)]
    pending += [method for part in {type(part) for part in parts} for method in _methods(part)]
    seen = set[int]()
    while pending:
        item = pending.pop()
        if id(item) in seen or item is ops or isinstance(item, (ours, *PLAIN_VALUES)):
            continue
        seen.add(id(item))
        home = item.__name__ if inspect.ismodule(item) else getattr(item, "__module__", None)
        if isinstance(item, Tensor | tuple) or (home or "").partition(".")[0] in _PURE_LIBRARIES:
            continue
        if inspect.isclass(item) and issubclass(item, tuple | nn.Module):
            continue
        if not inspect.isfunction(item) or (
            item.__closure__ and item.__code__.co_freevars != ("__class__",)
        ):
            return False
        for step in _instructions(item.__code__):
            is_name = step.opname in ("LOAD_GLOBAL", "LOAD_ATTR", "LOAD_METHOD")
            if step.opname in _STATEFUL_STEPS or (is_name and step.argval in _EFFECTS):
                return False
            if step.opname == "LOAD_GLOBAL" and step.argval in item.__globals__:
                pending.append(item.__globals__[step.argval])
    return True


def _methods(kind: type) -> list[Any]:
    """The methods that do not come from torch, apart from those that no call reaches."""
    classes = [cls for cls in kind.__mro__ if not cls.__module__.startswith(("torch.", "builtins"))]
    members = [(name, item) for cls in classes for name, item in vars(cls).items()]
    functions = [(name, getattr(x, "fget", getattr(x, "__func__", x))) for name, x in members]
    return [
        x for name, x in functions if inspect.isfunction(x) and name not in ("__init__", "_apply")
    ]


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)


class Watch:
    """Tells in microseconds whether a module still has the same attributes, hooks and weights."""

    def __init__(self, module: nn.Module) -> None:
        parts = list(module.modules())
        methods = [method for kind in {type(part) for part in parts} for method in _methods(kind)]
        namespaces = {id(method.__globals__): method.__globals__ for method in methods}
        self._live: list[Any] = [vars(part) for part in parts] + list(namespaces.values())
        self._live += [part._modules for part in parts]
        self._live += [getattr(part, hooks) for part in parts[1:] for hooks in _HOOKS]
        self._live += [getattr(torch.nn.modules.module, f"_global{hooks}") for hooks in _HOOKS]
        self._live += [tensors for part in parts for tensors in (part._parameters, part._buffers)]
        self._copies = [dict(each) for each in self._live]
        self._weights: dict[int, Tensor] = {}
        self._state = self._weight_state()

    def add(self, weights: list[Tensor]) -> None:
        self._weights.update({id(weight): weight for weight in weights})
        self._state = self._weight_state()

    def has_changed(self) -> bool:
        try:
            # Equal objects are found by identity. Only a replaced tensor is asked, and may raise.
            return self._live != self._copies or self._state != self._weight_state()
        except (RuntimeError, ValueError):
            return True

    def _weight_state(self) -> tuple[list[int], list[int]]:
        weights = self._weights.values()
        return list(map(_version, weights)), list(map(Tensor.data_ptr, weights))
