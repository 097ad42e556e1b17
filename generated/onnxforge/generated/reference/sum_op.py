# Generated from specs/elementwise/Sum.yaml. Do not edit.


def Sum(data_0, **_):
    return sum(data_0)
