# Generated from specs/microsoft/MemcpyToHost.yaml. Do not edit.


def MemcpyToHost(X, **_):
    return X
