# Generated from specs/sequence/SequenceInsert.yaml. Do not edit.

from onnxforge.rules.drawing import Draw, Sample

from .basic import chance, tensor


def new_element(draw: Draw, sequence: Sample) -> Sample:
    like = sequence.data[0][0].shape if sequence.data[0] and chance(draw) else None
    return tensor(draw, like, dtype=sequence.dtype, special=True)
