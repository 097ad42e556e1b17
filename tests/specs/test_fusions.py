"""The nodes that onnxruntime's optimizer fuses become the layers that they were made from."""

import numpy as np
import pytest

from harness import assert_gives, floats, run_onnxruntime, source_of
from onnxforge import Builder

IDS = np.int32([[2, 0, 1], [1, 1, 2]])


def fused(op_type, x, *weights, **arguments):
    op = Builder(21)
    operands = [op.input("x", x.dtype, x.shape), *weights]
    outputs = op.op(op_type, *operands, _domain="com.microsoft", **arguments)
    return op.finish(*(outputs if isinstance(outputs, tuple) else [outputs]), check=False)


@pytest.mark.parametrize(
    ("op_type", "inputs", "arguments", "layer"),
    [
        ("FusedConv", [floats(1, 2, 4, 4), floats(3, 2, 3, 3)], {"activation": "Relu"}, "Conv2d"),
        ("FusedGemm", [floats(2, 3), floats(3, 4), floats(4)], {"activation": "Tanh"}, "Linear"),
        ("FusedMatMul", [floats(2, 3), floats(4, 3)], {"transB": 1, "alpha": 0.5}, "Linear"),
        ("SkipLayerNormalization", [floats(1, 2, 3), floats(2, 3), floats(3)], {}, "LayerNorm"),
        (
            "SkipSimplifiedLayerNormalization",
            [floats(1, 2, 3), floats(2, 3), floats(3)],
            {"_outputs": 4},
            "RMSNorm",
        ),
        (
            "EmbedLayerNormalization",
            [IDS, None, floats(3, 4), floats(5, 4, seed=1), None, floats(4), floats(4), IDS % 2],
            {"_outputs": 3},
            "Embedding",
        ),
    ],
)
def test_a_fused_node_becomes_a_layer_and_matches_onnxruntime(op_type, inputs, arguments, layer):
    model = fused(op_type, *inputs, **arguments)
    assert f"nn.{layer}(" in source_of(model)
    assert_gives(model, inputs[:1], *run_onnxruntime(model, inputs[0]), rtol=1e-4, atol=1e-5)
