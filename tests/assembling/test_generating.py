import json
import re
import subprocess
import sys

import numpy as np
import onnx
import pytest
import torch
from safetensors.torch import load_file, save_file

import onnxforge
from decoders import POSITIONS, WORDS, built, encoder, merged, traced, write_whole_model
from harness import run_onnxruntime
from onnxforge.emit.importing import import_folder
from onnxforge.prompting.text import Tokens

PROMPT = torch.tensor([[3, 9, 4, 7]])


def converted(folder, **files):
    source = write_whole_model(folder / "source", **files)
    return import_folder(onnxforge.convert(source, folder / "converted"))


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    files = {"traced": traced()[1], "float": built(False), "int4": built(True)}
    return {name: converted(tmp_path_factory.mktemp(name), model=f) for name, f in files.items()}


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pair")
    return converted(folder, encoder_model=encoder(), decoder_model_merged=merged()), folder


@pytest.mark.filterwarnings("ignore:an edited file")
def test_weights_saved_from_a_pair_load_after_its_keys_have_changed(tmp_path):
    source = write_whole_model(
        tmp_path / "s", encoder_model=encoder(), decoder_model_merged=merged()
    )
    folder = onnxforge.convert(source, tmp_path / "out")
    # An earlier conversion, which had another name for the head.
    weights = load_file(folder / "weights.safetensors")
    trained = {key.replace(".head.", ".top."): 2 * tensor for key, tensor in weights.items()}
    save_file(trained, tmp_path / "trained.safetensors", {"mark": ""})
    save_file({key: x / 2 for key, x in trained.items()}, folder / "weights.safetensors")
    record = folder / "decoder.origin.json"
    record.write_text(record.read_text().replace('"head.weight": {', '"top.weight": {'))
    package = import_folder(onnxforge.convert(source, folder, force=True))
    tuned, fresh = package.load(weights=tmp_path / "trained.safetensors"), package.load()
    assert "decoder.top.weight" in trained
    assert torch.equal(tuned.decoder.head.weight, 2 * fresh.decoder.head.weight)


@pytest.mark.parametrize("optimize", [False, True])
def test_greedy_tokens_are_the_originals(packages, optimize):
    package = packages["traced"]
    model = package.load(optimize=optimize)
    for prompt in (PROMPT, PROMPT.flip(1), PROMPT[:, :2]):
        ids = package.generate(model, prompt, max_new_tokens=9)
        assert ids.tolist() == [traced()[0].greedy(prompt[0].tolist(), 9)]


@pytest.mark.parametrize("name", ["float", "int4"])
@pytest.mark.parametrize("optimize", [False, True])
def test_greedy_tokens_are_onnxruntimes(packages, name, optimize):
    package, file, ids = packages[name], built(name == "int4"), PROMPT[0].tolist()
    for _ in range(6):
        past = [np.zeros((1, 1, 0, 16), np.float32)] * 6
        logits = run_onnxruntime(file, np.array([ids]), np.ones((1, len(ids)), np.int64), *past)[0]
        ids.append(int(logits[0, -1].argmax()))
    model = package.load(optimize=optimize)
    assert package.generate(model, PROMPT, max_new_tokens=6).tolist() == [ids]


@pytest.mark.parametrize("name", ["traced", "float"])
def test_padding_on_either_side_changes_no_row(packages, name):
    package = packages[name]
    model = package.load()
    ids = torch.tensor([[3, 9, 4, 7], [0, 0, 5, 6], [8, 2, 11, 0]])
    together = package.generate(model, ids, attention_mask=ids != 0, max_new_tokens=5)
    for row, result in zip(ids, together, strict=True):
        alone = package.generate(model, row[row != 0][None], max_new_tokens=5)
        assert result[4:].tolist() == alone[0, -5:].tolist()


def test_an_encoder_without_a_mask_never_sees_padding(pair):
    package, _ = pair
    model, ids = package.load(), torch.tensor([[3, 9, 4, 7], [0, 0, 5, 6], [8, 2, 0, 0]])
    together = package.generate(model, ids, attention_mask=ids != 0)
    alone = [package.generate(model, row[row != 0][None]) for row in ids]
    assert torch.equal(together, torch.cat(alone))
    with pytest.raises(ValueError, match="encoder takes no padding"):
        model(ids, ids[:, :1], ids != 0)


def test_the_model_may_lack_the_token_that_pads(packages, monkeypatch):
    package = packages["traced"]
    monkeypatch.setitem(package.generation.SETTINGS, "pad_id", 99)
    model, ids = package.load(), torch.tensor([[3, 9, 4, 7], [99, 99, 5, 6]])
    first, second = (traced()[0].greedy(row[row != 99].tolist(), 2)[-2:] for row in ids)
    options = {"attention_mask": ids != 99, "max_new_tokens": 2, "stop_ids": first[:1]}
    result = package.generate(model, ids, **options)
    assert result[:, 4:].tolist() == [[first[0], 99], second]


