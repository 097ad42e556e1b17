# Generated from _recurrent.yaml. Do not edit.
from ..library.rules.operands import are_private, are_weights, holds_non_finite
from ..library.rules.recurrent import recurrent_shapes
from ..library.rules.shapes import is_constant
from onnxforge.rules.declaring import Operator


class RecurrentFamily(Operator):
    let_directions = property(lambda node: 2 if node.direction == "bidirectional" else 1)
    let_hidden = property(lambda node: node.hidden_size or node.R.shape[2])
    let_is_layer = property(
        lambda node: (
            node.sequence_lens is None
            and node.clip is None
            and (not node.layout)
            and (node.direction != "reverse")
            and (node.X.dtype in ("float", "double"))
            and are_weights(node.W, node.R, node.B)
            and are_private(node.W, node.R, node.B)
        )
    )
    shape_rules = {
        "Y": lambda node: recurrent_shapes(
            node.X, node.let_directions, node.let_hidden, node.layout
        )[0],
        "Y_h": lambda node: recurrent_shapes(
            node.X, node.let_directions, node.let_hidden, node.layout
        )[1],
    }
    disputes = [
        (
            lambda node: holds_non_finite(node.X),
            "onnxruntime's activations clip their input, which loses a NaN.",
        ),
        (
            lambda node: "Softplus" in (node.activations or ()),
            "onnxruntime's Softplus overflows for a gate above 88.",
        ),
    ]
    untraceable = [
        (
            lambda node: not is_constant(node.X.shape[node.layout]),
            "A trace unrolls the steps in time.",
        )
    ]
