import pytest

from onnxforge.core.symbolic import Unknown, broadcast_size, same, unknown_size


def test_equal_polynomials_are_the_same():
    a, b = unknown_size(), unknown_size()
    assert same((a + 1) * b - b, b * a)
    assert same(a * b * 12 // (b * 4), 3 * a)
    assert a - a == 0


def test_a_comparison_answers_only_what_it_can_prove():
    size = unknown_size()
    assert size >= 0 and size + 1 > size and size != -1
    with pytest.raises(Unknown):
        assert size == 1
    with pytest.raises(Unknown):
        assert size // 2 * 2 >= size


def test_broadcasting_again_with_the_same_size_changes_nothing():
    a, b = unknown_size(), unknown_size()
    both = broadcast_size(a, b)
    assert same(broadcast_size(both, a), both) and not same(both, a)
