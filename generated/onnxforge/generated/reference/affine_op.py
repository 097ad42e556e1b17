# Generated from specs/experimental/Affine.yaml. Do not edit.


def Affine(X, alpha, beta, **_):
    return alpha * X + beta
