# Generated from specs/elementwise/Mean.yaml. Do not edit.


def Mean(data_0, **_):
    return sum(data_0) / len(data_0)
