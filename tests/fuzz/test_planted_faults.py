"""Each check of the fuzzer can fail: a fault that only it can see is planted, and caught."""

import onnx
import pytest
import torch

from onnxforge.engine.plans import Plan
from onnxforge.frontend.archives import load_inputs, load_second_inputs, save_inputs
from onnxforge.frontend.reader import read_model
from onnxforge.frontend.registry import load_registry
from onnxforge.frontend.source import open_model
from onnxforge.fuzz import properties
from onnxforge.fuzz.campaign import Campaign, run_batches
from onnxforge.fuzz.cases import Case
from onnxforge.fuzz.expectations import Violation

SPEC = """
op: Scaled
domain: planted
versions: [1]
inputs: {{X: float, W: float}}
outputs: {{Y: float}}
shape: X.shape
torch: scaled(X, W)
numpy: X * W * X.size
fuzz:
  X: tensor(min_rank=1)
  W: new_weight([1])
helpers: |
  def scaled(x: Tensor, w: Tensor) -> Tensor:
      return {body}
"""
RIGHT = "x * w * x.numel()"


def failures_of(folder, body, examples=100):
    (folder / "Scaled.yaml").write_text(SPEC.format(body=body))
    campaign = Campaign(examples, 1, ["Scaled"], folder, compiled_every=0, exported_every=1)
    for tally in run_batches(campaign):
        if tally.failures:
            return tally.failures
    return []


def test_the_right_kernel_passes(tmp_path):
    assert failures_of(tmp_path, RIGHT, examples=50) == []


@pytest.mark.parametrize(
    ("body", "check", "words"),
    [
        ("x.detach() * w * x.numel()", "gradients", "finite differences"),
        (
            "(1.1 * x - 0.1 * x.detach()).where(x.isfinite(), x) * w * x.numel()",
            "gradients",
            "slope",
        ),
        ("x * w * int(x.numel())", "export", ""),
        ("x.nan_to_num(0, math.inf, -math.inf) * w * x.numel()", "unsimplified source", "nan"),
        ("x.clamp(-1e30, 1e30) * w * x.numel()", "unsimplified source", "inf"),
        (f"({RIGHT}) if x.numel() else x.flatten()", "unsimplified source", "the shape is [0]"),
    ],
    ids=["no gradient", "steep gradient", "frozen size", "nan", "infinity", "empty axis"],
)
def test_a_fault_in_a_kernel_is_caught(tmp_path, body, check, words):
    (failure,) = failures_of(tmp_path, body)
    assert failure.property == check and words in failure.message


def test_a_parameter_without_its_gradient_is_caught(tmp_path):
    body = "x * (w.detach() if isinstance(w, torch.nn.Parameter) else w) * x.numel()"
    (failure,) = failures_of(tmp_path, body)
    stored = [tensor.name for tensor in failure.case.model.graph.initializer]
    stored += [node.output[0] for node in failure.case.model.graph.node if not node.input]
    assert failure.property == "gradients" and any(repr(n) in failure.message for n in stored)


def test_a_fault_at_the_second_size_is_shrunk_saved_and_replayed(tmp_path):
    (failure,) = failures_of(tmp_path, "x * w * int(x.numel())")
    model, archive = failure.case.model, tmp_path / "case.npz"
    assert [node.op_type for node in model.graph.node].count("Scaled") == 1
    save_inputs(archive, *failure.case.inputs)
    declared = read_model(open_model(model)).graph.inputs
    sets = [load_inputs(archive, declared), load_second_inputs(archive, declared)]
    checker = properties.Checker(load_registry(tmp_path), compiles=False)
    checker.check(Case(model, sets[:1]))
    with pytest.raises(Violation, match="export"):
        checker.check(Case(onnx.load_from_string(model.SerializeToString()), sets))


def sizes(inputs):
    return [x.shape for x in inputs]


def plant_in_plans(monkeypatch, fault):
    """Replace what a plan is called with. `first` is what it was first called with."""
    call, firsts = Plan.__call__, {}

    def faulty(plan, inputs, sizes):
        return call(plan, fault(firsts.setdefault(plan, list(inputs)), inputs), sizes)

    monkeypatch.setattr(Plan, "__call__", faulty)


def test_a_plan_that_keeps_the_recorded_data_is_caught(tmp_path, monkeypatch):
    plant_in_plans(monkeypatch, lambda first, x: first if sizes(first) == sizes(x) else x)
    (failure,) = failures_of(tmp_path, RIGHT)
    assert failure.property.startswith("optimized") and "differ" in failure.message


def test_a_plan_that_is_wrong_at_a_size_that_it_was_not_made_for_is_caught(tmp_path, monkeypatch):
    def fault(first, inputs):
        return inputs if sizes(first) == sizes(inputs) else list(map(torch.neg, inputs))

    plant_in_plans(monkeypatch, fault)
    (failure,) = failures_of(tmp_path, RIGHT)
    assert failure.property.startswith("optimized") and len(failure.case.inputs) == 2
