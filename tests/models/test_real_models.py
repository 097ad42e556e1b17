"""Real models against onnxruntime. `scripts/check_models.py` runs all ten."""

import pytest

from check_models import compare
from fetch_models import fetch
from model_inputs import INPUTS


@pytest.mark.parametrize("name", ["minilm", "silero_vad", "ppocr_rec", "magika"])
def test_a_standalone_folder_matches_onnxruntime(name):
    results = dict(compare(fetch(name), INPUTS[name]()))
    assert len(results) == 4
    assert {label: fault for label, fault in results.items() if fault} == {}
