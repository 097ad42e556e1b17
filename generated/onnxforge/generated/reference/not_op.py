# Generated from specs/elementwise/Not.yaml. Do not edit.


def Not(X, **_):
    return ~X
