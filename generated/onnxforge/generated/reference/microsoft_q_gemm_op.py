# Generated from specs/qlinear/QGemm.yaml. Do not edit.
from ..library.reference.quantization import code_product, quantized


def QGemm(
    A, a_scale, a_zero_point, B, b_scale, b_zero_point, C, y_scale, y_zero_point, alpha, transA,
    transB, **_,
):
    let_expected = lambda: (
        (
            code_product(A.T if transA else A, B.T if transB else B, a_zero_point, b_zero_point)
            + (0 if C is None else C)
        )
        * alpha
        * a_scale
        * b_scale
    )
    return let_expected() if y_scale is None else quantized(let_expected(), y_scale, y_zero_point)
