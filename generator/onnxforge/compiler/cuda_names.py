"""Checking the names in a `cuda` rule, which no C++ compiler sees until `optimize` runs."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import cache
from pathlib import Path

from onnxforge.compiler.document import Place
from onnxforge.core.errors import suggestion

_ENGINE = Path(__file__).parents[1] / "engine"
_KEYWORDS = """
    and auto bool break case char const constexpr continue decltype default do double else false
    float for if int long not or return short signed sizeof static static_cast switch true typename
    unsigned using while
"""
_COMMENT = re.compile(r"//.*|/\*(?s:.*?)\*/")
_NAME = re.compile(r"(?<![\w.])[A-Za-z]\w*")
_VARIABLE = re.compile(r"\b(?!return|else)\w+[>&]?\s+&?(\w+)\s*[=;,:){]|,\s*(\w+)\s*=(?!=)")
_DEFINITION = re.compile(
    r"__device__ [\w<>]+ (\w+)\(|typedef [\w ]+ (\w+);|(?:struct|using|constexpr bool) (\w+)"
)


def check_cuda_names(body: str, given: Collection[str], place: Place) -> None:
    """`given` are the names that the spec gives the rule."""
    code = _COMMENT.sub("", body)
    if "**" in code:
        raise place.error("C++ has no **; write pow(x, y)")
    known = {*given, *_defined_by_the_engine(), *_KEYWORDS.split(), *_groups(_VARIABLE, code)}
    for name in _NAME.findall(code):
        if name not in known:
            raise place.error(f"unknown name {name!r} in C++{suggestion(name, known)}")


@cache
def _defined_by_the_engine() -> frozenset[str]:
    headers = (_ENGINE / "elementwise.h", _ENGINE / "cpu/sources/host_math.h")
    code = "".join(header.read_text(encoding="utf-8") for header in headers)
    of_c = re.findall(r"(?:UNARY|BINARY)\((\w+)\)", code)
    return frozenset({*_groups(_DEFINITION, code), *of_c, *(f"{name}f" for name in of_c)})


def _groups(pattern: re.Pattern[str], code: str) -> set[str]:
    return {name for groups in pattern.findall(code) for name in groups if name}
