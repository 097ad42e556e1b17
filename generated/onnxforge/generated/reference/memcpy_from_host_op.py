# Generated from specs/microsoft/MemcpyFromHost.yaml. Do not edit.


def MemcpyFromHost(X, **_):
    return X
