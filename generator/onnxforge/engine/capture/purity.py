"""Which modules a recording can stand for: those whose code reaches only pure things.

Pure means that it shows its whole effect in torch calls, or that its result depends only on its
arguments. The lists here are closed, so a `forward` that reaches anything else is not replayed.
"""

import builtins
import dis
import functools
import inspect
import itertools
import math
import operator
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from types import CodeType, FunctionType, MappingProxyType, ModuleType
from typing import Any

import torch
from torch import Tensor, nn

from .. import internals
from ..graph.calls import Obstacle, leaves
from .recording import PLAIN_VALUES, RECORDING_LOCK

_BOOKKEEPING = frozenset(vars(nn.Module()))
_CLASS_BOOKKEEPING = {"__init__", "_apply", "__dict__", "__weakref__", "__annotations__"}
_DATA = (Tensor, torch.Generator, torch.memory_format, torch.layout, range, slice, *PLAIN_VALUES)
_PURE_BUILTINS = (
    *(abs, all, any, bool, callable, complex, dict, divmod, enumerate, filter, float, getattr),
    *(hasattr, int, isinstance, iter, len, list, map, max, min, next, pow, range, reversed, round),
    *(set, slice, sorted, str, sum, super, tuple, type, zip),
)
_PURE_LIBRARIES = (math, operator, itertools)
_PURE_OTHERS = (
    *(functools.partial, functools.reduce, Tensor, torch.Size, torch.finfo, torch.iinfo),
    *(torch.device, torch.dtype, torch.no_grad, torch.compiler.is_compiling, torch.jit.is_tracing),
    *(internals.check, torch.sym_float, torch.sym_int, torch.sym_max, torch.sym_min),
    *(torch.sym_ite, torch.sym_not),
)
_KERNEL_IMPORTS = {"torch", "numpy", "math", "operator", "itertools", "functools", "ctypes"}
_KERNEL_IMPORTS |= {"builtins", "collections", "typing", "io", "_io", "re", "inspect"}
_STATEFUL_STEPS = {"STORE_ATTR", "STORE_GLOBAL", "STORE_SUBSCR", "IMPORT_NAME", "LOAD_BUILD_CLASS"}
_STATEFUL_STEPS |= {"DELETE_ATTR", "DELETE_GLOBAL", "DELETE_SUBSCR"}
_ATTRIBUTE_STEPS = ("LOAD_ATTR", "LOAD_METHOD")
# Lists, dicts and generators are the only things within reach that their methods can change.
_CHANGING_METHODS = {*dir(list), *dir(dict), *dir(torch.Generator)}
_CHANGING_METHODS -= {*dir(tuple), *dir(MappingProxyType), "device", "sort"}
_UNKNOWN = object()


@dataclass(frozen=True)
class Trusted:
    """What the caller vouches for, so that it is not looked into."""

    functions: tuple[Any, ...] = ()
    types: tuple[type, ...] = ()
    """It is their instances that are trusted."""
    method_names: frozenset[str] = frozenset()
    """They change nothing of the module, though a list or a dict has a method of that name."""


def pure_namespaces(
    module: nn.Module, ops: ModuleType | None, is_as_written: bool, trusted: Trusted
) -> list[dict[str, Any]]:
    """The globals that `forward` reads. Raises `Obstacle` unless it only computes on tensors.

    The module's own hooks run around it anyway.
    """
    parts = list(module.modules())
    for name, part in list(module.named_modules())[1:]:
        if any(internals.global_hooks()) or any(internals.hooks_of(part)):
            raise Obstacle(f"a hook runs around {name}")
    pending = [leaf for part in parts for leaf in leaves(own_attributes(part))]
    pending += dict.fromkeys(type(part) for part in parts)
    seen: dict[int, Any] = {id(item): item for item in (*parts, *trusted.functions)}
    # A layer may be called `update`. What a dict's `update` does is then left to the `Watch`.
    members = {name for part in parts for each in internals.registries_of(part) for name in each}
    members |= {name for part in parts for cls in own_classes(type(part)) for name in vars(cls)}
    reach = _Reach(ops, _CHANGING_METHODS - members - trusted.method_names)
    namespaces = {}
    with RECORDING_LOCK:  # A recording replaces the functions of `ops` while it lasts.
        kernels = _known_kernels(ops) if ops and is_as_written else set()
        while pending:
            item = pending.pop()
            if id(item) in seen or isinstance(item, trusted.types) or _is_known_to_be_pure(item):
                continue
            seen[id(item)] = item
            if inspect.isfunction(item):
                namespaces[id(item.__globals__)] = item.__globals__
            if id(item) not in kernels:
                pending += reach.reached_from(item)
    return list(namespaces.values())


def _known_kernels(ops: ModuleType) -> set[int]:
    """The functions and classes of `ops.py` as it was written, unless a spec imports more."""
    members = vars(ops)
    public = [item for name, item in members.items() if not name.startswith("__")]
    own = [item for item in public if _home(item) == members["__name__"]]
    imported = {
        _home(item).partition(".")[0] for item in public if _home(item) != members["__name__"]
    }
    is_written = all(inspect.isfunction(item) or inspect.isclass(item) for item in own)
    return set(map(id, own)) if is_written and imported <= _KERNEL_IMPORTS else set()


def _home(item: Any) -> str:
    if inspect.ismodule(item):
        return item.__name__
    return getattr(item, "__module__", None) or type(item).__module__


@functools.cache
def _pure_functions() -> dict[int, Any]:
    members = [item for home in _PURE_LIBRARIES for item in vars(home).values()]
    members += internals.operator_bindings()
    return {id(x): x for x in (*_PURE_BUILTINS, *_PURE_OTHERS, *members) if callable(x)}


