# Generated from specs/shape/Constant.yaml. Do not edit.
from ..library.reference._constant_op import first_given, object_type


def Constant(
    sparse_value, value, value_float, value_floats, value_int, value_ints, value_string,
    value_strings, **_,
):
    return first_given(
        (value, None), (sparse_value, None), (value_float, "float32"), (value_floats, "float32"),
        (value_int, "int64"), (value_ints, "int64"), (value_string, object_type),
        (value_strings, object_type),
    )
