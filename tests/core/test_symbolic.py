import pytest

from onnxforge.core.code import Code
from onnxforge.core.symbolic import Unknown, broadcast_size, is_zero_with, same, unknown_size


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


def test_a_quotient_is_zero_with_its_dividend_but_not_with_its_divisor():
    batch, length, other = unknown_size(), unknown_size(), unknown_size()
    quotient = batch * length // other
    assert is_zero_with(quotient, batch) and not is_zero_with(quotient, other)


def test_adding_a_negated_size_is_written_as_a_difference():
    size = unknown_size().as_size(Code("length"))
    for total in (64 + -1 * size, 64 + size * -1):
        assert (total.recipe.template, total.recipe.arguments[0]) == ("_0 - _1", 64)
        assert same(total, 64 - size)
