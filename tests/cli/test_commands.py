import json
import re
import subprocess
import sys

import numpy as np
import onnx
import pytest

from harness import floats, single_node
from onnxforge.checking import benchmark, streams
from onnxforge.core.locations import builtin_specs
from scripts.models.demo import transformer_block


@pytest.fixture
def run(command):
    """Runs a command line in a folder that holds m.onnx."""
    onnx.save(transformer_block(), "m.onnx")
    return command


def test_help_needs_neither_torch_nor_onnx():
    program = (
        "import sys, runpy; sys.modules.update(torch=None, onnx=None, numpy=None);"
        "runpy.run_module('onnxforge', run_name='__main__')"
    )
    result = subprocess.run(
        [sys.executable, "-c", program, "--help"], capture_output=True, text=True
    )
    assert result.returncode == 0 and "convert" in result.stdout


@pytest.mark.parametrize("against", ["numpy", "onnxruntime"])
def test_convert_and_verify(run, against):
    assert run("convert m.onnx -o out")[0] == 0
    status, output = run(f"verify m.onnx out --against {against} --shape x=2,5,64")
    assert status == 0 and "[2, 5, 64]" in output and "Matches" in output


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("convert absent.onnx -o out", "cannot read absent.onnx"),
        ("convert m.onnx -o m.onnx", "is not a folder"),
        ("convert m.onnx -o .", "is not empty"),
        ("convert hf://owner -o out", "hf://OWNER/REPO/FILE"),
        ("verify m.onnx .", "is not a converted folder"),
        ("verify m.onnx --shape y=1", "has no input 'y'"),
        ("verify m.onnx --shape x=1,2,3", "has the shape [batch, length, 64]"),
        ("verify m.onnx --inputs m.onnx", "not an .npz archive"),
        ("fuzz --op Softmx", "did you mean 'Softmax'"),
        ("fuzz --backend json", "not an ONNX backend"),
        ("ops Rlu", "did you mean"),
    ],
)
def test_bad_input_gets_a_message_and_status_2(run, line, message):
    status, output = run(line)
    assert status == 2 and message in output and "Traceback" not in output


@pytest.mark.parametrize("line", ["convert", "convert m.onnx"])
def test_a_missing_argument_is_named(run, line):
    status, output = run(line)
    assert status == 2 and "Missing" in output


def test_names_from_a_model_cannot_control_the_terminal(run):
    onnx.save(single_node("[red]Odd\x1b[2J", floats(2))[0], "odd.onnx")
    for line, expected in (("convert odd.onnx -o out", 2), ("inspect odd.onnx", 0)):
        status, output = run(line)
        assert status == expected and "[red]Odd" in output and "\x1b" not in output


def test_verify_names_the_line_that_an_edit_broke(run, tmp_path):
    run("convert m.onnx -o out")
    file = tmp_path / "out/model.py"
    source = "# a new first line\n" + file.read_text().replace("self.key(x)", "self.key(-x)")
    file.write_text(source)
    line = 1 + source[: source.index("self.key(-x)")].count("\n")
    status, output = run("verify m.onnx out")
    assert status == 1 and f"out/model.py:{line}: " in output and "by up to" in output


@pytest.fixture
def faulty_softmax(tmp_path):
    spec = (builtin_specs() / "activation/Softmax.yaml").read_text()
    (tmp_path / "faulty").mkdir()
    (tmp_path / "faulty/Softmax.yaml").write_text(spec.replace("dim=axis", "dim=0"))


def test_verify_names_the_first_node_that_diverges(run, faulty_softmax):
    onnx.save(transformer_block(), "m.onnx")
    status, output = run("verify m.onnx --specs faulty")
    assert status == 1 and re.search(
        r"diverges is Softmax node '\w+' \(graph.node\[\d+\]\)\n", output
    )


def test_a_planted_fault_is_shrunk_saved_and_replayed(run, faulty_softmax, tmp_path):
    status, output = run("fuzz --op Softmax --op attention --op Add --seed 1 --specs faulty")
    (saved,) = (tmp_path / "fuzz-failures").glob("*.onnx")
    nodes = [node.op_type for node in onnx.load(saved).graph.node]
    assert status == 1 and "Softmax" in nodes and len(nodes) <= 2
    replay = output.partition("Replay it with: onnxforge ")[2].splitlines()[0]
    assert run(replay)[0] == 1
    assert run(replay.replace("--specs faulty", ""))[0] == 0


def test_fuzz_is_reproducible_with_any_number_of_jobs(run):
    line = "fuzz --op Conv --examples 60 --seed 3 --backend onnxforge.backend --jobs"
    outputs = [run(f"{line} {jobs}") for jobs in (1, 2)]
    first, second = (re.sub(r"[\d.]+ graphs per", "", output) for _, output in outputs)
    assert first == second and "Checked 60 graphs with" in first and outputs[0][0] == 0


