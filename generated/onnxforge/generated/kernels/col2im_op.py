# Generated from specs/window/Col2Im.yaml. Do not edit.
"""The torch kernel of Col2Im."""

from collections.abc import Sequence
from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._col2im_op import fold_blocks
from ..library.rules.shapes import compact
from ..library.rules.window import Window
from ..operators.col2im_op import Col2ImRules


def Col2Im(
    input: Any,
    image_shape: Any,
    block_shape: Any,
    *,
    dilations: Sequence[int] | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
    opset: int = 18,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            Col2ImRules,
            {
                "input": input,
                "image_shape": image_shape,
                "block_shape": block_shape,
                "dilations": dilations,
                "pads": pads,
                "strides": strides,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[Col2ImRules]) -> Any:
    node = call.rules
    live = call.live
    if (
        node.input.is_float
        and len(node.block_shape) == 2
        and Window.of(node.block_shape, node.strides, node.dilations, node.pads, "NOTSET").is_even(
            node.input
        )
    ):
        return call.finish(
            F.fold(
                live(node.input),
                live(node.image_shape),
                live(compact(node.block_shape)),
                dilation=live(
                    compact(
                        Window.of(
                            node.block_shape, node.strides, node.dilations, node.pads, "NOTSET"
                        ).dilations
                    )
                ),
                padding=live(
                    compact(
                        Window.of(
                            node.block_shape, node.strides, node.dilations, node.pads, "NOTSET"
                        ).even_padding(node.input)
                    )
                ),
                stride=live(
                    compact(
                        Window.of(
                            node.block_shape, node.strides, node.dilations, node.pads, "NOTSET"
                        ).strides
                    )
                ),
            )
        )
    return call.finish(
        fold_blocks(
            live(node.input),
            live(node.image_shape),
            live(node.block_shape),
            strides=live(node.strides),
            pads=live(node.pads),
            dilations=live(node.dilations),
        )
    )
