"""Hypothesis strategies for valid ONNX models, for testing any tool that reads them."""

from __future__ import annotations

import os
from collections.abc import Sequence

import onnx
from hypothesis.strategies import SearchStrategy

from onnxforge.frontend.registry import load_registry
from onnxforge.fuzz import plans as _plans
from onnxforge.fuzz.cases import Case

__all__ = ["Case", "cases", "models"]


def cases(
    ops: Sequence[str] = (), *, specs: str | os.PathLike[str] | None = None
) -> SearchStrategy[Case]:
    """Models with two sets of inputs each. `ops` limits the operators, apart from a few helpers."""
    registry = load_registry(specs)
    subjects = _plans.subjects_named(registry, ops, portable=True)
    plans = _plans.plans(_plans.MAX_NODES)
    return plans.map(lambda plan: _plans.build(plan, registry, subjects, portable=True))


def models(
    ops: Sequence[str] = (), *, specs: str | os.PathLike[str] | None = None
) -> SearchStrategy[onnx.ModelProto]:
    return cases(ops, specs=specs).map(lambda case: case.model)
