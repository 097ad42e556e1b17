"""The seeded run of the fuzzer. It fails on a violation, and if any rule or rewrite never fires."""

import itertools

import onnx
import pytest
from hypothesis import given, settings

from onnxforge import strategies
from onnxforge.analysis.analyzer import Analyzer
from onnxforge.conversion import Options, run_stages
from onnxforge.core.kinds import qualified_name
from onnxforge.frontend.reader import read_model
from onnxforge.frontend.registry import load_registry
from onnxforge.frontend.source import open_model
from onnxforge.fuzz.campaign import Campaign, Tally, rules_to_fire, run_batches
from onnxforge.fuzz.idioms import IDIOMS
from onnxforge.fuzz.plans import Plan, build, subjects_named
from onnxforge.fuzz.properties import Checker, Count
from onnxforge.rewrite.pipeline import REWRITES, rewrite
from onnxforge.rewrite.sizes import analyze_with_learned_sizes

REGISTRY = load_registry()


def fuzz(campaign, total):
    for tally in run_batches(campaign):
        total.add(tally)
    assert [f"{f.property}: {f.message}\n{f.case}" for f in total.failures] == []


def check_until_all_fire(subjects, missing, fired_in):
    """Finding what fires is much quicker than checking, so only what shows something new is run."""
    subjects = subjects_named(REGISTRY, subjects)
    checker = Checker(REGISTRY, compiles=False, exports=False)
    for turn, subject in itertools.product(range(1500), subjects):
        if not missing:
            break
        seed = turn.to_bytes(6)
        case = build(Plan(seed, (seed, seed + seed)), REGISTRY, [subject])
        if missing & fired_in(case, Options(simplify=turn % 2 == 1, dequantize=turn % 4 == 3)):
            checker.check(case)
            missing -= checker.fired
    assert missing == set()


def rules_in(case, options):
    return run_stages(read_model(open_model(case.model)), REGISTRY, options).fired


@pytest.mark.parametrize("name", [qualified_name(*key) for key in REGISTRY.operators])
def test_every_rule_of_an_operator_fires_and_is_right(name):
    subjects, total = [name if "." in name else f"ai.onnx.{name}"], Tally()
    fuzz(Campaign(3, 0, subjects, compiled_every=0, exported_every=4), total)
    check_until_all_fire(subjects, set(rules_to_fire(REGISTRY, subjects)) - total.fired, rules_in)


def rewrites_in(case, options):
    analyzer = Analyzer(REGISTRY, dequantize=options.dequantize)
    graph = read_model(open_model(case.model)).graph
    rewrite(analyze_with_learned_sizes(graph, analyzer), analyzer)
    return {name for name in analyzer.fired if name.startswith("rewrite.")}


def test_idioms_and_their_near_misses_keep_their_results():
    fuzz(
        Campaign(120, 0, [idiom.name for idiom in IDIOMS], compiled_every=0, exported_every=15),
        Tally(),
    )


def test_every_rewrite_fires_and_changes_no_result():
    subjects = [*(idiom.name for idiom in IDIOMS), "Gemm"]
    check_until_all_fire(subjects, {f"rewrite.{name}" for name in REWRITES}, rewrites_in)


@pytest.mark.parametrize("seed", range(3))
def test_mixed_graphs(seed):
    total = Tally()
    fuzz(Campaign(40, seed, compiled_every=5), total)
    assert total.graphs == 40 and total.counts[Count.CONFIRMED] > 40


@settings(max_examples=200)
@given(strategies.cases())
def test_the_public_strategies_give_valid_models(case):
    onnx.checker.check_model(case.model)
    assert all(len(inputs) == len(case.model.graph.input) for inputs in case.inputs)
