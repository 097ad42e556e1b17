"""The package works when installed outside the checkout."""

import os
import re
import shlex
import shutil
import site
import subprocess
import sys
from functools import partial
from pathlib import Path

from decoders import traced, write_whole_model
from scripts.models.fetching import fetch

ROOT = Path(__file__).parents[1]


def run(*command, status=0, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == status, result.stdout + result.stderr
    return result.stdout + result.stderr


def install(requirement, folder):
    """Install into a folder, and give a function that runs Python on that copy there."""
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--target",
        folder / "site",
        requirement,
    )
    # With -S, the editable install's path file is not read, so the checkout is out of reach.
    path = os.pathsep.join([str(folder / "site"), *site.getsitepackages()])
    return partial(run, sys.executable, "-S", cwd=folder, env={**os.environ, "PYTHONPATH": path})


def follow_the_readme(python):
    """Its commands and examples from the first section on, with the model from our cache."""
    steps = (ROOT / "README.md").read_text().partition("\n## ")[2]
    steps = re.sub(r"hf://\S+\.onnx", lambda _: shlex.quote(str(fetch("minilm"))), steps)
    for language, block in re.findall(r"```(\w*)\n(.*?)```", steps, re.DOTALL):
        if language == "python":
            python("-c", block)
        for line in block.splitlines() if language == "sh" else ():
            python("-m", *shlex.split(line))


def generate_with_a_tiny_decoder(python, folder):
    original, file = traced()
    write_whole_model(folder / "tiny", model=file)
    script = """
import onnxforge, torch
onnxforge.convert("tiny", "decoder")
import decoder
model = decoder.load(optimize=True)
print(decoder.generate(model, torch.tensor([[3, 9]]), max_new_tokens=6).tolist())
print(decoder.explain(model))
"""
    printed = python("-W", "error::UserWarning", "-c", script)
    assert str([original.greedy([3, 9], 6)]) in printed and "is planned" in printed


def test_the_wheel_follows_the_readme_and_the_page_on_adding_an_operator(tmp_path):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
    python = install(next(tmp_path.glob("*.whl")), tmp_path)
    follow_the_readme(python)
    assert "scaled_dot_product_attention" in (tmp_path / "minilm/model.py").read_text()
    assert (tmp_path / "minilm.html").exists() and (tmp_path / "tuned.onnx").exists()
    shutil.rmtree(tmp_path / "my_specs")
    generate_with_a_tiny_decoder(python, tmp_path)

    page = (ROOT / "docs/adding-an-operator.md").read_text()
    blocks = dict(reversed(re.findall(r"```(\w*)\n(.*?)```", page, re.DOTALL)))
    python("-c", blocks["python"])
    error = python("-m", "onnxforge", "convert", "model.onnx", "-o", "out", status=2)
    assert error.strip() == blocks[""].strip()
    python("-m", *error.split("`")[1].split())
    spec = tmp_path / "my_specs/Snake.yaml"
    assert spec.exists() and len(blocks["yaml"].splitlines()) < 25
    spec.write_text(blocks["yaml"])
    commands = [line.split() for line in blocks["sh"].splitlines()]
    fuzzed, _, verified = (python("-m", *command) for command in commands)
    assert "1 of 1 rules fired" in fuzzed and "Matches" in verified
    assert "Snake_0" in (tmp_path / "out/tuning.py").read_text()

    spec.write_text(blocks["yaml"].replace("cuda: X +", "cuda: X -"))
    assert "Failed: optimized" in python("-m", *commands[0], "--seed", "1", status=1)


def test_it_installs_from_a_git_url(tmp_path):
    source = tmp_path / "source"
    ignored = shutil.ignore_patterns(".*", "__pycache__", "converted")
    shutil.copytree(ROOT, source, ignore=ignored)
    identity = ["-c", "user.name=onnxforge", "-c", "user.email=onnxforge@example.com"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Add everything"]):
        run("git", *command, cwd=source)
    python = install(f"git+{source.as_uri()}", tmp_path)
    generate_with_a_tiny_decoder(python, tmp_path)
    python("-m", "onnxforge", "report", "tiny/model.onnx", "decoder", "-o", "decoder.html")
    assert "new_cache" in (tmp_path / "decoder.html").read_text()

    spec = tmp_path / "site/onnxforge/specs/activation/Relu.yaml"
    spec.write_text(spec.read_text().replace("F.relu(X)", "X.relu()"))
    assert "Updated 2 generated files" in python("-m", "onnxforge", "generate")
    assert "_0.relu()" in (tmp_path / "site/onnxforge/generated/operators/relu_op.py").read_text()
