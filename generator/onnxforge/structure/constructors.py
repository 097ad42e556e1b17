"""One `__init__` for blocks that are alike, with a parameter for each of their differences."""

from __future__ import annotations

import ast
import itertools
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from onnxforge.core.tensor_name import Namespace
from onnxforge.lower.literals import parsed

_POSITIONAL = {
    r"nn\.Conv|ops\.ColumnConv": ("in_channels", "out_channels", "kernel_size"),
    r"nn\.Dropout": ("dropout",),
    r"nn\.Linear": ("in_features", "out_features"),
    r"nn\.Embedding": ("count", "width"),
    r"nn\.(Layer|RMS)Norm": ("width",),
    r"nn\.(Batch|Instance)Norm|nn\.PReLU": ("channels",),
    r"nn\.GroupNorm": ("groups", "channels"),
    r"nn\.(LSTM|GRU|RNN)": ("input_size", "hidden_size"),
}


@dataclass(frozen=True)
class Argument:
    name: str
    values: Sequence[ast.expr]
    """What each instance passes."""
    default: str | None

    @property
    def annotation(self) -> str:
        return " | ".join(dict.fromkeys(map(_annotation, self.values)))


@dataclass
class Signatures:
    """What is known about the constructors that an `__init__` calls."""

    torch_defaults: Callable[[str], Mapping[str, str]]
    own: dict[str, Sequence[Argument]] = field(default_factory=dict)

    def defaults(self, function: str) -> Mapping[str, str]:
        if function not in self.own:
            return self.torch_defaults(function)
        return {a.name: a.default for a in self.own[function] if a.default is not None}

    def positional(self, function: str) -> Sequence[str]:
        if function in self.own:
            return [argument.name for argument in self.own[function]]
        return next((v for pattern, v in _POSITIONAL.items() if re.match(pattern, function)), ())


class Unifier:
    def __init__(self, signatures: Signatures) -> None:
        self.signatures = signatures
        self._arguments: dict[tuple[str, ...], Argument] = {}
        self._names = Namespace(["self", "torch", "nn", "np", "range", "super", "object"])

    @property
    def arguments(self) -> list[Argument]:
        return sorted(self._arguments.values(), key=lambda argument: argument.default is not None)

    def unify(self, trees: Sequence[ast.expr], name: str, default: str | None = None) -> ast.expr:
        """One expression that gives each of the trees, from the arguments of its instance."""
        texts = tuple(map(ast.unparse, trees))
        if len(set(texts)) == 1:
            return trees[0]
        if (merged := self._by_parts(trees, name)) is not None:
            return merged
        if texts not in self._arguments:
            default = default if default in texts else None
            if "nn.Identity()" in texts:
                return self._optional_module(texts, trees, name)
            self._arguments[texts] = Argument(self._names.claim(name), trees, default)
        return ast.Name(self._arguments[texts].name)

    def _optional_module(
        self, texts: tuple[str, ...], trees: Sequence[ast.expr], name: str
    ) -> ast.expr:
        pairs = zip(texts, trees, strict=True)
        given = [ast.Constant(None) if text == "nn.Identity()" else tree for text, tree in pairs]
        argument = Argument(self._names.claim(name), given, "None")
        self._arguments[(*texts, argument.name)] = argument
        return parsed(f"nn.Identity() if {argument.name} is None else {argument.name}")

    def _by_parts(self, trees: Sequence[ast.expr], name: str) -> ast.expr | None:
        calls = [tree for tree in trees if isinstance(tree, ast.Call)]
        lists = [tree for tree in trees if isinstance(tree, ast.List)]
        dicts = [tree for tree in trees if isinstance(tree, ast.Dict)]
        if len(lists) == len(trees) and len({len(tree.elts) for tree in lists}) == 1:
            return ast.List(self._columns([tree.elts for tree in lists], (), name))
        if len(dicts) == len(trees) and len({ast.unparse(ast.List(t.keys)) for t in dicts}) == 1:  # type: ignore[arg-type]
            return ast.Dict(dicts[0].keys, self._columns([t.values for t in dicts], (), name))
        if len(calls) < len(trees) or len({(ast.unparse(c.func), len(c.args)) for c in calls}) > 1:
            return None
        function = ast.unparse(calls[0].func)
        defaults = self.signatures.defaults(function)
        given = [{str(k.arg): k.value for k in call.keywords} for call in calls]
        keys = dict.fromkeys(itertools.chain(*given))
        if not all(key in each or key in defaults for key in keys for each in given):
            return None
        names = self.signatures.positional(function)
        otherwise = "size" if function == "torch.zeros" else name
        arguments = self._columns([call.args for call in calls], names, otherwise)
        keywords = []
        for key in keys:
            values = [each.get(key) or parsed(defaults[key]) for each in given]
            keywords.append(ast.keyword(key, self.unify(values, key, defaults.get(key))))
        return ast.Call(calls[0].func, arguments, keywords)

    def _columns(
        self, rows: Sequence[Sequence[ast.expr]], names: Sequence[str], otherwise: str
    ) -> list[ast.expr]:
        labels = itertools.chain(names, itertools.repeat(otherwise))
        return list(map(self.unify, zip(*rows, strict=True), labels))


def instance_call(name: str, arguments: Sequence[Argument], index: int) -> ast.expr:
    positional = [a.values[index] for a in arguments if a.default is None]
    keywords = [
        ast.keyword(a.name, a.values[index])
        for a in arguments
        if a.default not in (None, ast.unparse(a.values[index]))
    ]
    return ast.Call(ast.Name(name), positional, keywords)


def compressed(tree: ast.expr) -> ast.expr:
    """Equal modules in a row, as a comprehension."""
    match tree:
        case ast.Call(func=function, args=[ast.List(elts=items)]) if _is(function, "ModuleList"):
            match runs := _runs(items):
                case [ast.Starred(value=generator)]:
                    return ast.Call(function, [generator], [])
            return ast.Call(function, [ast.List(runs)], [])
        case ast.Call(func=function, args=items) if _is(function, "Sequential"):
            return ast.Call(function, _runs(items), [])
        case ast.Call(func=function, args=items, keywords=keywords):
            named = [ast.keyword(keyword.arg, compressed(keyword.value)) for keyword in keywords]
            return ast.Call(function, list(map(compressed, items)), named)
        case ast.Dict(keys=keys, values=values):
            return ast.Dict(keys, list(map(compressed, values)))
    return tree


def _is(function: ast.expr, name: str) -> bool:
    return ast.unparse(function) == f"nn.{name}"


def _runs(items: Sequence[ast.expr]) -> list[ast.expr]:
    runs: list[ast.expr] = []
    for _, group in itertools.groupby(map(compressed, items), ast.unparse):
        first, *rest = group
        loop = ast.comprehension(ast.Name("_"), parsed(f"range({len(rest) + 1})"), [], 0)
        runs.append(ast.Starred(ast.GeneratorExp(first, [loop])) if rest else first)
    return runs


def _annotation(tree: ast.expr) -> str:
    try:
        value = ast.literal_eval(ast.unparse(tree))
    except ValueError:
        kinds = {"torch.": "torch.dtype", "math.": "float", "[": "list[nn.Module]", "{": "dict"}
        return next((v for k, v in kinds.items() if ast.unparse(tree).startswith(k)), "nn.Module")
    names: dict[type, str] = {tuple: "tuple[int, ...]", type(None): "None"}
    return names.get(type(value), type(value).__name__)
