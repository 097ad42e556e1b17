# Generated from specs/random/Dropout.yaml. Do not edit.
"""The torch kernel of Dropout."""

from collections.abc import Sequence
from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._dropout_op import dropout_with_float_mask
from ..library.kernels.sampling import dropout
from ..library.rules.sampling import whole_seed
from ..operators.dropout_op import DropoutRules


def Dropout(
    data: Any,
    ratio: Any | None = None,
    training_mode: Any | None = None,
    *,
    seed: int | None = None,
    is_test: int | None = None,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            DropoutRules,
            {
                "data": data,
                "ratio": ratio,
                "training_mode": training_mode,
                "seed": seed,
                "is_test": is_test,
                "consumed_inputs": consumed_inputs,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[DropoutRules]) -> Any:
    node = call.rules
    live = call.live
    if node.needs_at_most(1) and (
        not (
            not node.is_test
            if node.opset < 7
            else False
            if node.training_mode is None
            else node.training_mode
        )
    ):
        return call.finish(live(node.data), 1)
    if node.opset < 10:
        return call.finish(
            dropout_with_float_mask(
                live(node.data),
                live(0.5 if node.ratio is None else node.ratio),
                live(
                    not node.is_test
                    if node.opset < 7
                    else False
                    if node.training_mode is None
                    else node.training_mode
                ),
            )
        )
    return call.finish(
        dropout(
            live(node.data),
            live(0.5 if node.ratio is None else node.ratio),
            live(
                not node.is_test
                if node.opset < 7
                else False
                if node.training_mode is None
                else node.training_mode
            ),
            generator=None
            if node.seed is None
            else torch.Generator().manual_seed(live(whole_seed(node.seed))),
        )
    )
