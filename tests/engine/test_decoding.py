"""Plans for a folder's `decode`, whose cache they extend in place."""

import copy
import functools

import pytest
import torch

import onnxforge
from decoders import built, merged, traced
from onnxforge.engine import explain, rooms
from tuned import needs_compiler, plans, tuned

FILES = {"traced": lambda: traced()[1], "float": lambda: built(False), "int4": lambda: built(True)}
assert_close = functools.partial(torch.testing.assert_close, rtol=1e-4, atol=1e-4)


@pytest.fixture(scope="module", params=FILES)
def model(request):
    return onnxforge.load(FILES[request.param]()).requires_grad_(False)


def others(model, tokens, past_length):
    """The inputs apart from the cache."""
    batch, length = tokens.shape
    inputs = {
        "input_ids": tokens,
        "attention_mask": torch.ones(batch, past_length + length, dtype=torch.long),
        "position_ids": torch.arange(past_length, past_length + length).expand(batch, -1),
    }
    return {name: inputs[name] for name in model.input_names if name in inputs}


def step(model, tokens, cache):
    return model.decode(*others(model, tokens, cache.length).values(), cache)


def tensors_of(cache):
    return [x for layer in cache for x in vars(layer).values()]


def tokens_of(*rows):
    return torch.tensor(rows)


@pytest.mark.parametrize("compiled", [pytest.param(True, marks=needs_compiler), False])
def test_one_plan_serves_every_length_and_the_cache_stays_in_place(monkeypatch, model, compiled):
    monkeypatch.setattr(rooms, "MIN_CAPACITY", 8)
    optimized = tuned(model, compiled=compiled)
    ours, plain, places = optimized.new_cache(2), model.new_cache(2), set()
    for tokens in (tokens_of([3, 9, 4], [5, 6, 7]), *(tokens_of([n], [n + 1]) for n in range(18))):
        assert_close(step(optimized, tokens, ours), step(model, tokens, plain))
        assert_close(tensors_of(ours), tensors_of(plain))
        places.add((ours[1].value.data_ptr(), ours[1].value.stride()))
    assert len(places) == 3  # Rooms of 8, 16 and 32.
    assert [plan.runs for plan in plans(optimized)] == [1, 18]
    if compiled:
        assert not {"cat", "linear", "matmul", "ops.block_linear"} & {*plans(optimized)[1].by_torch}


def test_results_of_the_flat_forward_stay_valid_when_steps_fork(model):
    def flat(module, tokens, past):
        names = [name for name in module.input_names if name.startswith("past")]
        given = others(module, tokens, past[0].shape[2]) | dict(zip(names, past, strict=True))
        results = dict(zip(module.output_names, module(**given), strict=True))
        return [results[name.replace("past_key_values", "present")] for name in names]

    def tree(module):
        root = flat(module, tokens_of([3, 9]), tensors_of(module.new_cache()))
        stem = flat(module, tokens_of([4]), root)
        branches = [flat(module, tokens_of([n]), stem) for n in (5, 6)]
        mixed = flat(module, tokens_of([7]), [branches[1][0], *branches[0][1:]])
        twigs = [flat(module, tokens_of([8]), past) for past in (*branches, stem, root)]
        twigs[0][2][:, :, -1].mul_(2)
        return root, stem, branches, mixed, twigs, flat(module, tokens_of([9]), twigs[0])

    optimized = tuned(model)
    assert_close(tree(optimized), tree(model))
    assert sum(plan.runs for plan in plans(optimized)) >= 9


def test_rows_can_be_chosen_and_padded_between_steps(model):
    def search(module):
        cache = module.new_cache(2)
        step(module, tokens_of([3, 9], [5, 6]), cache)
        step(module, tokens_of([1], [2]), cache)
        cache.select(torch.tensor([1, 1]))
        inputs = others(module, tokens_of([4], [7]), 3)
        inputs["attention_mask"][0, -1] = 0
        return module.decode(*inputs.values(), cache=cache), tensors_of(cache)

    assert_close(search(copy.deepcopy(tuned(model))), search(model))


def test_a_step_that_fails_leaves_the_cache_whole(model):
    optimized, cache = tuned(model), model.new_cache()
    for tokens in ([3] * 22, [4], [5]):
        step(optimized, tokens_of(tokens), cache)
    before = tensors_of(cache)
    with pytest.raises(IndexError):
        step(optimized, tokens_of([6]), cache)
    assert cache.length == 24 and torch.equal(before[-1], cache[-1].value)


def test_with_a_hook_inside_the_layers_are_planned_instead(model):
    optimized, seen = tuned(model), []
    layer = next(part for part in optimized.modules() if isinstance(part, torch.nn.Linear))
    layer.register_forward_hook(lambda *_: seen.append(1))
    tokens = tokens_of([3, 9])
    logits = [step(module, tokens, module.new_cache()) for module in (optimized, model)]
    assert_close(*logits)
    assert seen == [1] and "hook" in explain(optimized).modules[""].obstacle and plans(optimized)


def test_what_a_step_leaves_unchanged_is_not_copied():
    model = onnxforge.load(merged()).requires_grad_(False)
    optimized, states = tuned(model), torch.randn(1, 5, 128, generator=torch.manual_seed(0))
    ours, plain, contexts = optimized.new_cache(), model.new_cache(), []
    for n in range(5):
        given = tokens_of([n]), states, torch.tensor([n > 0])
        assert_close(optimized.decode(*given, ours), model.decode(*given, plain))
        contexts.append(ours[0].context_key)
    assert all(x is contexts[0] for x in contexts)
    assert sum(plan.runs for plan in plans(optimized)) == 5
