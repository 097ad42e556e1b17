"""Which modules a recording can stand for."""

import dis
import inspect
from collections.abc import Iterator
from types import CodeType
from typing import Any

import torch
from torch import Tensor, nn

from onnxforge.tuning.graph import leaves
from onnxforge.tuning.matching import Catalog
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
HOOKS = ("_forward_hooks", "_forward_pre_hooks")
_BOOKKEEPING = frozenset(vars(nn.Module()))


def is_pure(module: nn.Module, catalog: Catalog, ours: type) -> bool:
    """Whether `forward` does nothing but compute on tensors. Its own hooks run around it anyway."""
    parts = list(module.modules())
    if any(getattr(part, hooks) for part in parts[1:] for hooks in HOOKS):
        return False
    pending = [leaf for part in parts for leaf in leaves(own_attributes(part))]
    pending += [method for kind in {type(part) for part in parts} for method in own_methods(kind)]
    seen = set[int]()
    while pending:
        item = pending.pop()
        if id(item) in seen or isinstance(item, ours) or _is_harmless(item):
            continue
        seen.add(id(item))
        if item is catalog.ops:  # As it was written, it is known to be pure.
            pending += [] if catalog.whole else filter(inspect.isfunction, vars(item).values())
            continue
        if not inspect.isfunction(item) or set(item.__code__.co_freevars) - {"__class__"}:
            return False
        for step in _instructions(item.__code__):
            is_name = step.opname in ("LOAD_GLOBAL", "LOAD_ATTR", "LOAD_METHOD")
            if step.opname in _STATEFUL_STEPS or (is_name and step.argval in _EFFECTS):
                return False
            if step.opname == "LOAD_GLOBAL" and step.argval in item.__globals__:
                pending.append(item.__globals__[step.argval])
    return True


def _is_harmless(item: Any) -> bool:
    if isinstance(item, (Tensor, torch.Generator, tuple, *PLAIN_VALUES)):
        return True
    if inspect.isclass(item) and issubclass(item, tuple | nn.Module):
        return True
    home = item.__name__ if inspect.ismodule(item) else getattr(item, "__module__", None)
    return (home or "").partition(".")[0] in _PURE_LIBRARIES


def own_attributes(module: nn.Module) -> list[Any]:
    """All but torch's bookkeeping."""
    is_torchs = type(module).__module__.startswith("torch.")
    return [
        value
        for name, value in vars(module).items()
        if not (name in _BOOKKEEPING or (is_torchs and name.startswith("_")))
    ]


def own_classes(kind: type) -> list[type]:
    return [cls for cls in kind.__mro__ if not cls.__module__.startswith(("torch.", "builtins"))]


def own_methods(kind: type) -> list[Any]:
    """The methods that do not come from torch, apart from those that no call reaches."""
    members = [(name, item) for cls in own_classes(kind) for name, item in vars(cls).items()]
    functions = [(name, getattr(x, "fget", getattr(x, "__func__", x))) for name, x in members]
    return [
        x for name, x in functions if inspect.isfunction(x) and name not in ("__init__", "_apply")
    ]


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)
