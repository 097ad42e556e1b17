# Generated from _convolution.yaml. Do not edit.
from ..library.rules.shapes import compact, has_rank, never_zero, unknown_sizes
from ..library.rules.window import Window
from onnxforge.rules.declaring import Code, Operator


class ConvolutionFamily(Operator):
    let_window = property(
        lambda node: Window.of(
            node.kernel_shape or node.W.shape[2:], node.strides, node.dilations, node.pads,
            node.auto_pad,
        )
    )
    let_sizes = property(
        lambda node: (node.W.shape[1] * node.group, node.W.shape[0], compact(node.W.shape[2:]))
    )
    let_options = property(
        lambda node: dict(
            stride=compact(node.let_window.strides),
            padding=compact(node.let_window.even_padding(node.X)),
            dilation=compact(node.let_window.dilations), groups=node.group,
        )
    )
    let_code_of_padded = property(
        lambda node: (
            (Code("_0", node.X))
            if (node.let_window.is_even(node.X))
            else Code("F.pad(_0, _1)", node.X, node.let_window.extra_padding(node.X))
        )
    )
    shape_rules = {
        "Y": lambda node: (
            (
                node.X.shape[0], node.W.shape[0],
                *map(never_zero, node.let_window.output_sizes(node.X.shape[2:])),
            )
            if has_rank(node.X)
            else (None, node.W.shape[0], *unknown_sizes(node.W.rank - 2))
        )
    }
