"""Building, converting and running small models."""

import re

import numpy as np

import onnxforge
from onnxforge import Builder
from onnxforge.api import prepare
from onnxforge.frontend.reader import read_model
from onnxforge.frontend.registry import load_registry
from onnxforge.frontend.source import open_model
from onnxforge.reference.runner import Runner


def floats(*shape, seed=0):
    return np.random.default_rng(seed).standard_normal(shape).astype(np.float32)


def single_node(op_type, *inputs, opset=21, stored=(), **arguments):
    """A model of one node, and its inputs. The operands at the `stored` positions are weights."""
    op = Builder(opset if not arguments.get("_domain") else None)
    operands, feeds = [], []
    for index, data in enumerate(inputs):
        if data is None or index in stored:
            operands.append(None if data is None else np.asarray(data))
        else:
            feeds.append(np.asarray(data))
            operands.append(op.input(f"x{index}", feeds[-1].dtype, feeds[-1].shape))
    outputs = op.op(op_type, *operands, **arguments)
    return op.finish(*(outputs if isinstance(outputs, tuple) else [outputs]), check=False), feeds


def classes_of(source):
    return re.findall(r"^class (\w+)", source, re.M)


def source_of(model):
    return prepare(model, None).texts["model.py"]


def run_converted(model, *inputs):
    return list(onnxforge.backend.prepare(model).run(list(inputs)))


def run_reference(model, *inputs):
    return Runner(load_registry()).run(read_model(open_model(model)).graph, inputs)


def run_onnxruntime(model, *inputs):
    import onnxruntime  # `scripts/gpu` does without it.

    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    names = [value.name for value in session.get_inputs()]
    return session.run(None, dict(zip(names, inputs, strict=True)))


def assert_same(actual, expected, rtol=1e-5, atol=1e-6):
    """Equal in structure, type and shape; exactly in value unless it is a float."""
    if isinstance(expected, list | tuple):
        assert len(actual) == len(expected)
        for found, wanted in zip(actual, expected, strict=True):
            assert_same(found, wanted, rtol, atol)
    elif expected is None:
        assert actual is None
    else:
        actual, expected = np.asarray(actual), np.asarray(expected)
        expected = expected.astype(object) if expected.dtype.kind == "U" else expected
        assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
        if "float" in expected.dtype.name or "complex" in expected.dtype.name:
            wide = np.complex128 if expected.dtype.kind == "c" else np.float64
            np.testing.assert_allclose(actual.astype(wide), expected.astype(wide), rtol, atol)
        else:
            np.testing.assert_array_equal(actual, expected)


def assert_gives(model, inputs, *expected, **tolerances):
    """Both the emitted source and the reference give the expected outputs."""
    assert_same(run_converted(model, *inputs), expected, **tolerances)
    assert_same(run_reference(model, *inputs), expected, **tolerances)
