"""The package works when installed outside the checkout."""

import os
import site
import subprocess
import sys
from pathlib import Path

import pytest

from fetch_models import fetch

ROOT = Path(__file__).parents[1]


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Runs onnxforge from a wheel, which is built from the source distribution."""
    folder = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    (wheel,) = folder.glob("*.whl")
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", folder / "site", wheel)
    # With -S, the editable install's path file is not read, so the checkout is out of reach.
    path = os.pathsep.join([str(folder / "site"), *site.getsitepackages()])
    options = {"cwd": folder, "env": {**os.environ, "PYTHONPATH": path}}
    return folder, lambda *line: run(sys.executable, "-S", "-m", "onnxforge", *line, **options)


def test_the_wheel_converts_a_model_and_compiles_a_users_spec(installed):
    folder, onnxforge = installed
    onnxforge("convert", fetch("minilm"), "-o", "minilm")
    assert "scaled_dot_product_attention" in (folder / "minilm/model.py").read_text()
    page = (ROOT / "docs/adding-an-operator.md").read_text()
    (folder / "my_specs").mkdir()
    (folder / "my_specs/Snake.yaml").write_text(page.partition("```yaml\n")[2].partition("```")[0])
    output = onnxforge("fuzz", "--op", "Snake", "--specs", "my_specs", "--examples", "20")
    assert "1 of 1 rules fired" in output
