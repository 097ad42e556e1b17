# Generated from specs/attention/RelativePositionBias.yaml. Do not edit.
from ..library.reference._microsoft_relative_position_bias_op import biases_by_distance


def RelativePositionBias(bias_table, query_length, key_length, is_bidirectional, max_distance, **_):
    return biases_by_distance(bias_table, query_length, key_length, max_distance, is_bidirectional)