def test_a_bad_word_of_one_token_is_never_chosen(tmp_path):
    usual = traced()[0].greedy(PROMPT[0].tolist(), 1)[-1]
    stated = {"bad_words_ids": [[usual], [4, 5]]}
    package = converted(tmp_path, stated=stated, model=traced()[1])
    assert package.generation.SETTINGS["suppressed_ids"] == [usual]
    assert usual not in package.generate(package.load(), PROMPT)[0, 4:]


def test_a_row_ends_at_a_stop_token_and_is_then_padded(packages):
    package = packages["traced"]
    model, prompts = package.load(), torch.cat([PROMPT, PROMPT.flip(1)])
    free = package.generate(model, prompts, max_new_tokens=8)[:, 4:].tolist()
    stop = next(token for token in free[0] if token not in free[1])
    end = free[0].index(stop) + 1
    steps = list(package.stream(model, prompts, max_new_tokens=8, stop_ids=[stop]))
    assert torch.stack(steps, 1).tolist() == [free[0][:end] + [0] * (8 - end), free[1]]
    assert package.generate(model, PROMPT, stop_ids=[stop]).shape == (1, 4 + end)


def test_samples_follow_the_models_chances(packages):
    package = packages["traced"]
    model, many = package.load(), PROMPT.expand(3000, -1)
    logits = model.decode(PROMPT, torch.ones_like(PROMPT), torch.arange(4)[None], model.new_cache())
    chances = (logits[0, -1].detach() / 3).softmax(-1)

    def drawn(**options):
        options |= {"max_new_tokens": 1, "generator": torch.Generator().manual_seed(0)}
        return package.generate(model, many, temperature=3.0, **options)[:, -1]

    assert (drawn().bincount(minlength=len(WORDS)) / 3000 - chances).abs().max() < 0.03
    with pytest.raises(ValueError, match="top_k is -1"):
        drawn(top_k=-1)
    best = chances.topk(3)
    assert set(drawn(top_k=3).tolist()) == set(best.indices.tolist())
    assert set(drawn(top_p=float(best.values[:2].sum()) - 1e-3).tolist()) == set(
        best.indices[:2].tolist()
    )


def test_generating_stops_at_the_models_length_and_refuses_a_longer_prompt(packages):
    package = packages["traced"]
    model = package.load()
    assert package.generate(model, PROMPT, max_new_tokens=99).shape == (1, POSITIONS + 1)
    with pytest.raises(ValueError, match="25 tokens, but the model takes at most 24"):
        package.generate(model, torch.ones(1, 25, dtype=torch.long))


def test_a_pair_stores_a_shared_table_once_and_decodes_as_its_files_do(pair):
    package, _ = pair
    model = package.load()
    assert sum(p.shape == (len(WORDS), 128) for p in model.parameters()) == 2  # And the head.
    (states,) = run_onnxruntime(encoder(), PROMPT.numpy())
    ids, past = [1], [np.zeros((1, 1, 0, 128), np.float32)] * 4
    for step in range(5):
        logits, *new = run_onnxruntime(
            merged(), np.array([ids[-1:]]), states, *past, np.array([step > 0])
        )
        past = [each if each.size else old for each, old in zip(new, past, strict=True)]
        ids.append(int(logits[0, -1].argmax()))
    assert package.generate(model, PROMPT, max_new_tokens=5).tolist() == [ids]
    assert model(PROMPT, torch.tensor([[1]])).argmax().item() == ids[1]


def test_each_file_of_a_pair_is_verified_and_written_back(pair, command):
    _, folder = pair
    file, target = folder / "source/encoder_model.onnx", folder / "converted"
    assert command(f"verify {file} {target}")[0] == 0
    assert command(f"export {target} -o out.onnx --into {file}")[0] == 0
    status, text = command(f"export {target} -o whole.onnx")
    assert status == 2 and "export each with --into" in text


def test_a_folder_generates_with_torch_alone(packages):
    folder = packages["int4"].__path__[0]
    program = (
        "import sys; sys.modules.update(onnxforge=None, onnx=None, transformers=None, sympy=None);"
        f"sys.path.insert(0, {folder!r} + '/..'); import converted, torch;"
        "model, ids = converted.load(), torch.tensor([[3]]);"
        "print(converted.generate(model, ids, max_new_tokens=2).shape[1])"
    )
    assert subprocess.check_output([sys.executable, "-B", "-c", program], text=True) == "3\n"


def test_transformers_searches_and_trains_through_the_adapter(packages, pair):
    for package in (packages["traced"], packages["int4"], pair[0]):
        model = package.load()
        adapter, options = package.for_transformers(model), {"max_new_tokens": 5}
        expected = package.generate(model, PROMPT, **options)
        options["attention_mask"] = torch.ones_like(PROMPT)
        assert adapter.generate(PROMPT, **options).tolist() == expected.tolist()
        beams = adapter.generate(PROMPT, num_beams=3, **options)
        if package is not pair[0]:  # Without a cache, nothing has to be put in a new order.
            assert (
                beams.tolist()
                == adapter.generate(PROMPT, num_beams=3, use_cache=False, **options).tolist()
            )
        adapter(input_ids=PROMPT, labels=PROMPT).loss.backward()
        assert all(parameter.grad is not None for parameter in model.parameters())


