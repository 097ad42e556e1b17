# Generated from specs/ml/CategoryMapper.yaml. Do not edit.
"""The torch kernel of CategoryMapper."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.lookup import look_up
from ..library.rules.lookup import lookup_table
from ..operators.ml_category_mapper_op import MlCategoryMapperRules


def CategoryMapper(
    X: Any,
    *,
    cats_int64s: Sequence[int] | None = None,
    cats_strings: Sequence[str] | None = None,
    default_int64: int | None = None,
    default_string: str | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MlCategoryMapperRules,
            {
                "X": X,
                "cats_int64s": cats_int64s,
                "cats_strings": cats_strings,
                "default_int64": default_int64,
                "default_string": default_string,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MlCategoryMapperRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        look_up(
            live(node.X),
            **live(
                lookup_table(
                    node.X,
                    node.cats_strings or (),
                    np.array(node.cats_int64s or (), "int64"),
                    node.default_int64,
                )
                if node.X.dtype == "string"
                else lookup_table(
                    node.X,
                    node.cats_int64s or (),
                    np.array(node.cats_strings or (), "O"),
                    node.default_string,
                )
            ),
            device=call.device,
        )
    )
