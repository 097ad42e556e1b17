# Generated from specs/shape/Reshape.yaml. Do not edit.


def Reshape(data, shape, allowzero, **_):
    return data.reshape(
        [data.shape[i] if size == 0 and (not allowzero) else size for i, size in enumerate(shape)]
    )
