# Generated from specs/microsoft/BiasAdd.yaml. Do not edit.


def BiasAdd(X, bias, skip, **_):
    return X + bias + skip
