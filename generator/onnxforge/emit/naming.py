"""The names that a person would consider for a variable, the best first."""

from __future__ import annotations

import ast
import builtins
import itertools
import keyword
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from onnxforge.core.tensor_name import identifier, snake_case
from onnxforge.core.types import DType
from onnxforge.emit.inlining import size_reading
from onnxforge.lower.expressions import Attribute, Call, Expression, Operation, walk
from onnxforge.lower.program import (
    FACT_ATTRIBUTES,
    Assign,
    Holds,
    Statement,
    Update,
    Variable,
    all_statements,
)
from onnxforge.structure.tree import Reach, member_calls

_GLOBALS = frozenset({
    "self", "torch", "nn", "F", "ops", "np", "math", "itertools", "Tensor", "NamedTuple", "Model",
    "Output", "_", "CACHE", "OUTPUT_NAMES",
})  # fmt: skip
_HARMLESS_BUILTINS = {"input", "copyright", "credits", "exit", "license", "quit"}
RESERVED = _GLOBALS | set(keyword.kwlist) | (set(vars(builtins)) - _HARMLESS_BUILTINS)
PLAIN = ("x", "y", "z")
_VAGUE = ("hidden", "features", "branch")

_RESULTS = {
    "arange": "positions", "cumsum": "positions", "sum": "total", "softmax": "weights",
    "sigmoid": "gate", "cat": "joined", "stack": "stacked", "pad": "padded", "abs": "magnitude",
    "hardsigmoid": "gate", "mean": "mean", "exp": "weights",
    "amax": "peak", "max": "peak", "amin": "lowest", "min": "lowest", "sqrt": "root",
    "rsqrt": "scale", "interpolate": "resized", "where": "chosen", "clamp": "clipped",
    "split": "part", "chunk": "part", "unbind": "part", "gather": "picked", "full": "filler",
    "tensor": "constant", "relu": "hidden", "gelu": "hidden", "silu": "hidden", "round": "rounded",
}  # fmt: skip
"""Nouns for the results of functions whose own names are no nouns."""
_LAYOUT_ONLY = {
    "reshape", "view", "transpose", "permute", "flatten", "unflatten", "squeeze", "unsqueeze",
    "expand", "to", "float", "long", "int", "bool", "contiguous", "item", "movedim",
}  # fmt: skip
_OPERATIONS: Mapping[type[ast.AST], str] = {
    ast.Add: "total", ast.Sub: "difference", ast.Mult: "product", ast.Div: "ratio",
    ast.MatMult: "scores", ast.Pow: "power", ast.Subscript: "part", ast.Mod: "remainder",
    ast.FloorDiv: "quotient",
}  # fmt: skip
_SIZE_ADJECTIVES: Mapping[type[ast.AST], str] = {
    ast.Add: "extended", ast.Sub: "remaining", ast.Mult: "total", ast.FloorDiv: "reduced",
    ast.Mod: "spare",
}  # fmt: skip
_TESTS = (ast.cmpop, ast.boolop, ast.Not)
_MEMBER_RESULTS = {"q": "query", "k": "key", "v": "value", "downsample": "shortcut"}
_TELLING = (
    "query", "key", "value", "gate", "shortcut", "embedding", "embeddings", "bias", "scale",
    "features", "logits", "scores", "boxes",
)  # fmt: skip
"""A member with such a name says what its result is. Another says only how it is made."""
_FOR_ATTENTION = ("cos", "sin", "mask")
"""Where a model has two of these, no other word would say as much."""
_LONGEST_NAME = 20
_QUALIFIERS = ("other", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def spread_roles(body: Sequence[Statement]) -> None:
    """What is merely reshaped or rotated into the query is the query already."""
    statements = list(all_statements(body))
    uses = Counter(read for statement in statements for read in set(statement.reads))
    made_here = {variable for statement in statements for variable in statement.defines}
    for statement in reversed(statements):
        match statement:
            case Assign(targets=[Variable(is_role=True) as target]):
                operand = same_thing(statement, target)
                if operand in made_here and operand and uses[operand] == 1 and not operand.is_role:
                    operand.hint, operand.is_role = target.hint, True
            case Update(targets=results):
                for result, source in zip(results, statement.value.parts, strict=True):
                    if not (result and result.is_role and isinstance(source, Variable)):
                        continue
                    if source in made_here and not source.hint:
                        source.hint, source.is_role = result.hint, True


def same_thing(statement: Statement, target: Variable) -> Variable | None:
    """The operand that the result is another form of, if there is one."""
    tensors = dict.fromkeys(read for read in _elements_read(statement.value) if read.is_tensor)
    operands = [read for read in tensors if read.is_activation == target.is_activation]
    if len(operands) != 1 or member_calls(statement.value) or statement.uses_the_cache:
        return None
    is_mask = [_dtype(variable) is DType.BOOL for variable in (operands[0], target)]
    return operands[0] if is_mask[0] == is_mask[1] else None


def _elements_read(expression: Expression) -> Iterator[Variable]:
    """The variables, apart from those of which only a size, the device or the type is read."""
    if isinstance(expression, Variable):
        yield expression
    elif not (isinstance(expression, Attribute) and expression.name in FACT_ATTRIBUTES):
        for part in expression.parts:
            yield from _elements_read(part)


def is_same_kind(first: Variable, second: Variable) -> bool:
    """Angles that are computed from positions are no longer positions, nor is a stack a list."""
    if first.value and second.value and first.value.type.is_tensor != second.value.type.is_tensor:
        return False
    return _dtype(first).is_integer == _dtype(second).is_integer or first.is_activation


def outer_names(variable: Variable, *, is_root: bool) -> list[str]:
    """In the class that serves every layer, `past_key_values_0_key` is just `past_key`."""
    if is_root or not variable.is_numbered:
        return [variable.outer_name] if variable.outer_name else []
    first, *words = variable.outer_name.split("_")
    number = next(index for index, word in enumerate(words) if word.isdecimal())
    kept = [word for word in words[number + 1 :] if not word.isdecimal()]
    if not kept:
        return ["_".join([first, *words[:number]])]
    return ["_".join([first, *kept[start:]]) for start in reversed(range(len(kept)))]


def parameter_names(variable: Variable, position: int, role: str) -> Iterator[str]:
    if variable.is_numbered:
        return _with_variants(outer_names(variable, is_root=False))
    is_main = position == 0 and variable.is_activation
    words = ["x"] if is_main else [variable.hint, role]
    if variable.hint == "mask" and not is_main:
        return _with_variants(words)
    if variable.is_activation:
        words += [*PLAIN, *_VAGUE]
    return _with_variants([*words, _by_type(variable)])


def tensor_names(variable: Variable, value: Expression, *, has_x: bool) -> Iterator[str]:
    """`has_x` says that the plainest name is taken."""
    if variable.is_role and variable.hint in _FOR_ATTENTION and not variable.is_activation:
        maker = _by_computation(value)
        return _with_variants([variable.hint, maker if maker.endswith(variable.hint) else ""])
    if _dtype(variable) is DType.BOOL:
        return _with_variants([variable.hint, "mask", "condition"])
    if variable.value and variable.value.type.is_sequence:
        return _with_variants([variable.hint, "items"])
    described = [_by_member(value), _by_computation(value)]
    if variable.is_activation:
        first = [] if (has_x and variable.hint) or variable.is_role else ["x"]
        nouns = [word for word in described[1:] if word in _RESULTS.values()]
        telling = [word for word in described[:1] if word.endswith(_TELLING)]
        return _with_variants([*first, variable.hint, *telling, *PLAIN, *nouns, *_VAGUE], "branch")
    return _with_variants([variable.hint, *described, _by_type(variable)])


def number_names(
    variable: Variable, statement: Statement, names: Mapping[Variable, str]
) -> Iterator[str]:
    tensor, axis = size_reading(statement)
    match statement.value:
        case Attribute(Variable() as owner, "shape"):
            tensor, axis = owner, statement.targets.index(variable)
    if variable.holds is Holds.LAYER_CACHE:
        return _with_variants(["layer_cache"])
    if variable.holds is not Holds.NUMBER:
        return _with_variants([variable.hint or _by_type(variable)])
    if isinstance(statement.value, Operation) and issubclass(statement.value.operator, _TESTS):
        return _with_variants([variable.hint, "condition"])
    if tensor is not None:
        noun = variable.hint or _axis_name(tensor, axis)
        owner_name = "new" if names[tensor] in PLAIN else names[tensor]
        if tensor.is_numbered:
            owner_name = owner_name.partition("_")[0]
            return _with_variants([variable.hint, f"{owner_name}_{noun}"], noun)
        return _with_variants([noun, f"{owner_name}_{noun}"], noun)
    sources = [names[read] for read in statement.reads if read.holds is Holds.NUMBER]
    noun = sources[0].rpartition("_")[2] if len(set(sources)) == 1 else "size"
    operator = statement.value.operator if isinstance(statement.value, Operation) else ast.AST
    return _with_variants([variable.hint, f"{_SIZE_ADJECTIVES.get(operator, 'new')}_{noun}"], noun)


def _with_variants(words: Sequence[str], noun: str = "") -> Iterator[str]:
    """The words themselves, and then a noun with a qualifier. A number is the last resort."""
    given = [identifier(word, "value") for word in words if word]
    yield from given
    noun = noun or given[0]
    yield from (f"{qualifier}_{noun}" for qualifier in _QUALIFIERS)
    yield from (f"{noun}_{number}" for number in itertools.count(len(_QUALIFIERS) + 2))


def _dtype(variable: Variable) -> DType:
    return variable.value.dtype if variable.value else DType.FLOAT


def _by_type(variable: Variable) -> str:
    if variable.holds is Holds.NUMBER:
        tensor = variable.measures
        axis = tensor.facts.get(variable) if tensor else None
        return _axis_name(tensor, axis) if tensor and isinstance(axis, int) else "size"
    if not variable.is_tensor:
        return variable.holds.name.lower()
    if variable.value and not variable.value.type.is_tensor:
        return "items"
    if _dtype(variable) is DType.BOOL:
        return "mask"
    return "indices" if _dtype(variable).is_integer else "values"


def _axis_name(tensor: Variable, axis: int) -> str:
    dims = tensor.value.dims if tensor.value else None
    if not dims or len(dims) == 1:
        return "length"
    if axis == 0:
        return "batch"
    varying = [index for index, size in enumerate(dims) if index and not isinstance(size, int)]
    if len(dims) > 3 and len(varying) == 2 and axis in varying:
        return "height" if axis == varying[0] else "width"
    return "length"


def _by_member(value: Expression) -> str:
    """The result of `self.gate_proj` is the gate."""
    if isinstance(value, Operation) and value.operator is ast.MatMult:
        return ""
    match [call.function for call in member_calls(value)] or _rearranged(value):
        case [Reach(steps), *_] if steps:
            word = next(step for step in reversed(steps) if isinstance(step, str))
        case [Attribute(name=word), *_]:
            word = word.removeprefix("make_")
        case _:
            return ""
    word = re.sub(r"_?(proj|layers?|\d+(x\d+|d)?)(?=_|$)", "", snake_case(word)).strip("_")
    if word in ("", "dense", "linear", "fc", "conv", "self") or "norm" in word or "forward" in word:
        return ""
    while len(word) > _LONGEST_NAME and "_" in word:
        word = word.partition("_")[2]
    return _MEMBER_RESULTS.get(word, word if len(word) > 2 else "")


def _rearranged(value: Expression) -> list[Reach]:
    """The stored tensor that this is in another layout, if it is one."""
    while isinstance(value, Call) and isinstance(value.function, Attribute):
        if value.name not in _LAYOUT_ONLY:
            return []
        value = value.function.owner
    return [value] if isinstance(value, Reach) else []


def _by_computation(value: Expression) -> str:
    """After the last step that does more than move elements."""
    for part in walk(value):
        if isinstance(part, Call) and part.name and part.name not in _LAYOUT_ONLY:
            return _RESULTS.get(part.name, re.sub(r"^make_|_?\d+d?$", "", part.name))
        if isinstance(part, Operation) and part.operator in _OPERATIONS:
            is_view = part.operator is ast.Subscript and part.operands[0].parts
            if not is_view:
                return _OPERATIONS[part.operator]
    return ""
