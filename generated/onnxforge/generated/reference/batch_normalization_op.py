# Generated from specs/normalization/BatchNormalization.yaml. Do not edit.
from ..library.reference.normalization import normalized_batch


def BatchNormalization(
    X, scale, B, input_mean, input_var, epsilon, momentum, training_mode, is_test, opset,
    output_count, **_,
):
    return normalized_batch(
        X, scale, B, input_mean, input_var, epsilon,
        momentum
        if (bool(training_mode) if opset >= 14 else output_count > 1 and (not is_test))
        else None,
    )
