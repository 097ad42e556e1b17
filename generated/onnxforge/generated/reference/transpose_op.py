# Generated from specs/shape/Transpose.yaml. Do not edit.


def Transpose(data, perm, **_):
    return data.transpose(perm or None)
