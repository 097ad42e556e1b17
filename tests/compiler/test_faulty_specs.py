import numpy as np
import pytest

import onnxforge
from harness import assert_same, single_node
from onnxforge.compiler.document import read_document
from onnxforge.frontend.registry import load_registry

SPEC = """\
op: Scale
domain: example
versions: [1]
inputs: {X: T}
outputs: {Y: T}
types: {T: [float]}
attributes:
  factor: {type: float, default: 2e0}
shape: X.shape
torch: X * factor
numpy: X * factor
fuzz: {X: tensor()}
"""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("shape:", "shpe:", "Scale.yaml:9: shpe: unknown key 'shpe'; did you mean 'shape'?"),
        (
            "default",
            "defualt",
            ":8: attributes.factor.defualt: unknown key 'defualt'; did you mean",
        ),
        ("torch: X * factor", "torch: X * factr", ":10: torch: unknown name 'factr'; did you mean"),
        ("numpy: X * factor", "numpy: F.relu(X)", ":11: numpy: unknown name 'F'"),
        ("torch: X * factor", "torch: sofmax(X)", ":10: torch: unknown name 'sofmax'"),
        ("torch: X * factor", "torch: X * (", ":10: torch: invalid Python"),
        ("shape: X.shape", "op: Again", ":9: the key 'op' appears twice"),
        ("[float]", "[flaot]", ":6: types.T: unknown type 'flaot'; did you mean 'float'?"),
        ("2e0", "two", ":8: attributes.factor.default: the default 'two' is not of the type float"),
        ("{X: tensor()}", "{Z: tensor()}", ":12: fuzz.Z: there is no input"),
        ("versions: [1]", "versions: [1", "invalid YAML"),
        ("torch: X * factor", "torch: [{when: X.rank, emit: X}]", "the last rule must fit every"),
        ("op: Scale", "format: 2\nop: Scale", ":1: format: 1 was expected"),
    ],
)
def test_a_fault_is_reported_with_its_place(tmp_path, old, new, message):
    (tmp_path / "Scale.yaml").write_text(SPEC.replace(old, new))
    with pytest.raises(onnxforge.OnnxForgeError) as caught:
        load_registry(tmp_path)
    assert message in str(caught.value)


def test_scalars_are_read_as_yaml_1_2_reads_them(tmp_path):
    (tmp_path / "a.yaml").write_text("{a: 1e-5, b: NO, c: 010, d: '1', e: true, f: 1:30}")
    expected = {"a": 1e-5, "b": "NO", "c": 10, "d": "1", "e": True, "f": "1:30"}
    assert read_document(tmp_path / "a.yaml").data == expected


@pytest.mark.parametrize(
    "content",
    [
        SPEC.encode(),
        b"\xef\xbb\xbf---\r\n# a comment\r\n" + SPEC.replace("\n", "\r\n").encode(),
        SPEC.encode("utf-16"),
        SPEC.replace("torch: ", "torch: &rule ")
        .replace("numpy: X * factor", "numpy: *rule")
        .encode(),
    ],
    ids=["plain", "windows", "utf-16", "anchors"],
)
def test_one_file_adds_an_operator(tmp_path, content):
    (tmp_path / "Scale.yml").write_bytes(content)
    model, inputs = single_node("Scale", np.float32([1, 2]), _domain="example")
    outputs = onnxforge.backend.prepare(model, specs=tmp_path).run(inputs)
    assert_same(outputs, [np.float32([2, 4])])


def test_a_flag_may_have_capitals_and_a_tab_is_named(tmp_path):
    file = tmp_path / "Op.yaml"
    file.write_text("exact: TRUE\ninputs: {X: {optional: False}}\nlet: {yes: True}\n")
    data = {"exact": True, "inputs": {"X": {"optional": False}}, "let": {"yes": "True"}}
    assert read_document(file).data == data
    file.write_text("fuzz:\n\tX: tensor()\n")
    with pytest.raises(onnxforge.OnnxForgeError, match=r"Op.yaml:2: .*not tabs"):
        read_document(file)


@pytest.mark.parametrize(
    ("helper", "message"),
    [
        ("def shape_of(x: Valve): return x.shape", "Valve.*NameError"),
        ("def shape_of(x): assert x.rank == 9", "in shape_of.*AssertionError"),
        ("def shape_of(x): return shape_of(x)", "RecursionError"),
        ("def shape_of(x): break", "SyntaxError"),
    ],
)
def test_whatever_a_helper_raises_is_blamed_on_its_spec(tmp_path, helper, message):
    spec = SPEC.replace("shape: X.shape", "shape: shape_of(X)") + f"helpers: |\n  {helper}\n"
    (tmp_path / "Scale.yaml").write_text(spec)
    op = onnxforge.Builder(21)
    model = op.finish(
        op.declare(op.Scale(op.input("x", "float", [2]), _domain="example"), "float"), check=False
    )
    with pytest.raises(onnxforge.OnnxForgeError, match=f"Scale.yaml: .*{message}"):
        onnxforge.load(model, specs=tmp_path)
