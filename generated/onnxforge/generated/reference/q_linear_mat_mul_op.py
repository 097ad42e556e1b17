# Generated from specs/quantization/QLinearMatMul.yaml. Do not edit.
from ..library.reference.quantization import by_columns, by_rows, code_product, rescaled


def QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point, **_):
    return rescaled(
        code_product(a, b, a_zero_point, b_zero_point),
        by_rows(a_scale) if b.ndim > 1 else by_columns(a_scale), by_columns(b_scale), y_scale,
        y_zero_point,
    )
