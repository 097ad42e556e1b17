"""Deciding which instances share a class."""

from __future__ import annotations

import graphlib
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from onnxforge.core.tensor_name import Path, is_index
from onnxforge.lower.expressions import Literal
from onnxforge.lower.program import all_statements
from onnxforge.structure.members import entry_kind
from onnxforge.structure.optional import Merged, merge
from onnxforge.structure.shapes import Shaper
from onnxforge.structure.tree import Form, Module

_MAX_NUMBERS_AMONG_STRANGERS = 3
"""Blocks that nothing says are related share a class only if few of their numbers differ."""
_MAX_FORMS_MERGED = 12


@dataclass(eq=False)
class Kind:
    """The instances of one class."""

    forms: list[list[Module]]
    """Those in one list differ only in numbers. The first list has every optional step."""
    merged: Merged | None = None

    @property
    def instances(self) -> list[Module]:
        return [module for form in self.forms for module in form]


def group_into_kinds(root: Module, class_names: Mapping[Path, str]) -> list[Kind]:
    """Each comes after those that it contains, and so the model's own is the last."""
    modules = [module for module in root.walk() if module.form is Form.CLASS and module is not root]
    try:
        return _in_order([*_kinds(modules, class_names), Kind([[root]])])
    except graphlib.CycleError:  # A class cannot make itself, as a block inside a like block would.
        by_height = _grouped(modules, map(_height, modules))
        kinds = [kind for group in by_height for kind in _kinds(group, class_names)]
        return _in_order([*kinds, Kind([[root]])])


def _grouped(modules: Sequence[Module], keys: Iterable[Hashable]) -> list[list[Module]]:
    groups: dict[Hashable, list[Module]] = defaultdict(list)
    for module, key in zip(modules, keys, strict=True):
        groups[key].append(module)
    return list(groups.values())


def _kinds(modules: Sequence[Module], class_names: Mapping[Path, str]) -> list[Kind]:
    shapes = {module: _shape(module) for module in modules}
    families = (class_names.get(module.path) or family_word(module) for module in modules)
    kinds: list[Kind] = []
    for family in _grouped(modules, families):
        kinds += _with_optional_steps(_grouped(family, (shapes[module] for module in family)))
    return _joined_across_families(kinds, shapes, class_names)


def family_word(module: Module) -> str:
    """What a module is called, without its number or its version."""
    word = next(word for word in reversed(module.path) if not is_index(word))
    return re.sub(r"((?<![cC]on)v\d)?[\d_]*\Z", "", word) or word


def _shape(module: Module) -> Hashable:
    methods = tuple(
        (name, Shaper(any_numbers=True).function(f)) for name, f in module.methods.items()
    )
    return methods, not methods and tuple(module.entries)


def _with_optional_steps(forms: list[list[Module]]) -> list[Kind]:
    def length(form: list[Module]) -> int:
        return sum(len(method.body) for method in form[0].methods.values())

    kinds: list[Kind] = []
    for form in sorted(forms, key=length, reverse=True):
        for part in _grouped_by_agreement(form):
            candidates = kinds[:_MAX_FORMS_MERGED]
            if not any(_take_in(kind, part) for kind in candidates):
                kinds.append(Kind([part]))
    return kinds


def _grouped_by_agreement(form: list[Module]) -> list[list[Module]]:
    """Members that only a parent reaches may still differ too much for one `__init__`."""
    return (
        [form] if _entries_agree(form) else _grouped(form, (tuple(_entry_kinds(m)) for m in form))
    )


def _entry_kinds(module: Module) -> Iterator[tuple[str, Hashable]]:
    return ((word, entry_kind(entry)) for word, entry in module.entries.items())


def _entries_agree(modules: Iterable[Module]) -> bool:
    seen: dict[str, Hashable] = {}
    pairs = (pair for module in modules for pair in _entry_kinds(module))
    return all(seen.setdefault(word, kind) == kind for word, kind in pairs)


def _take_in(kind: Kind, form: list[Module]) -> bool:
    examples = [each[0] for each in (*kind.forms, form)]
    # Only an optional step can call a further method, so only the fullest form may have one.
    full, *others = examples
    if "forward" not in full.methods or any(list(each.methods) != ["forward"] for each in others):
        return False
    if any(name.startswith("forward_") for name in full.methods):
        return False
    if not _entries_agree([*kind.instances, *form]):
        return False
    if merged := merge([module.methods["forward"] for module in examples]):
        kind.forms, kind.merged = [*kind.forms, form], merged
    return merged is not None


def _joined_across_families(
    kinds: list[Kind], shapes: Mapping[Module, Hashable], class_names: Mapping[Path, str]
) -> list[Kind]:
    """Where the file names no classes, blocks that compute the same are taken for one."""
    kept: list[Kind] = []
    hosts: dict[Hashable, list[tuple[Kind, list[Module]]]] = defaultdict(list)
    for kind in sorted(kinds, key=lambda kind: -len(kind.forms)):
        first = kind.forms[0][0]
        is_unnamed = first.path not in class_names
        if is_unnamed and len(kind.forms) == 1:
            fitting = (form for host, form in hosts[shapes[first]] if _are_alike(host, form, kind))
            if form := next(fitting, None):
                form += kind.instances
                continue
        kept.append(kind)
        for form in kind.forms if is_unnamed else ():
            hosts[shapes[form[0]]].append((kind, form))
    return kept


def _are_alike(host: Kind, form: list[Module], kind: Kind) -> bool:
    ours, theirs = _numbers(form[0]), _numbers(kind.forms[0][0])
    different = {(a, b) for a, b in zip(ours, theirs, strict=True) if a != b}
    agree = _entries_agree([*host.instances, *kind.instances])
    return agree and len(different) <= _MAX_NUMBERS_AMONG_STRANGERS


def _numbers(module: Module) -> list[Literal]:
    statements = (
        each for method in module.methods.values() for each in all_statements(method.body)
    )
    return [literal for statement in statements for literal in statement.find(Literal)]


def inner_instances(module: Module) -> Iterator[Module]:
    """The instances of our classes that a module makes, itself or in its containers."""
    for entry in module.entries.values():
        if isinstance(entry, Module):
            yield from [entry] if entry.form is Form.CLASS else inner_instances(entry)


def _height(module: Module) -> int:
    return 1 + max(map(_height, inner_instances(module)), default=0)


def _in_order(kinds: list[Kind]) -> list[Kind]:
    kind_of = {module: kind for kind in kinds for module in kind.instances}
    needs = {
        kind: dict.fromkeys(kind_of[inner] for m in kind.instances for inner in inner_instances(m))
        for kind in kinds
    }
    graphlib.TopologicalSorter(needs).prepare()
    ordered: dict[Kind, None] = {}

    def visit(kind: Kind) -> None:
        if kind not in ordered:
            for inner in needs[kind]:
                visit(inner)
            ordered[kind] = None

    visit(kinds[-1])
    return list(ordered)
