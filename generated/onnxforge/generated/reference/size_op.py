# Generated from specs/shape/Size.yaml. Do not edit.


def Size(data, **_):
    return data.size
