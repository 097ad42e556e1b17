import numpy as np
import pytest

from harness import assert_gives, floats, run_converted, single_node, source_of
from onnxforge.core.errors import UnsupportedError


def row(*values, dtype=np.float32):
    return np.array([[values]], dtype)


def test_max_pool_ignores_padding_beside_negative_values():
    model, inputs = single_node("MaxPool", row(-3, -2, -5), kernel_shape=[3], pads=[2, 1])
    assert_gives(model, inputs, row(-3, -2, -2, -2))


def test_max_pool_never_gives_the_index_of_padding():
    x = row(-128, -128, dtype=np.int8)
    model, inputs = single_node("MaxPool", x, kernel_shape=[2], pads=[1, 0], _outputs=2)
    assert_gives(model, inputs, x, row(0, 0, dtype=np.int64))


def test_column_major_indices_count_through_the_channels():
    x = np.float32([[[[0, 9], [1, 2]], [[0, 1], [9, 2]]]])
    model, inputs = single_node("MaxPool", x, kernel_shape=[2, 2], storage_order=1, _outputs=2)
    assert_gives(model, inputs, np.full((1, 2, 1, 1), 9, np.float32), np.int64([[[[2]], [[5]]]]))


def test_valid_padding_is_not_rounded_up():
    options = {"kernel_shape": [2], "strides": [2], "auto_pad": "VALID", "ceil_mode": 1}
    assert_gives(*single_node("MaxPool", row(1, 2, 3), **options), row(2))


def test_same_padding_allows_for_dilation():
    options = {"kernel_shape": [2], "dilations": [2], "auto_pad": "SAME_UPPER"}
    assert_gives(*single_node("MaxPool", row(1, 2, 3), **options), row(2, 3, 2))


@pytest.mark.parametrize(("dilation", "expected"), [(1, (3, 7, 10)), (2, (4, 8))])
def test_only_a_dilated_average_counts_what_lies_beyond_the_padding(dilation, expected):
    options = {"kernel_shape": [2], "strides": [2], "ceil_mode": 1, "count_include_pad": 1}
    x = row(2, 4, 6, 8, 10) if dilation == 1 else row(-8, 0, 16, 0)
    model, inputs = single_node("AveragePool", x, dilations=[dilation], **options)
    assert_gives(model, inputs, row(*expected))


def test_lp_pool_takes_absolute_values():
    assert_gives(*single_node("LpPool", row(-3, 4), kernel_shape=[2], p=1), row(7))


@pytest.mark.parametrize("stored", [(), (1, 2)])
def test_transposed_same_padding_gives_size_times_stride(stored):
    operands = row(1, 2), row(3), np.float32([10])
    options = {"strides": [2], "auto_pad": "SAME_LOWER", "stored": stored}
    assert_gives(*single_node("ConvTranspose", *operands, **options), row(13, 10, 16, 10))


def test_convolution_over_four_axes():
    x, w = floats(1, 2, 2, 2, 2, 2), floats(1, 2, 2, 2, 2, 2, seed=1)
    assert_gives(*single_node("Conv", x, w, stored=[1]), (x * w).sum(keepdims=True), atol=1e-5)


def test_transposed_convolution_over_four_axes_is_refused():
    x = floats(1, 1, 2, 2, 2, 2)
    model, inputs = single_node("ConvTranspose", x, x)
    with pytest.raises(UnsupportedError, match="more than three axes"):
        run_converted(model, *inputs)


def test_pad_removes_elements_before_it_wraps():
    model, inputs = single_node("Pad", np.float32([1, 2, 3]), [3, -1], mode="wrap", stored=[1])
    assert_gives(model, inputs, np.float32([2, 1, 2, 1, 2]))


def test_pad_keeps_every_digit_of_an_integer():
    large = 2**53 + 1
    model, inputs = single_node("Pad", np.int64([1]), [1, 0], np.int64(large), stored=[1, 2])
    assert_gives(model, inputs, np.int64([large, 1]))


def test_col2im_dilates_blocks_over_three_axes():
    x = np.float32([[[1, 2], [10, 20]]])
    model, inputs = single_node("Col2Im", x, [4, 1, 1], [2, 1, 1], dilations=[2, 1, 1])
    assert_gives(model, inputs, np.float32([1, 2, 10, 20]).reshape(1, 1, 4, 1, 1))


def test_a_usual_pool_is_written_as_torch_s_own():
    options = {"kernel_shape": [3, 3], "strides": [2, 2], "pads": [1, 1, 1, 1]}
    model, _ = single_node("MaxPool", floats(1, 2, 8, 8), **options)
    assert "F.max_pool2d(x0, 3, stride=2, padding=1)" in source_of(model)
