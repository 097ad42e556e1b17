"""The operators of the manual, and the commands that help to write one."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
import yaml

import onnxforge
from onnxforge.authoring.examples import example_source, spec_file
from onnxforge.authoring.usage import usage_in
from onnxforge.compiler.scaffold import write_new_spec
from onnxforge.frontend.registry import load_registry

DOCS = Path(__file__).parents[2] / "docs"
SPECS = re.findall(r"```yaml\n(.*?)```", (DOCS / "adding-an-operator.md").read_text(), re.DOTALL)


@pytest.mark.parametrize("spec", SPECS[1:], ids=lambda spec: yaml.safe_load(spec)["op"])
def test_an_operator_of_the_manual_passes_the_fuzzer(tmp_path, spec):
    name = yaml.safe_load(spec)["op"]
    (tmp_path / f"{name}.yaml").write_text(spec)
    fuzz = ["fuzz", "--op", name, "--specs", ".", "--examples", "12", "--seed", "1"]
    command = [sys.executable, "-m", "onnxforge", *fuzz]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert re.search(r"(\d) of \1 rules fired", result.stdout)


def test_the_manual_calls_a_kernel(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", (DOCS / "specs.md").read_text(), re.DOTALL)
    exec(example, {})
    assert capsys.readouterr().out.count("0.2500") == 8


@pytest.fixture
def model(tmp_path):
    op = onnxforge.Builder(21)
    x, ids = op.input("x", "float", ["n", 3]), op.input("ids", "int64", ["n"])
    first = op.Mix(op.Relu(x), ids, _domain="example", gain=0.1, mode="a: b", axes=[0, 1])
    second = op.Mix(x, ids, np.ones(3, np.float32), _domain="example", gain=2.0, mode="c")
    outputs = (op.declare(y, "float", ["n", 3]) for y in (first, second))
    onnx.save(op.finish(*outputs), tmp_path / "m.onnx")
    return str(tmp_path / "m.onnx")


def test_a_new_spec_has_the_signature_of_the_models_nodes(tmp_path, model):
    domain, usage = usage_in(model, "Mix", "")
    file = write_new_spec("Mix", domain, tmp_path / "specs", usage)
    spec = yaml.safe_load(file.read_text())
    assert (spec["domain"], spec["outputs"]) == ("example", {"Y": "T"})
    assert spec["inputs"] == {"X": "T", "X2": "T1", "X3": {"type": "T", "optional": True}}
    assert spec["types"] == {"T": ["float"], "T1": ["int64"]}
    assert spec["attributes"]["gain"] == {"type": "float", "required": True}
    assert spec["attributes"]["axes"] == {"type": "ints"}
    assert (spec["fuzz"]["X"], spec["fuzz"]["gain"]) == ("tensor(rank=2)", "choice(0.1, 2.0)")
    assert spec["fuzz"]["mode"] == "choice('a: b', 'c')"
    with pytest.raises(onnxforge.OnnxForgeError, match="torch: replace the ellipsis"):
        onnxforge.load(model, specs=file.parent)
    file.write_text(file.read_text().replace(": ...", ": X * gain"))
    outputs = onnxforge.backend.prepare(onnx.load(model), specs=file.parent).run(
        [np.ones((1, 3), np.float32), np.int64([0])]
    )
    assert outputs[1].tolist() == [[2, 2, 2]]


def test_a_shape_that_the_model_contradicts_is_left_to_fill_in(tmp_path):
    op = onnxforge.Builder(21)
    y = op.Half(op.input("x", "float", ["n", 4]), _domain="example")
    onnx.save(op.finish(op.declare(y, "float", ["n", 2])), tmp_path / "m.onnx")
    domain, usage = usage_in(str(tmp_path / "m.onnx"), "Half", "")
    file = write_new_spec("Half", domain, tmp_path, usage)
    assert yaml.safe_load(file.read_text())["shape"] == "..."


def test_an_operator_that_the_model_lacks_is_named(model):
    with pytest.raises(onnxforge.OnnxForgeError, match="has no node of Mixx; did you mean 'Mix'"):
        usage_in(model, "Mixx", "")


def test_an_operator_shows_its_spec_and_its_source(tmp_path):
    (tmp_path / "Snake.yaml").write_text(SPECS[0])
    registry = load_registry(tmp_path)
    assert spec_file(registry, ("example", "Snake"), tmp_path) == tmp_path / "Snake.yaml"
    assert spec_file(registry, ("", "Relu"), tmp_path).samefile(
        DOCS.parent / "specs/activation/Relu.yaml"
    )
    assert "torch.sin(" in example_source(registry, ("example", "Snake"))
