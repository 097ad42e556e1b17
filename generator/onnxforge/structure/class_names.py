"""A name for each class. Classes of one name are told apart by what differs, never by a number."""

from __future__ import annotations

import ast
import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from onnxforge.core.tensor_name import Path, identifier, is_index, snake_case
from onnxforge.lower.expressions import Call, Operation, find
from onnxforge.lower.program import Statement, Variable, all_statements
from onnxforge.structure.content_names import name_from_content, name_from_work
from onnxforge.structure.kinds import Kind, family_word, inner_instances
from onnxforge.structure.tree import Function, Module

_TAKEN = ("Model", "Output", "Tensor", "NamedTuple", "F", "None", "True", "False")
_SPELT_OUT = {
    "attn": "Attention", "att": "Attention", "mlp": "MLP", "ffn": "FeedForward", "ln": "Norm",
    "ff": "FeedForward", "emb": "Embedding", "enc": "Encoder", "dec": "Decoder",
    "layernorm": "LayerNorm",
}  # fmt: skip
_SAY_LITTLE = {"self", "output", "item", "model", "net", "main", "module"}
_VAGUE_LISTS = {
    "model", "net", "main", "module", "features", "backbone", "stem", "body", "encoder", "decoder",
}  # fmt: skip
_ADJECTIVES = {
    "roll": "Shifted", "pad": "Padded", "interpolate": "Resizing", "mask": "Masked",
    "context": "Cross", "adaptive_avg_pool2d": "Pooling", "zeros": "Biased", "clamp": "Clamped",
    "scaled_dot_product_attention": "Fused", "rotate": "Rotary", "cos": "Rotary",
}  # fmt: skip
_PLUMBING = {
    "reshape", "transpose", "permute", "flatten", "unsqueeze", "squeeze", "to", "expand", "view",
    "contiguous", "unflatten", "float", "long", "tensor", "zip", "range", "dense", "weight", "bias",
    "constant",
}  # fmt: skip
_WORD = re.compile("[A-Z]+(?![a-z])[^A-Z]*|[A-Z][^A-Z]*")
_RANKS = {2: "Flat", 3: "Sequence", 4: "Spatial", 5: "Volume"}
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth")


def name_classes(kinds: Sequence[Kind], stated: Mapping[Path, str]) -> dict[Kind, str]:
    """`kinds` has the inner classes first, and the model last."""
    namesakes: dict[str, list[Kind]] = defaultdict(list)
    for kind in kinds[:-1]:
        namesakes[_base_name(kind, stated)].append(kind)
    kind_of = {module: kind for kind in kinds for module in kind.instances}
    names, taken = {kinds[-1]: "Model"}, {*_TAKEN, *namesakes}
    originals = set(stated.values())
    marks: dict[Kind, str] = {}
    for base, group in namesakes.items():
        family = _family(base, originals)
        plain = (
            None if base in _TAKEN else min(group, key=lambda kind: _weight(kind, kind_of, marks))
        )
        for kind in group:
            if kind is plain:
                names[kind] = base
                continue
            others = [other for other in group if other is not kind]
            words = _differences(kind, others, kind_of, marks)
            candidates = (
                (word, _qualified(base, word, family))
                for word in words
                if word.removesuffix("s") not in base and not word.endswith(base)
            )
            marks[kind], names[kind] = next(pair for pair in candidates if pair[1] not in taken)
            taken.add(names[kind])
    return names


def _base_name(kind: Kind, stated: Mapping[Path, str]) -> str:
    first = kind.instances[0]
    if first.path in stated:
        name = identifier(stated[first.path], "Block")
        return name[0].upper() + name[1:]
    names = Counter(map(_name_from_path, kind.instances))
    if _is_vague(first) and (described := name_from_work(first)):
        return described
    if len(names) > 1:
        described = name_from_content(first) if all(map(_is_item, kind.instances)) else ""
        shared = _shared_ending(list(names))
        return shared or described or _name_from_members(first) or min(names, key=len)
    if _is_item(first) and _tells_nothing(first):
        return name_from_content(first) or _name_from_members(first) or "Block"
    return next(iter(names))