def _is_known_to_be_pure(item: Any) -> bool:
    if isinstance(item, _DATA) or item is Ellipsis or id(item) in _pure_functions():
        return True
    if internals.is_aten_operator(item) or (inspect.isclass(item) and issubclass(item, Exception)):
        return True
    return inspect.isfunction(item) and internals.is_tensor_function(item)


@dataclass(frozen=True)
class _Reach:
    ops: ModuleType | None
    changing_methods: set[str]

    def reached_from(self, item: Any) -> Iterable[Any]:
        """What must be pure for the item to be so. Raises `Obstacle` if that is not enough."""
        if isinstance(item, tuple | frozenset):
            return item
        if isinstance(item, functools.partial):
            return item.func, *item.args, *item.keywords.values()
        if isinstance(item, staticmethod | classmethod):
            return [item.__func__]
        if isinstance(item, property):
            return [item.fget]
        if inspect.isclass(item) and issubclass(item, tuple) and "_fields" in vars(item):
            written = filter(inspect.isfunction, vars(item).values())
            return [x for x in written if x.__globals__.get("__name__") == item.__module__]
        if inspect.isclass(item) and issubclass(item, nn.Module):
            return leaves(own_members(item))
        if inspect.isfunction(item):
            defaults = *(item.__defaults__ or ()), *(item.__kwdefaults__ or {}).values()
            loaded = self._loaded_by(item.__code__, item)
            return [*self._cells(item), *defaults, *vars(item).values(), *loaded]
        name = getattr(item, "__qualname__", None) or getattr(item, "__name__", None)
        what = name if isinstance(name, str) else f"an object of type {type(item).__name__}"
        raise Obstacle(f"it reaches {what}, which is not known to be pure")

    def _cells(self, function: FunctionType) -> list[Any]:
        """Only what a decorator of `ops` makes may have some, and it may not rebind them."""
        code = function.__code__
        if set(code.co_freevars) <= {"__class__"}:
            return []
        stored = {
            step.argval for step in dis.get_instructions(code) if step.opname == "STORE_DEREF"
        }
        is_ours = self.ops is not None and function.__globals__ is vars(self.ops)
        if not is_ours or stored.intersection(code.co_freevars):
            raise Obstacle(f"{code.co_qualname} is a closure, whose variables may change")
        return [cell.cell_contents for cell in function.__closure__ or ()]

    def _loaded_by(self, code: CodeType, function: FunctionType) -> Iterator[Any]:
        """The globals that the code names. For a library, that is the member which it picks."""
        steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
        harmless = _changes_to_own_lists(code)
        while steps:
            step = steps.pop(0)
            is_change = step.opname in _ATTRIBUTE_STEPS and step.argval in self.changing_methods
            if (is_change and step.offset not in harmless) or step.opname in _STATEFUL_STEPS:
                line = step.positions.lineno if step.positions else code.co_firstlineno
                raise Obstacle(f"{code.co_qualname} may change Python's state, in line {line}")
            if step.opname == "LOAD_GLOBAL":
                name = step.argval
                item = function.__globals__.get(name, vars(builtins).get(name, _UNKNOWN))
                while self._has_fixed_members(item) and steps[0].opname in _ATTRIBUTE_STEPS:
                    name = steps.pop(0).argval
                    item = getattr(item, name, _UNKNOWN)
                if item is _UNKNOWN:
                    raise Obstacle(f"{code.co_qualname} reads {name}, which is not defined")
                yield item
        for constant in code.co_consts:
            if isinstance(constant, CodeType):
                yield from self._loaded_by(constant, function)

    def _has_fixed_members(self, item: Any) -> bool:
        return (item is self.ops and item is not None) or _is_library(item)


def _changes_to_own_lists(code: CodeType) -> set[int]:
    """The offsets at which it takes a method of a variable that only ever holds a new list."""
    pairs = list(itertools.pairwise(dis.get_instructions(code)))
    arguments = inspect.getargs(code)
    lists = set(code.co_varnames) - {*arguments.args, arguments.varargs, arguments.varkw}
    for before, step in pairs:
        stores_new_list = (before.opname, step.opname) == ("BUILD_LIST", "STORE_FAST")
        if "STORE_FAST" in step.opname and (step.is_jump_target or not stores_new_list):
            lists -= set(leaves(step.argval))  # One step may name two variables.
    return {
        step.offset
        for before, step in pairs
        if before.opname.startswith("LOAD_FAST")
        and before.argval in lists
        and not step.is_jump_target
    }


def _is_library(item: Any) -> bool:
    """A module whose members stay as they are. Torch's settings are properties of subclasses."""
    if item is torch.ops or item is torch.ops.aten or internals.is_operator_family(item):
        return True
    return type(item) is ModuleType and (
        item in (*_PURE_LIBRARIES, functools) or item.__name__.partition(".")[0] == "torch"
    )


def own_attributes(module: nn.Module) -> list[Any]:
    """All but torch's bookkeeping."""
    is_torchs = type(module).__module__.startswith("torch.")
    return [
        value
        for name, value in vars(module).items()
        if not (name in _BOOKKEEPING or (is_torchs and name.startswith("_")))
    ]


def own_classes(kind: type) -> list[type]:
    homes = ("torch", "builtins", "typing", "abc")
    return [cls for cls in kind.__mro__ if cls.__module__.partition(".")[0] not in homes]


def own_members(kind: type) -> list[Any]:
    """The methods and class attributes that do not come from torch, and that a call may reach."""
    members = [item for cls in own_classes(kind) for item in vars(cls).items()]
    return [
        item
        for name, item in members
        if name not in _CLASS_BOOKKEEPING and not name.startswith(("_abc_", "__annotate"))
    ]
