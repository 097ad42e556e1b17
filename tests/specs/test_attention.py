import numpy as np
import pytest

from harness import assert_gives, floats, run_converted, run_onnxruntime, single_node
from onnxforge.core.errors import UnsupportedError


def tokens(*values):
    return np.float32(values).reshape(1, 1, -1, 1)


def microsoft(op_type, *inputs, outputs=1, **attributes):
    return single_node(op_type, *inputs, _domain="com.microsoft", _outputs=outputs, **attributes)


def test_a_single_causal_query_does_not_see_later_keys():
    operands = tokens(0), tokens(0, 0), tokens(4, 100), None, tokens(0), tokens(2)
    assert_gives(*single_node("Attention", *operands, is_causal=1, opset=23), tokens(3))


def test_an_integer_mask_is_added():
    operands = tokens(0), tokens(0, 0), tokens(4, 100), np.int32([[0, -1000]])
    assert_gives(*single_node("Attention", *operands, opset=23), tokens(4))


@pytest.mark.parametrize("softcap", [0.0, 1.0])
def test_a_query_that_sees_no_key_gives_zeros(softcap):
    operands = tokens(1, 1), tokens(1), tokens(4), np.array([[False], [True]])
    assert_gives(*single_node("Attention", *operands, softcap=softcap, opset=23), tokens(0, 4))


def test_the_last_unidirectional_query_sees_every_key():
    operands = tokens(0, 0)[0], tokens(0, 0, 0)[0], tokens(3, 6, 9)[0]
    model, inputs = microsoft("MultiHeadAttention", *operands, num_heads=1, unidirectional=1)
    assert_gives(model, inputs, tokens(3, 6)[0])


@pytest.mark.parametrize(("past", "length", "last"), [(0, 3, [2, 0]), (3, 1, [3, 1])])
def test_group_query_attention_matches_onnxruntime_on_a_ragged_batch(past, length, last):
    new = [floats(2, length, width, seed=seed) for seed, width in enumerate((32, 16, 16))]
    caches = [floats(2, 1, past, 16, seed=seed) for seed in (3, 4)]
    angles = np.cos(floats(9, 8)), np.sin(floats(9, 8))
    ids = np.arange(2, 2 + 2 * length)[::-1].reshape(2, length) % 5
    operands = *new, *caches, np.int32(last), np.int32(past + length), *angles, ids
    options = {"num_heads": 2, "kv_num_heads": 1, "do_rotary": 1, "local_window_size": past - 1}
    model, inputs = microsoft("GroupQueryAttention", *operands, outputs=3, **options)
    assert_gives(model, inputs, *run_onnxruntime(model, *inputs), atol=1e-5)


def test_an_option_that_is_not_implemented_is_refused():
    model, inputs = microsoft("Attention", floats(1, 2, 4), floats(4, 12), num_heads=1, do_rotary=1)
    with pytest.raises(UnsupportedError, match="do_rotary"):
        run_converted(model, *inputs)
