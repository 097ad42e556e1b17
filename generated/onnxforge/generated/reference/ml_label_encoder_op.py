# Generated from specs/ml/LabelEncoder.yaml. Do not edit.
import numpy as np
from ..library.reference._ml_label_encoder_op import encoded_labels
from ..library.reference.lookup import mapped


def LabelEncoder(
    X, default_float, default_int64, default_string, default_tensor, keys_floats, keys_int64s,
    keys_strings, keys_tensor, values_floats, values_int64s, values_strings, values_tensor,
    classes_strings, opset, **_,
):
    let_classes = lambda: np.array(classes_strings or (), "O")
    let_positions = lambda: np.arange(len(let_classes()), dtype="int64")
    return (
        encoded_labels(
            X, (keys_tensor, keys_floats, keys_int64s, keys_strings),
            (values_tensor, values_floats, values_int64s, values_strings), default_tensor,
            {"O": default_string, "f": default_float, "i": default_int64}, opset,
        )
        if opset > 1
        else mapped(X, let_classes(), let_positions(), default_int64)
        if X.dtype.kind == "O"
        else mapped(X, let_positions(), let_classes(), default_string)
    )
