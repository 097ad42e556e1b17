# Generated from specs/sequence/SequenceInsert.yaml. Do not edit.


def SequenceInsert(input_sequence, tensor, position, **_):
    return (
        [*input_sequence, tensor]
        if position is None
        else [*input_sequence[:position], tensor, *input_sequence[position:]]
    )
