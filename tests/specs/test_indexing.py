"""Splitting, gathering, scattering, sequences and optionals."""

import numpy as np
import pytest

from harness import assert_gives, floats, single_node, source_of
from onnxforge import Builder
from onnxforge.core.errors import OnnxForgeError


def test_an_uneven_split_may_end_in_an_empty_part():
    x = floats(4)
    assert_gives(*single_node("Split", x, num_outputs=3, _outputs=3), x[:2], x[2:], x[4:])


def test_split_rejects_sizes_that_do_not_add_up():
    model, _ = single_node("Split", floats(4), [1, 2], stored=[1], _outputs=2)
    with pytest.raises(OnnxForgeError, match="the size 4 cannot be split"):
        source_of(model)


def test_a_range_that_leads_away_from_its_limit_is_empty():
    assert_gives(*single_node("Range", 5, 2, 1), np.zeros(0, np.int64))


def test_a_nonzero_scalar_has_no_coordinates():
    assert_gives(*single_node("NonZero", np.float32(2)), np.zeros((0, 1), np.int64))


def test_scattering_a_maximum_spreads_nan():
    data, updates = np.float32([np.nan, 1]), np.float32([5, np.nan])
    node = single_node("ScatterElements", data, [0, 1], updates, reduction="max")
    assert_gives(*node, np.float32([np.nan, np.nan]))


@pytest.mark.parametrize(("dtype", "top"), [(np.int64, 2**63 - 1), (np.uint64, 2**64 - 1)])
def test_scattering_a_mean_does_not_overflow(dtype, top):
    node = single_node(
        "ScatterND", dtype([top]), [[0]], dtype([top - 3]), reduction="mean", opset=29
    )
    assert_gives(*node, dtype([top - 2]))


@pytest.mark.parametrize(("opset", "expected"), [(9, [0, 0]), (11, [0, 1])])
def test_one_hot_counts_from_the_end_only_since_opset_11(opset, expected):
    assert_gives(*single_node("OneHot", -1, 2, [0, 1], opset=opset), np.int64(expected))


def test_unique_takes_all_nans_for_one_value():
    node = single_node("Unique", np.float32([np.nan, 1, np.nan]), _outputs=4)
    assert_gives(*node, np.float32([1, np.nan]), [1, 0], [1, 0, 1], [1, 2])


def test_split_to_sequence_ignores_keepdims_beside_a_split():
    x = floats(2)
    assert_gives(*single_node("SplitToSequence", x, 1, keepdims=0), [x[:1], x[1:]])


def test_an_empty_axis_is_split_into_no_pieces():
    assert_gives(*single_node("SplitToSequence", floats(0, 2)), [])


def test_a_sequence_is_not_changed_by_what_is_made_from_it():
    op = Builder(21)
    x = op.input("x", np.dtype("float32"), [2])
    items = op.SequenceConstruct(x, op.Neg(x))
    model = op.finish(op.SequenceErase(items), op.SequenceInsert(items, x), items, check=False)
    data = floats(2)
    assert_gives(model, [data], [data], [data, -data, data], [data, -data])
