"""Reductions, and operators that rank elements."""

import numpy as np
import pytest

from harness import assert_gives, single_node


@pytest.mark.parametrize(
    ("op_type", "dtype", "expected"),
    [
        ("ReduceMax", np.float32, -np.inf),
        ("ReduceMax", np.uint32, 0),
        ("ReduceMin", np.uint64, 2**64 - 1),
        ("ReduceMin", np.bool_, True),
        ("ReduceProd", np.int32, 1),
        ("ReduceLogSumExp", np.float32, -np.inf),
    ],
)
def test_a_reduction_of_nothing_gives_its_neutral_element(op_type, dtype, expected):
    node = single_node(op_type, np.zeros((2, 0), dtype), [1], keepdims=0)
    assert_gives(*node, np.full(2, expected, dtype))


@pytest.mark.parametrize(("op_type", "expected"), [("ReduceL2", 3), ("ReduceSumSquare", 9)])
def test_a_reduction_over_no_axes_still_applies_its_other_steps(op_type, expected):
    node = single_node(op_type, np.float32([-3]), noop_with_empty_axes=1)
    assert_gives(*node, np.float32([expected]))


@pytest.mark.parametrize(
    ("op_type", "expected"),
    [
        ("ReduceMax", np.float32([np.nan])),
        ("ReduceMin", np.float32([np.nan])),
        ("ArgMax", np.int64([1])),
        ("ArgMin", np.int64([1])),
    ],
)
def test_nan_is_the_extreme_in_both_directions(op_type, expected):
    assert_gives(*single_node(op_type, np.float32([1, np.nan, 2])), expected)


def test_log_sum_exp_of_integers_is_rounded_only_at_the_end():
    assert_gives(*single_node("ReduceLogSumExp", np.int32([9, 9, 8, 8, 8])), np.int32([10]))


def test_the_mean_of_uint64_is_unsigned():
    assert_gives(*single_node("ReduceMean", np.uint64([2**63, 2])), np.uint64([2**62 + 1]))


@pytest.mark.parametrize("is_sorted", [0, 1])
def test_top_k_puts_nan_first_and_breaks_ties_by_index(is_sorted):
    node = single_node("TopK", np.float32([1, 2, np.nan, 2, 2]), [3], sorted=is_sorted, _outputs=2)
    assert_gives(*node, np.float32([np.nan, 2, 2]), np.int64([2, 1, 3]))


def test_log_sum_exp_of_nan_and_infinity_is_nan():
    node = single_node("ReduceLogSumExp", np.float32([np.inf, np.nan]))
    assert_gives(*node, np.float32([np.nan]))


def test_the_mean_of_no_losses_is_nan():
    node = single_node("NegativeLogLikelihoodLoss", np.zeros((0, 2), np.float32), np.int64([]))
    assert_gives(*node, np.float32(np.nan))


def test_einsum_sums_and_multiplies_small_integers():
    node = single_node("Einsum", np.int8([[1, 2], [3, 4]]), np.int8([1, 2]), equation="ij,j->")
    assert_gives(*node, np.int8(16))
