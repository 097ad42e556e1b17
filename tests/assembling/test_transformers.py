"""What transformers expects of the model that `for_transformers` gives."""

import pytest
import torch
from peft import LoraConfig, get_peft_model
from safetensors.torch import load_file
from transformers import DynamicCache

import onnxforge
from decoders import encoder, merged, traced, write_whole_model
from onnxforge.emit.importing import import_folder

pytestmark = pytest.mark.filterwarnings("ignore:`past_key_values` is deprecated")

PROMPT = torch.tensor([[3, 9, 4, 7]])


def converted(folder, **files):
    return import_folder(onnxforge.convert(write_whole_model(folder, **files), folder / "out"))


def converted_pair(folder, stated):
    return converted(folder, stated=stated, encoder_model=encoder(), decoder_model_merged=merged())


@pytest.fixture(scope="module")
def adapter(tmp_path_factory):
    package = converted(tmp_path_factory.mktemp("decoder"), model=traced()[1])
    return package.for_transformers(package.load())


@pytest.mark.parametrize("keyword", ["cache", "past_key_values"])
def test_a_step_goes_on_from_a_cache_under_either_name(adapter, keyword):
    cache = getattr(adapter(PROMPT[:, :2], use_cache=True), keyword)
    result = adapter(PROMPT[:, 2:], **{keyword: cache})
    torch.testing.assert_close(result.logits, adapter(PROMPT).logits[:, 2:])
    assert result[keyword].get_seq_length() == 4
    with pytest.raises(ValueError, match=r"must cover the cache .* \[1, 8\], but is \[1, 4\]"):
        adapter(PROMPT, torch.ones_like(PROMPT), **{keyword: cache})


def test_generating_goes_on_from_its_cache_and_sets_another_aside(adapter):
    expected = [traced()[0].greedy(PROMPT[0].tolist(), 6)]
    first = adapter.generate(PROMPT, max_new_tokens=3, return_dict_in_generate=True)
    for cache in (first.cache, DynamicCache()):
        assert adapter.generate(first.sequences, cache=cache, max_new_tokens=3).tolist() == expected


def test_wrong_guesses_of_assisted_decoding_leave_the_cache(adapter):
    prompt = [3, 9, 4, 7, 3, 9]
    ids = adapter.generate(torch.tensor([prompt]), prompt_lookup_num_tokens=3, max_new_tokens=12)
    assert ids.tolist() == [traced()[0].greedy(prompt, 12)]


def test_the_loss_is_a_share_of_all_batches_whose_gradients_are_added(adapter):
    alone = adapter(PROMPT, labels=PROMPT).loss
    shared = adapter(PROMPT, labels=PROMPT, num_items_in_batch=torch.tensor(12)).loss
    torch.testing.assert_close(shared, alone * 3 / 12)


def test_a_checkpoint_holds_a_tied_weight_once_and_peft_takes_it(tmp_path):
    package = converted_pair(tmp_path, {})
    model = package.load()
    adapter = package.for_transformers(model)
    adapter.save_pretrained(tmp_path / "saved")
    saved = load_file(tmp_path / "saved/model.safetensors")
    assert len(saved) == len(load_file(tmp_path / "out/weights.safetensors"))
    assert len(saved) == len(model.state_dict()) - 1
    adapted = get_peft_model(adapter, LoraConfig(r=2, target_modules=["head"]))
    assert adapted(input_ids=PROMPT, labels=PROMPT).loss.requires_grad


def test_packed_examples_are_refused(adapter):
    counted = adapter(PROMPT, position_ids=torch.arange(4)[None])
    assert torch.equal(counted.logits, adapter(PROMPT).logits)
    with pytest.raises(ValueError, match="none can be packed"):
        adapter(PROMPT, position_ids=torch.tensor([[0, 1, 0, 1]]))


@pytest.mark.parametrize(
    ("stated", "start"),
    [
        ({"forced_bos_token_id": 5}, 2),
        ({"lang_to_id": {"a": 20, "b": 21}, "no_timestamps_token_id": 6}, 3),
    ],
    ids=["bart", "whisper"],
)
def test_a_decoder_starts_as_in_the_folders_generate(tmp_path, stated, start):
    package = converted_pair(tmp_path, stated)
    model = package.load()
    expected = package.generate(model, PROMPT, max_new_tokens=4)
    ids = package.for_transformers(model).generate(PROMPT, max_length=start + 4)
    assert ids.tolist() == expected.tolist()


def test_the_cached_branch_of_a_merged_decoder_sees_no_later_token(tmp_path):
    package = converted_pair(tmp_path, {})
    adapter = package.for_transformers(package.load())

    def logits(*steps):
        cache, found = None, []
        for tokens in steps:
            given = {"decoder_input_ids": torch.tensor([tokens]), "past_key_values": cache}
            result = adapter(PROMPT, use_cache=True, **given)
            cache, found = result.cache, [*found, result.logits]
        return torch.cat(found, 1)

    torch.testing.assert_close(logits([1], [5, 6]), logits([1], [5], [6]))