def test_fuzz_checks_another_backend(run, tmp_path):
    (tmp_path / "negating.py").write_text(
        "import types, onnxforge\n"
        "def prepare(model):\n"
        "    run = onnxforge.backend.prepare(model).run\n"
        "    return types.SimpleNamespace(run=lambda inputs: [-y for y in run(inputs)])\n"
    )
    assert run("fuzz --op Relu --examples 10 --seed 0 --backend onnxforge.backend")[0] == 0
    assert run("fuzz --op Sigmoid --examples 10 --seed 0 --backend negating")[0] == 1


def test_diff_tells_by_its_status(run):
    onnx.save(single_node("Relu", floats(2))[0], "relu.onnx")
    assert run("diff m.onnx m.onnx")[0] == 0
    status, output = run("diff m.onnx relu.onnx --all")
    assert status == 1 and 'graph.initializer[<missing "key.bias">]' in output


def test_inspect_and_ops(run):
    summary = json.loads(run("inspect m.onnx --json")[1])
    assert summary["inputs"] == [{"name": "x", "type": "float", "shape": ["batch", "length", 64]}]
    assert (summary["operators"]["Softmax"], summary["unsupported"]) == (1, {})
    assert re.search(r"Softmax +1, 11 +ieee", run("ops")[1])
    assert "int = -1" in run("ops Softmax")[1]


def test_bench_times_three_engines(run, monkeypatch):
    monkeypatch.setattr(benchmark, "TURN_SECONDS", 1e-4)
    np.savez("inputs.npz", x=floats(1, 4, 64))
    status, output = run("bench m.onnx --inputs inputs.npz")
    assert status == 0 and output.count(" ms") == 3


def test_bench_times_a_stream_of_sizes(run, monkeypatch):
    seen, time_stream = [], benchmark.time_stream

    def noting(engines, requests, advance):
        seen.extend(x.shape for (x,) in requests)
        return time_stream(engines, requests, advance)

    monkeypatch.setattr(benchmark, "time_stream", noting)
    status, output = run("bench m.onnx --shape x=1..2,4..12/4,64")
    assert status == 0 and output.count(" ms") == 3 and "Mean of 80 requests" in output
    assert len(seen) == 85 and set(seen) == {(b, n, 64) for b in (1, 2) for n in (4, 8, 12)}
    for bad in ("9..2", "2..", "1..4/0"):
        status, output = run(f"bench m.onnx --shape x=1,{bad},64")
        assert status == 2 and "LOW..HIGH" in output


def test_inputs_with_the_same_range_on_an_axis_get_the_same_size():
    drawn = streams.drawn_options(["a=2..9,2..9", "b=2..9,2..9"])
    assert all(a[2:] == b[2:] for a, b in drawn) and any(a[2] != a[4] for a, _ in drawn)


def test_bench_says_if_openvino_is_missing(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "openvino", None)
    status, output = run("bench m.onnx --openvino")
    assert status == 2 and "pip install openvino" in output


def test_bench_draws_several_models_on_inputs_of_their_own(run, monkeypatch, tmp_path):
    monkeypatch.setattr(benchmark, "TURN_SECONDS", 1e-4)
    onnx.save(single_node("Relu", floats(3))[0], "$relu$.onnx")
    np.savez("m.npz", x=floats(1, 4, 64))
    np.savez("$relu$.npz", x0=floats(3))
    status, output = run("bench m.onnx $relu$.onnx --inputs . --plot speed.svg")
    assert status == 0 and "geometric mean" in output
    assert all(f">{x}<" in (tmp_path / "speed.svg").read_text() for x in ("$relu$.onnx", "eager"))
    assert run("bench m.onnx --plot speed.txt")[0] == run("bench m.onnx --plot no/a.png")[0] == 2


def test_ops_shows_each_route_on_cuda(run):
    listing = run("ops")[1]
    routes = {"Relu": "generated kernel", "Conv": "torch", "StringSplit": "CPU only"}
    for name, route in routes.items():
        assert re.search(rf"^{name} .* {route} *$", listing, re.MULTILINE)
        assert f"on CUDA: {route}" in run(f"ops {name}")[1]


def test_new_op_starts_a_spec_and_never_overwrites_one(run, tmp_path):
    assert run("new-op Elu --specs mine")[0] == 0
    assert "alpha: {type: float, default: 1.0}" in (tmp_path / "mine/Elu.yaml").read_text()
    assert run("new-op Elu --specs mine")[0] == 2
