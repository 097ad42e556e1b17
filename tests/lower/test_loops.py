"""Loops without trips, deeply nested ones, and those that build a sequence."""

import itertools
import sys

import numpy as np
import pytest
import torch

import onnxforge
from harness import assert_gives, assert_same, floats, run_converted, run_onnxruntime, source_of
from onnxforge import Builder
from onnxforge.core.errors import UnsupportedError

NAMES = (f"value{number}" for number in itertools.count())


def loop(op, count, state, step, outputs=None):
    """`step(body, trip, *state)` gives the next state, and then the results of the trip."""
    body = op.subgraph()
    trip, going = body.input(next(NAMES), "int64", []), body.input(next(NAMES), "bool", [])
    formal = [body.input(next(NAMES), kind) for _, kind in state]
    graph = body.graph(going, *step(body, trip, *formal))
    values = [value for value, _ in state]
    return op.Loop(count, np.array(True), *values, body=graph, _outputs=outputs or len(state))


@pytest.mark.parametrize(("declared", "rows"), [([3, 2], (0, 2)), ([3, "n"], (0, 0))], ids=str)
def test_no_trips_give_rows_of_the_inferred_shape(declared, rows):
    op = Builder(21)
    x, count = op.input("x", "float", declared), op.input("count", "int64", [])
    y = loop(op, count, [], lambda body, trip: [body.Gather(x, trip)], outputs=1)
    model, inputs = op.finish(y, op.Shape(y), check=False), [floats(3, 2), np.array(0)]
    expected = [np.zeros(rows, "f"), np.int64(rows)]
    assert_same(run_onnxruntime(model, *inputs), expected)
    assert_same(run_converted(model, *inputs), expected)


def test_a_scan_of_nothing_gives_rows_of_the_inferred_shape():
    op = Builder(21)
    x, body = op.input("x", "float", ["n", 2]), op.subgraph()
    graph = body.graph(body.Neg(body.input("row")))
    y = op.Scan(x, body=graph, num_scan_inputs=1, scan_output_axes=[1])
    assert_gives(op.finish(y, check=False), [floats(0, 2)], floats(2, 0))


def nested(op, x, going, kinds):
    """Adds 1 to `x`, inside one construct of each kind."""
    if not kinds:
        return op.Add(x, np.float32(1))
    kind, *rest = kinds
    if kind == "Loop":
        return loop(op, np.array(1), [(x, "float")], lambda b, _, s: [nested(b, s, going, rest)])
    body = op.subgraph()
    if kind == "If":
        then = body.graph(nested(body, x, going, rest))
        return op.If(going, then_branch=then, else_branch=op.subgraph().graph(x))
    graph = body.graph(nested(body, body.input(next(NAMES)), going, rest))
    if kind == "Scan":
        return op.Squeeze(op.Scan(op.Unsqueeze(x, [0]), body=graph, num_scan_inputs=1), [0])
    return op.SequenceAt(op.SequenceMap(op.SequenceConstruct(x), body=graph), np.array(0))


def nest(kinds):
    op = Builder(21)
    y = nested(op, op.input("x", "float", [2]), op.input("going", "bool", []), kinds)
    return op.finish(y, check=False)


@pytest.mark.parametrize(
    "kinds",
    [["Loop"] * 20, ["If"] * 30, ["Loop", "Scan", "If", "SequenceMap"] * 6 + ["Loop", "If"] * 2],
    ids=["loops", "branches", "mixed"],
)
def test_twenty_loops_and_any_branches_may_nest(kinds):
    assert_same(run_converted(nest(kinds), floats(2), np.array(True)), [floats(2) + 1])


@pytest.mark.parametrize("kinds", [["Loop"] * 21, ["Loop", "Scan", "If", "SequenceMap"] * 7])
def test_more_loops_than_python_allows_are_refused(kinds):
    with pytest.raises(UnsupportedError, match="loops nest deeper than 20"):
        source_of(nest(kinds))


def test_nested_loops_whose_state_grows_are_not_analysed_exponentially_often():
    def grow(op, x, depth):
        def step(body, _, state):
            return [body.Concat(grow(body, state, depth - 1), np.float32([1]), axis=0)]

        return loop(op, np.array(1), [(x, "float")], step) if depth else x

    op = Builder(21)
    model = op.finish(grow(op, op.input("x", "float", [1]), 20), check=False)
    assert_same(run_converted(model, np.ones(1, "f")), [np.ones(21, "f")])


