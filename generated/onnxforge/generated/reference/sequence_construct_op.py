# Generated from specs/sequence/SequenceConstruct.yaml. Do not edit.


def SequenceConstruct(inputs, **_):
    return list(inputs)
