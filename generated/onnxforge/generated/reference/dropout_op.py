# Generated from specs/random/Dropout.yaml. Do not edit.
from ..library.reference._dropout_op import dropped


def Dropout(data, ratio, training_mode, seed, is_test, opset, **_):
    return dropped(
        data,
        (0.5 if ratio is None else ratio)
        if (not is_test if opset < 7 else False if training_mode is None else training_mode)
        else 0,
        seed,
    )
