# Generated from specs/ml/OneHotEncoder.yaml. Do not edit.
"""The torch kernel of OneHotEncoder."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._ml_one_hot_encoder_op import mark_categories
from ..library.kernels.lookup import look_up
from ..library.rules.lookup import listed_array, lookup_table
from ..operators.ml_one_hot_encoder_op import MlOneHotEncoderRules


def OneHotEncoder(
    X: Any,
    *,
    cats_int64s: Sequence[int] | None = None,
    cats_strings: Sequence[str] | None = None,
    zeros: int | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MlOneHotEncoderRules,
            {"X": X, "cats_int64s": cats_int64s, "cats_strings": cats_strings, "zeros": zeros},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MlOneHotEncoderRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        mark_categories(
            look_up(
                live(node.X) if node.X.dtype in ("string", "int64") else live(node.X).long(),
                **live(
                    lookup_table(
                        node.X,
                        listed_array(
                            "categories", int64=node.cats_int64s, object=node.cats_strings
                        ),
                        np.arange(len(node.cats_int64s or node.cats_strings or ()), dtype="int64"),
                        -1,
                    )
                ),
                device=call.device,
            ),
            live(len(node.cats_int64s or node.cats_strings or ())),
            strict=live(not node.zeros),
        )
    )
