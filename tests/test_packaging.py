"""The package works when installed outside the checkout."""

import os
import shutil
import site
import subprocess
import sys
from pathlib import Path

from fetch_models import fetch

ROOT = Path(__file__).parents[1]


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def install(requirement, folder):
    """Install into a folder, and give a function that runs that copy there."""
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
    options = {"cwd": folder, "env": {**os.environ, "PYTHONPATH": path}}
    return lambda *line: run(sys.executable, "-S", "-m", "onnxforge", *line, **options)


def test_the_wheel_converts_a_model_and_compiles_a_users_spec(tmp_path):
    folder = tmp_path
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    onnxforge = install(next(folder.glob("*.whl")), folder)
    onnxforge("convert", fetch("minilm"), "-o", "minilm")
    assert "scaled_dot_product_attention" in (folder / "minilm/model.py").read_text()
    page = (ROOT / "docs/adding-an-operator.md").read_text()
    (folder / "my_specs").mkdir()
    (folder / "my_specs/Snake.yaml").write_text(page.partition("```yaml\n")[2].partition("```")[0])
    output = onnxforge("fuzz", "--op", "Snake", "--specs", "my_specs", "--examples", "20")
    assert "1 of 1 rules fired" in output


def test_it_installs_from_a_git_url(tmp_path):
    source = tmp_path / "source"
    ignored = shutil.ignore_patterns(".*", "__pycache__", "converted")
    shutil.copytree(ROOT, source, ignore=ignored)
    identity = ["-c", "user.name=onnxforge", "-c", "user.email=onnxforge@example.com"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Add everything"]):
        run("git", *command, cwd=source)
    onnxforge = install(f"git+{source.as_uri()}", tmp_path)
    assert "model.py" in onnxforge("convert", fetch("minilm"), "-o", "minilm")