def append(body, trip, items):
    return [body.SequenceInsert(items, trip)]


def prepend(body, trip, items):
    return [body.SequenceInsert(items, trip, np.array(0))]


def append_the_length(body, trip, items):
    return [body.SequenceInsert(items, body.SequenceLength(items))]


def append_twice_and_erase(body, trip, items):
    return [body.SequenceErase(*append(body, trip, *append(body, trip, items)), np.array(1))]


def append_in_a_branch(body, trip, items):
    then, otherwise = body.subgraph(), body.subgraph()
    branches = {"then_branch": then.graph(*append(then, trip, items))}
    return [body.If(body.Less(trip, np.array(3)), **branches, else_branch=otherwise.graph(items))]


def append_in_a_loop(body, trip, items):
    return [loop(body, np.array(2), [(items, "seq(int64)")], append)]


def append_an_earlier_length(body, trip, items):
    length = body.SequenceLength(items)
    return append(body, length, *append(body, trip, items))


def read_the_old_list_afterwards(body, trip, items):
    (longer,) = append(body, trip, items)
    return append(body, body.SequenceLength(items), longer)


def restart_from_outside(body, trip, items):
    return append(body, trip, body.outer)


IN_PLACE = [
    append, prepend, append_the_length, append_twice_and_erase, append_in_a_branch,
    append_in_a_loop, append_an_earlier_length,
]  # fmt: skip


def collecting(step):
    op = Builder(21)
    items, count = op.input("items", "seq(int64)"), op.input("count", "int64", [])

    def with_outer(body, *values):
        body.outer = items
        return step(body, *values)

    result = loop(op, count, [(items, "seq(int64)")], with_outer)
    return op.finish(result, op.SequenceLength(items), check=False)


@pytest.mark.parametrize("step", [*IN_PLACE, read_the_old_list_afterwards, restart_from_outside])
def test_a_loop_changes_no_list_that_is_still_in_use(step):
    model, given = collecting(step), [torch.tensor(7)]
    items, length = onnxforge.load(model)(given, torch.tensor(4))
    expected, _ = run_onnxruntime(model, [np.array(7)], np.array(4))
    assert [int(item) for item in items] == [int(item) for item in expected]
    assert (len(given), int(length)) == (1, 1)


def test_two_states_do_not_share_a_list():
    op = Builder(21)
    state = (op.input("items", "seq(int64)"), "seq(int64)")
    both = loop(op, np.array(2), [state] * 2, lambda b, trip, x, _: [*append(b, trip, x), x])
    expected = [[np.array(0), np.array(1)], [np.array(0)]]
    assert_gives(op.finish(*both, check=False), [[]], *expected)


@pytest.mark.parametrize("step", IN_PLACE)
def test_a_loop_builds_a_sequence_in_one_list(step):
    module, lists = onnxforge.load(collecting(step)), {}

    def note_lists(frame, event, argument):
        if frame.f_code.co_name != "forward":
            return None
        lists.update({id(x): x for x in frame.f_locals.values() if isinstance(x, list)})
        return note_lists

    tracer = sys.gettrace()
    sys.settrace(note_lists)
    try:
        module([torch.tensor(7)], torch.tensor(20))
    finally:
        sys.settrace(tracer)
    assert len(lists) == 2  # The caller's, and the loop's copy of it.


def test_a_list_from_outside_a_loop_starts_empty_in_each_trip():
    op = Builder(21)
    empty = op.SequenceEmpty(dtype=7)

    def count_items(body, trip, total):
        items = loop(body, np.array(2), [(empty, "seq(int64)")], append)
        return [body.Add(total, body.SequenceLength(items))]

    total = loop(op, op.input("count", "int64", []), [(np.array(0), "int64")], count_items)
    assert_gives(op.finish(total, check=False), [np.array(3)], np.array(6))


def test_the_elements_of_a_list_that_starts_empty_may_differ_in_shape():
    op = Builder(21)
    x = op.input("x", "float", [2, 3])

    def add_two(body, trip, items):
        return [body.SequenceInsert(body.SequenceInsert(items, x), body.Transpose(x))]

    items = loop(op, op.input("count", "int64", []), [(op.SequenceEmpty(), "seq(float)")], add_two)
    model = op.finish(op.Shape(op.SequenceAt(items, np.array(-1))), check=False)
    assert_gives(model, [floats(2, 3), np.array(2)], np.array([3, 2]))
