"""The base of every operator's generated rules."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NoReturn

import numpy as np

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node, Value, as_objects
from onnxforge.core.symbolic import Symbolic, Unknown
from onnxforge.core.types import Array, DType
from onnxforge.rules.control import Branch, Repeat
from onnxforge.rules.signature import Signature


@dataclass(frozen=True)
class Lowering:
    """What a torch rule makes of a node."""

    code: Code
    gives: int | None = None
    """How many of the outputs the code gives, if not all. One output is not in a tuple."""
    module: Code | None = None
    state: Mapping[str, Value | None] = field(default_factory=dict)
    places: Mapping[str, str] = field(default_factory=dict)
    """Where a user's spec has the rule's `emit` and `module`."""


@dataclass(frozen=True)
class DeviceCall:
    """What a CUDA rule makes of a node."""

    function: str
    types: Sequence[DType]
    arguments: Sequence[Any]
    along: int | None = None


@dataclass(frozen=True, eq=False)
class Runtime:
    """An input that rules would see as Python numbers, but that depends on the data.

    It can be passed on to a kernel. Any question about it raises `Unknown`.
    """

    value: Value
    python: str

    def _unknown(self, *_: Any) -> NoReturn:
        raise Unknown

    def __len__(self) -> int:
        if (size := self.value.fixed_size) is None:
            raise Unknown
        return size

    __iter__ = __getitem__ = __contains__ = __bool__ = __index__ = __float__ = _unknown
    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = __neg__ = __abs__ = _unknown
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __mod__ = __rmod__ = _unknown
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __pow__ = __rpow__ = _unknown


def python_form(elements: Array, python: str) -> Any:
    """An array as an input's `as` asks for it: a tuple of numbers, or one number."""
    cast = {"int": int, "float": float, "bool": bool}.get(python.removesuffix("s"), lambda x: x)
    items = tuple(x if isinstance(x, Symbolic) else cast(x) for x in elements.ravel().tolist())
    if python.endswith("s"):
        return items
    if len(items) != 1:
        raise ValueError(f"expected one number, but got {len(items)}")
    return items[0]


class Operator:
    """The rules of an operator, bound to one node.

    Each input and attribute is an instance attribute. A subclass has a function of the instance for
    each entry of its spec. That raises `Unknown` when it needs a fact that depends on the inputs.
    """

    signature: ClassVar[Signature]
    torch_rules: ClassVar[Sequence[Callable[[Any], Lowering | None]]] = ()
    cuda_rules: ClassVar[Sequence[Callable[[Any], DeviceCall | None]]] = ()
    expansions: ClassVar[Sequence[Callable[[Any, Any, bool], Any]]] = ()
    requirements: ClassVar[Sequence[tuple[Any, ...]]] = ()
    """Each is an argument's name, a test, and the test's text if it can be false."""
    refusals: ClassVar[Sequence[tuple[Callable[[Any], Any], str]]] = ()
    disputes: ClassVar[Sequence[tuple[Callable[[Any], Any], str]]] = ()
    untraceable: ClassVar[Sequence[tuple[Callable[[Any], Any], str]]] = ()
    type_rules: ClassVar[Mapping[str, Callable[[Any], Any]]] = {}
    shape_rules: ClassVar[Mapping[str, Callable[[Any], Any]]] = {}

    def __init__(self, node: Node) -> None:
        self.node = node
        self.opset = node.opset
        self.version = self.signature.at(node.opset)
        read = Attributes(node).read
        arguments = {reading[0]: read(*reading) for reading in self.version.readings}
        for parameter in self.signature.inputs:
            name = parameter.name
            arguments[name] = self.find_input(name, arguments.get(name))
        vars(self).update(arguments)

    @property
    def output_count(self) -> int:
        return len(self.node.outputs)

    def find_input(self, name: str, otherwise: Any = None) -> Any:
        """An input as rules see it, or `otherwise` if this opset has none of that name."""
        for index, parameter in enumerate(self.version.inputs):
            if parameter.name != name:
                continue
            if parameter.variadic:
                return list(self.node.inputs[index:])
            value = self.node.inputs[index] if index < len(self.node.inputs) else None
            if value is None or parameter.python is None:
                return value
            if value.fixed_size == 0 and parameter.python.endswith("s"):
                return ()
            elements = as_objects(value.array) if value.is_stored else value.symbols
            if elements is None:
                return Runtime(value, parameter.python)
            return python_form(elements, parameter.python)
        return otherwise

    def find_output(self, name: str) -> Any:
        for index, parameter in enumerate(self.version.outputs):
            if parameter.name == name and index < len(self.node.outputs):
                return self.node.outputs[index:] if parameter.variadic else self.node.outputs[index]
        return None

    def type_variable(self, name: str) -> DType:
        """The type that a variable such as `T` stands for at this node."""
        version, node = self.version, self.node
        pairs = [(version.input_at(i), value) for i, value in enumerate(node.inputs)]
        pairs += [(version.output_at(i), value) for i, value in enumerate(node.outputs)]
        for parameter, value in pairs:
            if value is not None and version.variable(parameter) == name:
                return value.dtype
        raise Unknown

    def needs_at_most(self, count: int) -> bool:
        """Whether nothing reads the outputs after the first `count`."""
        return not any(output.use_count for output in self.node.outputs[count:])

    def known_value(self: Any) -> Value | Array | None:
        """The output, where it is an existing value or consists of Python numbers."""
        return None

    def is_random(self: Any) -> bool:
        return False

    def may_be_random(self) -> bool:
        try:
            return bool(self.is_random())
        except Unknown:
            return True

    def control_flow(self: Any) -> Branch | Repeat | None:
        return None

    @staticmethod
    def draw_node(draw: Any) -> None:
        """Make the ordered draws of the spec's `fuzz:` entry."""
        raise NotImplementedError


def first_applicable(rules: Sequence[Callable[..., Any]], *arguments: Any) -> tuple[int, Any]:
    """The index and result of the first rule that provably applies, or (-1, None)."""
    for index, rule in enumerate(rules):
        try:
            if (result := rule(*arguments)) is not None:
                return index, result
        except Unknown:
            continue
    return -1, None


def object_array(items: Sequence[Any], shape: tuple[int, ...]) -> Array:
    """Numbers in an array, without letting NumPy ask a `Symbolic` what it is."""
    array = np.empty(len(items), dtype=object)
    for index, item in enumerate(items):
        array[index] = item
    return array.reshape(shape)
