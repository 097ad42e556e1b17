# Generated from specs/sequence/SequenceEmpty.yaml. Do not edit.


def SequenceEmpty(**_):
    return []
