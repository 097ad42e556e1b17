"""The words in which a generated module states its spec. It imports them all from here."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Graph, Value
from onnxforge.core.types import Type
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import DeviceCall, Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature, Versioned

__all__ = [
    "Accessor", "Attributes", "Code", "DeviceCall", "Draw", "Graph", "Operator", "Type", "Value",
    "declare", "guarded", "rule",
]  # fmt: skip

T = TypeVar("T")
Rule = Callable[[Any], T]


class Accessor(Generic[T]):
    """An attribute: its part of the signature, and its typed value at a node."""

    def __init__(self, type: Any, default: Any = None, required: Any = False, **rest: Any) -> None:
        self._versioned = tuple(map(_versioned, (type, default, required)))
        self._rest = rest

    def __set_name__(self, owner: type, name: str) -> None:
        kind, default, required = self._versioned
        self.spec = AttributeSpec(name, kind, default, required, **self._rest)

    def __get__(self, attributes: Attributes, owner: type | None = None) -> T:
        if attributes is None:
            return self
        return Attributes.read(attributes, *self.spec.reading(attributes.opset))


def declare(
    key: tuple[str, str],
    versions: Sequence[int],
    attributes: type[Attributes],
    inputs: Mapping[str, Any],
    outputs: Mapping[str, Any],
    types: Mapping[str, Any],
    **traits: Any,
) -> Signature:
    """What holds at every opset stands alone, and so does a parameter's type, as in a spec."""
    accessors = (member for member in vars(attributes).values() if isinstance(member, Accessor))
    return Signature(
        *key,
        tuple(versions),
        tuple(_parameter(name, entry) for name, entry in inputs.items()),
        tuple(_parameter(name, entry) for name, entry in outputs.items()),
        tuple(accessor.spec for accessor in accessors),
        {name: _versioned(allowed) for name, allowed in types.items()},
        **{name: _frozen(value) for name, value in traits.items()},
    )


def _parameter(name: str, entry: str | Mapping[str, Any]) -> Parameter:
    keys: dict[str, Any] = {"type": entry} if isinstance(entry, str) else dict(entry)
    kind, optional = keys.pop("type"), keys.pop("optional", False)
    return Parameter(name, _versioned(kind), _versioned(optional), **keys)


def _versioned(value: Any) -> Versioned[Any]:
    by_opset = value if isinstance(value, dict) else {0: value}
    return {since: _frozen(item) for since, item in by_opset.items()}


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


def guarded(when: Callable[..., Any], then: Callable[..., T]) -> Callable[..., T | None]:
    return lambda *arguments: then(*arguments) if when(*arguments) else None


def rule(
    emit: Rule[Code],
    when: Rule[Any] | None = None,
    gives: int | None = None,
    module: Rule[Code] | None = None,
    state: Rule[Mapping[str, Value | None]] | None = None,
    places: Mapping[str, str] | None = None,
) -> Rule[Lowering | None]:
    """An entry of a spec's `torch`."""

    def apply(node: Operator) -> Lowering | None:
        if (gives and not node.needs_at_most(gives)) or (when and not when(node)):
            return None
        code = emit(node)
        layer = module(node) if module else None
        return Lowering(code, gives, layer, state(node) if state else {}, places or {})

    return apply
