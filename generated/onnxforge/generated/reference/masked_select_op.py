# Generated from specs/fused/MaskedSelect.yaml. Do not edit.


def MaskedSelect(X, mask, **_):
    return X[mask]
