# Generated from specs/sequence/Optional.yaml. Do not edit.


def Optional(input, **_):
    return input
