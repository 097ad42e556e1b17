"""The manual's commands, links and examples. `test_packaging.py` runs the README's."""

import re
import shlex
import sys
from pathlib import Path

import pytest
import torch
import typer

import onnxforge
from decoders import built
from onnxforge.cli import app
from onnxforge.emit.importing import import_folder

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md"))]


def examples(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_options_scripts_and_links_exist(page):
    text, commands = page.read_text(), typer.main.get_command(app).commands
    for name, rest in re.findall(
        r"(?:^|`)onnxforge ([a-z][\w-]*)( [^`#\n]*)?(?=`| #|\n)", text, re.M
    ):
        if name in commands or "-" in rest:  # Otherwise it is a sentence.
            known = {flag for option in commands[name].params for flag in option.opts}
            assert {word for word in shlex.split(rest) if word.startswith("-")} <= known
    for module in re.findall(r"python -m (scripts[\w.]+)", text):
        assert (ROOT / f"{module.replace('.', '/')}.py").is_file()
    for path, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (path, anchor)


def test_the_examples_of_converting_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    converting, building = examples("converting.md")
    names = {"inputs": [torch.ones(1, 4).numpy()]}
    exec(building, names)
    exec(converting, names)
    assert names["outputs"][0].tolist() == [[4, 4]]


def test_the_examples_of_language_models_run(tmp_path, monkeypatch):
    """The last one needs two processes, and is `sharding_worker.py`."""
    package = import_folder(onnxforge.convert(built(True), tmp_path / "smol"))
    monkeypatch.setitem(sys.modules, "smol", package)
    monkeypatch.setitem(package.generation.SETTINGS, "context_length", 8)
    ids = torch.tensor([[3, 9, 4]])
    names = {"input_ids": ids, "mask": torch.ones_like(ids), "next_ids": ids[:, :1]}
    names["longer_mask"] = torch.ones(1, 4, dtype=torch.int64)
    for example in examples("language-models.md")[:-1]:
        exec(example, names)
    assert names["ids"].shape == (1, 9) and names["cache"].length == 4
    assert any("lora_A" in key for key in names["adapted"].state_dict())
