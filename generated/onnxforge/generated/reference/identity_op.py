# Generated from specs/shape/Identity.yaml. Do not edit.


def Identity(input, **_):
    return input
