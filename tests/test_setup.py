"""The set-up's choice of torch, and the lowest versions of the dependencies."""

import ast
import os
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

from scripts.environment.lowest_versions import lowest_versions

ROOT = Path(__file__).parents[1]
# It notes its arguments, and finds a CPU build only in the place that CPU_BUILD names.
FAKE_PIP = """
[ "$1" = list ] && echo "$INSTALLED" && exit
echo "$*" >>calls
echo "pip is at work"
case "$*" in
  *--index-url*) [ "$CPU_BUILD" = index ] ;;
  *+cpu) [ "$CPU_BUILD" = local ] ;;
esac
"""


def set_up(folder, system="Linux", gpu=False, **variables):
    """Runs scripts/setup with a fake pip. Gives the result, and what each install asked for."""
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    shutil.copy(ROOT / "pyproject.toml", folder)
    (tools := folder / ".venv/bin").mkdir(parents=True)
    fakes = {"pip": FAKE_PIP, "uname": f"echo {system}", "nvidia-smi": f"exit {int(not gpu)}"}
    for name, script in fakes.items():
        (tools / name).write_text(f"#!/bin/sh\n{script}\n")
        (tools / name).chmod(0o755)
    variables |= {"PATH": f"{tools}:{os.environ['PATH']}", "PYTHON": sys.executable}
    command = ["bash", "scripts/setup", "dev"]
    result = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
    calls = [line.split() for line in (folder / "calls").read_text().splitlines()]
    return result, ["project" if "--editable" in call else source_of(call) for call in calls]


def source_of(call):
    if not call[-1].endswith("+cpu"):
        return "PyPI's build"
    return "CPU from torch's index" if "--index-url" in call else "CPU"


@pytest.mark.parametrize(
    ("machine", "installs"),
    [
        ({"CPU_BUILD": "local"}, ["CPU"]),
        ({"CPU_BUILD": "index"}, ["CPU", "CPU from torch's index"]),
        ({"gpu": True}, ["PyPI's build"]),
        ({"system": "Darwin"}, ["PyPI's build"]),
        ({"CUDA_TORCH": "1"}, ["PyPI's build"]),
        ({"INSTALLED": "torch==2.13.0+cu130"}, []),
    ],
)
def test_set_up_takes_the_build_for_the_machine_and_shows_progress(tmp_path, machine, installs):
    result, calls = set_up(tmp_path, **machine)
    assert (result.returncode, calls) == (0, [*installs, "project"])
    assert "[2/3]" in result.stderr and "pip is at work" in result.stderr and not result.stdout


def test_set_up_stops_rather_than_take_a_cuda_build_without_a_gpu(tmp_path):
    result, calls = set_up(tmp_path)
    assert (result.returncode, calls) == (2, ["CPU", "CPU from torch's index"])
    assert "CUDA_TORCH=1" in result.stderr and not list(tmp_path.glob(".venv/installed-*"))


def test_the_lowest_versions_have_been_tried():
    tried = (ROOT / "tests/lowest-versions.txt").read_text().split()
    allowed = [f"{name}=={low}" for name, low in lowest_versions().items() if name != "torch"]
    assert allowed == tried, "run scripts/test-lowest"


def test_every_package_that_the_source_imports_has_a_lowest_version():
    imported = set()
    for file in (ROOT / "generator").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.partition(".")[0])
    # onnx brings the version of protobuf that it needs. OpenVINO is only timed, if asked for.
    imported -= {*sys.stdlib_module_names, "onnxforge", "google", "openvino"}
    providers = packages_distributions()
    needed = {providers[module][0].lower().replace("_", "-") for module in imported}
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"][
        "optional-dependencies"
    ]
    optional = [*extras["run"], *extras["report"], *extras["export"]]
    bounds = [*lowest_versions(), *(x.partition(">=")[0] for x in optional if ">=" in x)]
    assert needed <= {name.replace("_", "-") for name in bounds}


def test_the_quick_tests_cover_each_folder_of_tests():
    listed = (ROOT / "tests/quick.txt").read_text().split()
    paths = [ROOT / entry.partition("::")[0] for entry in listed]
    assert all(path.exists() for path in paths)
    covered = {path.relative_to(ROOT / "tests").parts[0] for path in paths}
    folders = {file.parent.name for file in ROOT.glob("tests/*/test_*.py")}
    assert folders - covered <= {"models"}
