# Generated from specs/experimental/Scale.yaml. Do not edit.


def Scale(input, scale, **_):
    return input * scale
