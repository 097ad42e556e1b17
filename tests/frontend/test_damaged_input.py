import subprocess
import sys
from pathlib import Path


def test_damaged_models_and_specs_end_in_success_or_in_our_own_error(tmp_path):
    options = ["--examples", "200", "--out", tmp_path]
    command = [sys.executable, "-m", "scripts.checks.bad_input", *options]
    result = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    outcomes = ("models converted", "models refused", "specs converted", "specs refused")
    assert all(outcome in result.stdout for outcome in outcomes)
