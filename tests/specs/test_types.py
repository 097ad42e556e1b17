import numpy as np
import pytest

from harness import assert_gives, single_node, source_of
from onnxforge.core.errors import ModelError
from onnxforge.core.types import DType

INF, NAN = np.inf, np.nan


def check_cast(values, source, target, expected, **attributes):
    x = np.array(values, DType(source).numpy)
    model, inputs = single_node("Cast", x, opset=28, to=DType(target).code, **attributes)
    with np.errstate(invalid="ignore"):
        assert_gives(model, inputs, np.array(expected, DType(target).numpy), rtol=0, atol=0)


@pytest.mark.parametrize(
    ("target", "saturate", "expected"),
    [
        ("float8e4m3fn", 1, [448, 448, -448, NAN]),
        ("float8e4m3fn", 0, [448, NAN, NAN, NAN]),
        ("float8e4m3fnuz", 1, [240, 240, -240, NAN]),
        ("float8e5m2", 0, [448, INF, -INF, NAN]),
        ("float8e5m2fnuz", 1, [448, 57344, -57344, NAN]),
        ("float8e5m2fnuz", 0, [448, NAN, NAN, NAN]),
    ],
)
def test_float8_overflows_only_after_rounding(target, saturate, expected):
    check_cast([460, 1e6, -INF, NAN], "float", target, expected, saturate=saturate)


@pytest.mark.parametrize(
    "target", [dtype for dtype in DType if dtype.is_float and dtype.bits <= 8 and "e8" not in dtype]
)
def test_every_half_rounds_like_ml_dtypes(target):
    halves = np.arange(2**16, dtype=np.uint16).view(np.float16)
    halves = halves[np.abs(halves) <= target.limits[1]].astype(np.float32)
    check_cast(halves, "float", target, halves.astype(target.numpy))


@pytest.mark.parametrize(
    ("mode", "saturate", "expected"),
    [
        ("up", 1, [2.0**-127, 2, 2, 2.0**127]),
        ("down", 1, [2.0**-127, 1, 1, 2.0**127]),
        ("nearest", 0, [NAN, 1, 2, NAN]),
    ],
)
def test_powers_of_two_follow_the_standards_table(mode, saturate, expected):
    values = [0, 1.25, 1.5, INF]
    check_cast(values, "float", "float8e8m0", expected, round_mode=mode, saturate=saturate)


def test_integers_wrap_into_four_bits():
    check_cast([7, 8, -9, 200], "int32", "int4", [7, -8, 7, -8])


def test_floats_are_written_like_onnxruntime_does():
    check_cast([1, 0.1, -INF, NAN, 1e10], "float", "string", ["1", "0.1", "-INF", "NaN", "1e+10"])


def test_long_integers_are_read_exactly():
    check_cast(["18446744073709551615", "100.5"], "string", "uint64", [2**64 - 1, 100])


def test_an_ordinary_cast_is_a_method_call():
    assert ".float()" in source_of(single_node("Cast", np.arange(3), to=1)[0])


def test_bits_are_not_read_at_another_width():
    with pytest.raises(ModelError, match="bits of int64 cannot be read as float"):
        source_of(single_node("BitCast", np.arange(3), opset=26, to=1)[0])
