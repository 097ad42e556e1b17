"""The layers, parameters and buffers of the model: their names, and its `__init__`."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field

from onnxforge.analysis.roles import is_anonymous
from onnxforge.core.graph import Value
from onnxforge.core.tensor_name import Namespace, identifier, snake_case
from onnxforge.core.types import DType
from onnxforge.lower.hints import layer_path, name_path
from onnxforge.lower.literals import parsed, scalar_literal, string_literal
from onnxforge.lower.program import Layer, Statement, Variable, referent_of, simple_statements

# What `nn.Module` defines. A conversion does not import torch, so a test keeps this list true.
MODULE_ATTRIBUTES = frozenset({
    "T_destination", "add_module", "apply", "bfloat16", "buffers", "call_super_init", "children",
    "compile", "cpu", "cuda", "double", "dump_patches", "eval", "extra_repr", "float", "forward",
    "get_buffer", "get_extra_state", "get_parameter", "get_submodule", "half", "ipu",
    "load_state_dict", "modules", "mtia", "named_buffers", "named_children", "named_modules",
    "named_parameters", "parameters", "register_backward_hook", "register_buffer",
    "register_forward_hook", "register_forward_pre_hook", "register_full_backward_hook",
    "register_full_backward_pre_hook", "register_load_state_dict_post_hook",
    "register_load_state_dict_pre_hook", "register_module", "register_parameter",
    "register_state_dict_post_hook", "register_state_dict_pre_hook", "requires_grad_",
    "set_extra_state", "set_submodule", "share_memory", "state_dict", "to", "to_empty", "train",
    "training", "type", "xpu", "zero_grad",
})  # fmt: skip


@dataclass
class Members:
    setup: list[tuple[str, ast.expr]] = field(default_factory=list)
    """The statements of `__init__`, each as the text before its expression, and the expression."""
    tensors: dict[str, Value] = field(default_factory=dict)
    """What the weights file holds, by `state_dict` key. A tied weight has its first key only."""


def name_members(body: list[Statement]) -> Members:
    """Name what the statements refer to, in order of first use."""
    names = [name for statement in simple_statements(body) for name in statement.names]
    used = dict.fromkeys(map(referent_of, names))
    members = Members()
    namespace = Namespace(MODULE_ATTRIBUTES)
    homes: dict[object, str] = {}
    for layer in (item for item in used if isinstance(item, Layer)):
        homes[layer] = layer.name = namespace.claim(_layer_name(layer))
        members.setup.append((f"self.{layer.name} = ", layer.constructor))
        for key, value in layer.state.items():
            path = f"{layer.name}.{key}"
            if value.is_weight and value in homes:
                members.setup.append((f"self.{path} = ", ast.Name(f"self.{homes[value]}")))
            else:
                members.tensors[path] = value
                homes.update({value: path} if value.is_weight else {})
    for value in (item for item in used if isinstance(item, Value) and item not in homes):
        homes[value] = name = namespace.claim(_tensor_name(value))
        members.setup.append(_declaration(name, value))
        if value.dtype is not DType.STRING:
            members.tensors[name] = value
    for reference in names:
        if not isinstance(referent := referent_of(reference), Variable):
            reference.id = f"self.{homes[referent]}"
    _hint_at_layers(body)
    return members


def _layer_name(layer: Layer) -> str:
    kind = ast.unparse(getattr(layer.constructor, "func", layer.constructor)).rpartition(".")[2]
    fallback = snake_case(kind).removesuffix("1d").removesuffix("2d").removesuffix("3d")
    return identifier(snake_case("_".join(layer_path(layer.node, layer.state.values()))), fallback)


def _tensor_name(value: Value) -> str:
    fallback = "weight" if value.is_weight else "constant"
    words = () if is_anonymous(value.name) else name_path(value.name)
    return identifier(snake_case("_".join(words)), fallback)


def _declaration(name: str, value: Value) -> tuple[str, ast.expr]:
    shape = [scalar_literal(size) for size in value.shape] or [ast.Tuple([])]
    if value.dtype is DType.STRING:
        texts = ast.List([string_literal(text) for text in value.array.flat])
        array = ast.Call(parsed("np.array"), [texts], [ast.keyword("dtype", ast.Name("object"))])
        if value.rank != 1:
            array = ast.Call(ast.Attribute(array, "reshape"), shape, [])
        return f"self.{name} = ", array
    dtype = [ast.keyword("dtype", scalar_literal(value.dtype))] * (value.dtype is not DType.FLOAT)
    zeros = ast.Call(parsed("torch.zeros"), shape, dtype)
    if value.is_weight:
        return f"self.{name} = ", ast.Call(parsed("nn.Parameter"), [zeros], [])
    return "", ast.Call(parsed("self.register_buffer"), [string_literal(name), zeros], [])


def _hint_at_layers(body: list[Statement]) -> None:
    """The result of `self.attention_query(x)` may be called `query`."""
    for statement in simple_statements(body):
        for layer in statement.layers:
            path = layer_path(layer.node, layer.state.values())
            word = identifier(snake_case(path[-1]), "") if path else ""
            target = statement.targets[0] if statement.targets else None
            if target and word.replace("_", "").isalpha() and word[0] != "_" and len(word) <= 20:
                target.hint = word
