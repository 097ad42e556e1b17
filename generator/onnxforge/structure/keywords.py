"""Spelling out defaults, so that instances which differ in one may share a class."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

from onnxforge.lower.expressions import Call, Expression, Literal, Name
from onnxforge.lower.kernels import KernelLibrary
from onnxforge.lower.program import Statement, all_statements
from onnxforge.structure.tree import Module

Keyword = tuple[str | None, Expression]


def complete_keywords(root: Module, kernels: KernelLibrary) -> None:
    """Give each call of a kernel the numbers that another passes, such as a layer's window.

    A class leaves out again those that all its instances have at the default.
    """
    by_kernel: dict[Name, list[tuple[Statement, Call]]] = defaultdict(list)
    methods = (method for module in root.walk() for method in module.methods.values())
    for statement in (each for method in methods for each in all_statements(method.body)):
        match statement.value:
            case Call(Name(package="ops") as kernel) as call if all(dict(call.keywords)):
                by_kernel[kernel].append((statement, call))
    for kernel, uses in by_kernel.items():
        signature = kernels.signature(kernel)
        passed = {name for _, call in uses for name, value in call.keywords if _is_number(value)}
        numbers = {k: v for k, v in signature.defaults.items() if k in passed and _is_number(v)}
        fullest = max((call.keywords for _, call in uses), key=len)
        for statement, call in uses:
            given = signature.names_in(call)
            if missing := [(name, v) for name, v in numbers.items() if name not in given]:
                keywords = _in_order([*call.keywords, *missing], [k for k, _ in fullest])
                statement.value = replace(call, keywords=keywords)


def _in_order(keywords: list[Keyword], names: list[str | None]) -> tuple[Keyword, ...]:
    """Those that `names` lacks come last."""
    places = {name: place for place, name in enumerate(names)}
    return tuple(sorted(keywords, key=lambda keyword: places.get(keyword[0], len(names))))


def _is_number(value: Expression) -> bool:
    return isinstance(value, Literal) and value.is_number