def _is_vague(module: Module) -> bool:
    """A wrapper calls what it wraps `module` or `fn`."""
    return module.path[-1] in ("module", "fn", "block", "layer", "inner", "sublayer")


def _is_item(module: Module) -> bool:
    return is_index(module.path[-1])


def _tells_nothing(item: Module) -> bool:
    """The name of a list tells nothing of its items if it is as vague as `model` or `m`."""
    word = family_word(item)
    return word in _VAGUE_LISTS or len(word) < 3


def _name_from_path(module: Module) -> str:
    word = family_word(module)
    if is_index(module.path[-1]):
        word = (
            word.removesuffix("es" if word.endswith("ches") else "s") if len(word) > 2 else "block"
        )
        word = "block" if word.endswith("block") and word != "resblock" else word
    name = _camel(word)
    outer = module.parent
    while outer and outer.parent and is_index(outer.word):
        outer = outer.parent
    if word in _SAY_LITTLE and outer and outer.parent and not is_index(module.path[-1]):
        around = _camel(family_word(outer))
        name = name + around if word == "self" else around + name
    return "Backbone" if name == "Model" else name


def _camel(word: str) -> str:
    parts = [part for part in re.split("_+", word) if part and not part[0].isdigit()]
    name = "".join(_SPELT_OUT.get(part, part[0].upper() + part[1:]) for part in parts)
    return identifier(name.rstrip("0123456789"), "Block")


def _shared_ending(names: Sequence[str]) -> str:
    backwards = (reversed(re.findall("[A-Z]+[^A-Z]*", name)) for name in names)
    shared = itertools.takewhile(lambda words: len(set(words)) == 1, zip(*backwards, strict=False))
    return "".join(reversed([words[0] for words in shared]))


def _name_from_members(module: Module) -> str:
    words = dict.fromkeys(_camel(word) for word in module.entries)
    return "".join(words) + "Block" * (len(words) == 1) if 0 < len(words) <= 2 else ""


def _weight(
    kind: Kind, kind_of: Mapping[Module, Kind], marks: Mapping[Kind, str]
) -> tuple[int, ...]:
    """The simplest class keeps the plain name."""
    first = kind.instances[0]
    marked = sum(kind_of[inner] in marks for inner in inner_instances(first))
    parameters = sum(len(_used_parameters(method)) for method in first.methods.values())
    statements = sum(len(method.body) for method in first.methods.values())
    return _attends(first), len(first.entries), marked, parameters, statements, -len(kind.instances)


def _used_parameters(method: Function) -> list[Variable]:
    """A layer may take others, to have the signature of its siblings."""
    read = {variable for statement in all_statements(method.body) for variable in statement.reads}
    return [parameter for parameter in method.parameters if parameter in read]


def _differences(
    kind: Kind, others: Sequence[Kind], kind_of: Mapping[Module, Kind], marks: Mapping[Kind, str]
) -> Iterator[str]:
    """Words for what sets a class apart from its namesakes, the best first."""
    ours = _traits(kind, kind_of, marks)
    theirs = [_traits(other, kind_of, marks) for other in others]
    unique = [word for word in ours if not any(word in traits for traits in theirs)]
    yield from (word for word in unique if word in ("Shifted", "Cross"))
    if others and all(_is_deeper(kind.instances[0], other.instances[0]) for other in others):
        yield "Deep"
    yield from unique
    partly = [word for word in ours if not all(word in traits for traits in theirs)]
    yield from partly
    yield from map("".join, itertools.combinations(partly, 2))
    if others and all(_tensor_count(kind) > _tensor_count(other) for other in others):
        yield "Masked"
    yield from _positions(kind)
    yield from _ORDINALS[1:]
    yield from (f"Variant{number}" for number in itertools.count(len(_ORDINALS) + 1))


def _tensor_count(kind: Kind) -> int:
    """Of the parameters that are no activations."""
    parameters = (v for method in kind.instances[0].methods.values() for v in method.parameters)
    return sum(variable.is_tensor and not variable.is_activation for variable in parameters)


