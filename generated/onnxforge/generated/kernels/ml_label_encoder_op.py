# Generated from specs/ml/LabelEncoder.yaml. Do not edit.
"""The torch kernel of LabelEncoder."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from onnxforge.core.types import Array
from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.lookup import look_up
from ..library.rules.lookup import listed_array, lookup_table
from ..operators.ml_label_encoder_op import MlLabelEncoderRules


def LabelEncoder(
    X: Any,
    *,
    default_float: float | None = None,
    default_int64: int | None = None,
    default_string: str | None = None,
    default_tensor: Array | None = None,
    keys_floats: Sequence[float] | None = None,
    keys_int64s: Sequence[int] | None = None,
    keys_strings: Sequence[str] | None = None,
    keys_tensor: Array | None = None,
    values_floats: Sequence[float] | None = None,
    values_int64s: Sequence[int] | None = None,
    values_strings: Sequence[str] | None = None,
    values_tensor: Array | None = None,
    classes_strings: Sequence[str] | None = None,
    opset: int = 4,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MlLabelEncoderRules,
            {
                "X": X,
                "default_float": default_float,
                "default_int64": default_int64,
                "default_string": default_string,
                "default_tensor": default_tensor,
                "keys_floats": keys_floats,
                "keys_int64s": keys_int64s,
                "keys_strings": keys_strings,
                "keys_tensor": keys_tensor,
                "values_floats": values_floats,
                "values_int64s": values_int64s,
                "values_strings": values_strings,
                "values_tensor": values_tensor,
                "classes_strings": classes_strings,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MlLabelEncoderRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        look_up(
            live(node.X),
            **live(
                lookup_table(
                    node.X,
                    listed_array(
                        "keys",
                        node.keys_tensor,
                        float32=node.keys_floats,
                        int64=node.keys_int64s,
                        object=node.keys_strings,
                    )
                    if node.opset > 1
                    else np.array(node.classes_strings or (), "O")
                    if node.X.dtype == "string"
                    else np.arange(len(np.array(node.classes_strings or (), "O")), dtype="int64"),
                    listed_array(
                        "values",
                        node.values_tensor,
                        float32=node.values_floats,
                        int64=node.values_int64s,
                        object=node.values_strings,
                    )
                    if node.opset > 1
                    else np.arange(len(np.array(node.classes_strings or (), "O")), dtype="int64")
                    if node.X.dtype == "string"
                    else np.array(node.classes_strings or (), "O"),
                    node.default_tensor.array
                    if node.default_tensor is not None
                    else {
                        "O": node.default_string,
                        "f": node.default_float,
                        "i": node.default_int64,
                    }[
                        (
                            listed_array(
                                "values",
                                node.values_tensor,
                                float32=node.values_floats,
                                int64=node.values_int64s,
                                object=node.values_strings,
                            )
                            if node.opset > 1
                            else np.arange(
                                len(np.array(node.classes_strings or (), "O")), dtype="int64"
                            )
                            if node.X.dtype == "string"
                            else np.array(node.classes_strings or (), "O")
                        ).dtype.kind
                    ],
                    last_wins=node.opset not in (2, 3),
                )
            ),
            device=call.device,
        )
    )