def test_run_streams_the_text(command, tmp_path):
    write_whole_model(tmp_path / "source", model=traced()[1])
    assert command("convert source -o out")[0] == 0
    expected = [WORDS[n] for n in traced()[0].greedy([2, 3], 4)[2:]]
    status, text = command("run out --prompt 'ba be' --max-new-tokens 4")
    assert (status, text.split()) == (0, expected)
    for line, message in {
        f"--prompt '{'ba ' * 30}'": "30 tokens, but the model takes at most 24",
        "--prompt ''": "has no token",
        "--prompt ba --chat": "no chat template",
        "--audio none.wav": "no preprocessor_config.json",
        "": "either --prompt or --audio",
    }.items():
        status, text = command(f"run out {line}")
        assert status == 2 and message in text
    (tmp_path / "out/tokenizer.json").unlink()
    assert "has no tokenizer.json" in command("run out --prompt ba")[1]


TEMPLATE = (
    "{{ bos_token }} {% for each in messages %}{% generation %}{{ each.content }}"
    "{% endgeneration %}{% break %}{% endfor %}"
    "{% if add_generation_prompt and strftime_now('%Y') %} ku{% endif %}"
)


@pytest.mark.parametrize("template", [TEMPLATE, [{"name": "default", "template": TEMPLATE}]])
def test_a_chat_template_may_use_what_transformers_offers(tmp_path, template):
    settings = {"chat_template": template, "bos_token": {"content": "fa"}}
    (write_whole_model(tmp_path) / "tokenizer_config.json").write_text(json.dumps(settings))
    ids = Tokens(tmp_path).encode("ba be", chat=True)
    assert [WORDS[n] for n in ids] == ["fa", "ba", "be", "ku"]


def test_audio_is_mixed_resampled_and_cut_into_windows(tmp_path):
    import soundfile

    from onnxforge.prompting.audio import speech_features

    settings = {"feature_extractor_type": "WhisperFeatureExtractor", "chunk_length": 1}
    (tmp_path / "preprocessor_config.json").write_text(json.dumps(settings))
    features = []
    for rate, channels in ((16000, 1), (44100, 2)):
        tone = np.sin(np.arange(rate * 3 // 2) / rate * 2 * np.pi * 440) / 2
        soundfile.write(file := tmp_path / f"{rate}.flac", np.stack([tone] * channels, 1), rate)
        features.append(torch.cat(speech_features(file, tmp_path)))
    assert features[0].shape == (2, 80, 100)
    assert (features[0] - features[1]).abs().mean() < 0.01


def test_a_variant_is_chosen_or_the_choices_are_listed(command, tmp_path):
    write_whole_model(tmp_path / "source", model_q4=built(True), model_fp32=built(False))
    for flag in ("", "--variant q8"):
        status, text = command(f"convert source -o out {flag}")
        assert status == 2 and "fp32, q4" in text and not (tmp_path / "out").exists()
    assert command("convert source -o out --variant q4")[0] == 0
    assert "BlockLinear" in (tmp_path / "out/model.py").read_text()
    onnx.save(built(False), tmp_path / "source/model.onnx")
    assert command("convert source -o out --force")[0] == 0
    assert "BlockLinear" not in (tmp_path / "out/model.py").read_text()


def test_files_that_do_not_belong_together_are_refused(command, tmp_path):
    write_whole_model(tmp_path / "narrow", encoder_model=encoder(64), decoder_model_merged=merged())
    write_whole_model(tmp_path / "half", decoder_model_merged=merged())
    write_whole_model(tmp_path / "other", model=traced()[1])
    tokenizer = {"model": {"vocab": {str(n): n for n in range(99)}}}
    (tmp_path / "other/tokenizer.json").write_text(json.dumps(tokenizer))
    for name, message in {
        "narrow": "one gives 64 features, and the other takes 128",
        "half": "needs an encoder",
        "other": "one has 99 tokens, and the other 32",
    }.items():
        status, text = command(f"convert {name} -o out")
        assert status == 2 and message in text and not (tmp_path / "out").exists()


def test_bench_times_each_engine_on_a_decoder_and_on_a_pair(command, pair, tmp_path):
    write_whole_model(tmp_path / "source", model=built(True))
    (tmp_path / "source/config.json").write_text(json.dumps({"n_positions": POSITIONS}))
    for source in (tmp_path / "source", pair[1] / "source"):
        status, text = command(f"bench {source} --decode")
        assert status == 0 and re.search(r"onnxruntime( +\S+ ms +1.00){3} +\d+%", text), text