def _is_deeper(module: Module, other: Module) -> bool:
    """Whether it has the same members, but longer lists."""
    ours, theirs = ([*inner_instances(each)] for each in (module, other))
    return module.entries.keys() == other.entries.keys() and len(ours) > len(theirs)


def _traits(
    kind: Kind, kind_of: Mapping[Module, Kind], marks: Mapping[Kind, str]
) -> dict[str, None]:
    first = kind.instances[0]
    calls = _calls(first)
    methods = first.methods.values()
    parameters = [v.hint for method in methods for v in _used_parameters(method)[1:] if v.is_tensor]
    parameters = [hint for hint in parameters if not any(map(str.isdigit, hint))]
    roles = [role for method in methods for role in method.roles.values()]
    shared_places = set.intersection(*(set(module.path) for module in kind.instances))
    places = [word for word in reversed(first.path) if word in shared_places and not is_index(word)]
    inner_marks = [
        marks[kind_of[each]] for each in inner_instances(first) if kind_of[each] in marks
    ]
    words = [
        *(_ADJECTIVES[name] for name in calls if name in ("roll", "rotate")),
        *(_ADJECTIVES[role] for role in roles if role in _ADJECTIVES),
        *(["Attention", "Self"] * (_attends(first) and "context" not in roles)),
        *(["Transformer"] * _is_transformer_block(first)),
        *(mark for mark in inner_marks if mark != "Self"),
        *(_camel(word) for word in places if "block" not in word),
        *(
            _camel(word)
            for word in first.entries
            if len(word) > 2 and snake_case(word) not in _PLUMBING
        ),
        *(["Residual"] * _ends_with_a_sum(first)),
        *(_adjective(hint) for hint in parameters if hint),
        *(
            _ADJECTIVES.get(name) or _camel(name)
            for name in calls
            if name and name not in _PLUMBING
        ),
        *(_RANKS[rank] for rank in _input_ranks(first) if rank in _RANKS),
    ]
    return dict.fromkeys(words)


def _adjective(hint: str) -> str:
    known = (_ADJECTIVES[word] for word in reversed(hint.split("_")) if word in _ADJECTIVES)
    return next(known, _camel(hint))


def _calls(module: Module) -> list[str]:
    statements = (
        each for method in module.methods.values() for each in all_statements(method.body)
    )
    return [call.name for statement in statements for call in find(Call, statement.value)]


def _attends(module: Module) -> bool:
    return any(name.endswith("attention") or name == "softmax" for name in _calls(module))


def _is_transformer_block(module: Module) -> bool:
    return all(any(part in word for word in module.entries) for part in ("att", "norm"))


def _ends_with_a_sum(module: Module) -> bool:
    match module.methods.get("forward"):
        case Function(body=[_, *_, Statement(Operation(ast.Add, (Variable(), Variable()))), _]):
            return True
    return False


def _input_ranks(module: Module) -> list[int]:
    firsts = (v.value for method in module.methods.values() for v in method.parameters[:1])
    return [len(value.dims) for value in firsts if value and value.dims is not None]


def _positions(kind: Kind) -> Iterator[str]:
    """The first or the last block of a list often differs from the rest."""
    items = [module for module in kind.instances if module.parent and is_index(module.word)]
    if len(items) == len(kind.instances):
        if all(
            module.parent and module.word == next(iter(module.parent.entries)) for module in items
        ):
            yield "First"
        if all(module.parent and module.word == [*module.parent.entries][-1] for module in items):
            yield "Last"


def _family(base: str, stated: Collection[str]) -> str:
    """The model's name with which a class and most of the others begin, such as `MobileNetV2`."""
    starts = list(itertools.accumulate(_WORD.findall(base)))[:-1]
    counts = {start: sum(name.startswith(start) for name in stated) for start in starts}
    most = max(counts.values(), default=0)
    return max((start for start in starts if counts[start] == most > 2), key=len, default="")


def _qualified(base: str, word: str, family: str) -> str:
    """A model's name stays in front, as in `SwinShiftedLayer`."""
    return family + word + base.removeprefix(family)
