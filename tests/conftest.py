import os
import shlex
import sys

import pytest
from hypothesis import HealthCheck, settings

from onnxforge.cli import main
from onnxforge.frontend import registry

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")
if os.environ.get("ATEN_CPU_CAPABILITY") == "default":
    # Otherwise torch's attention asks oneDNN for AMX, and then lacks the code that packs for it.
    os.environ.setdefault("ONEDNN_MAX_CPU_ISA", "AVX2")


def pytest_addoption(parser):
    parser.addoption("--specs", help="test the specs of this folder without regenerating")
    parser.addoption("--update-snapshots", action="store_true", help="rewrite tests/snapshots")


def pytest_configure(config):
    if os.environ.get("PYTEST_XDIST_WORKER"):
        import torch

        torch.set_num_threads(1)
    if folder := config.getoption("--specs"):
        chosen = registry.load_registry(folder)
        registry._registry = lambda _: chosen


@pytest.fixture(autouse=True, scope="session")
def private_cache(tmp_path_factory):
    """What is compiled goes to one temporary folder, while downloaded models stay in place."""
    cache = os.environ.get("XDG_CACHE_HOME", os.path.expanduser("~/.cache"))
    os.environ.setdefault("HF_HOME", os.path.join(cache, "huggingface"))
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if os.environ.get("PYTEST_XDIST_WORKER") else own
    os.environ["XDG_CACHE_HOME"] = str(shared / "cache")


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs a command line in `tmp_path`. Gives its status and its output."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["onnxforge", *shlex.split(line)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, "".join(capsys.readouterr())

    return run
