# Generated from specs/fused/Linear.yaml. Do not edit.


def Linear(X, weight, bias, **_):
    return X @ weight.T + (0 if bias is None else bias)
