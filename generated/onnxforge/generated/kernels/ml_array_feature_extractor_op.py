# Generated from specs/ml/ArrayFeatureExtractor.yaml. Do not edit.
"""The torch kernel of ArrayFeatureExtractor."""

from typing import Any

import numpy as np
import torch

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.lookup import take_entries
from ..operators.ml_array_feature_extractor_op import MlArrayFeatureExtractorRules


def ArrayFeatureExtractor(
    X: Any, Y: Any, *, opset: int = 1, output_count: int | None = None
) -> Any:
    return _run(KernelCall(MlArrayFeatureExtractorRules, {"X": X, "Y": Y}, opset, output_count))


def _run(call: KernelCall[MlArrayFeatureExtractorRules]) -> Any:
    node = call.rules
    live = call.live
    if node.X.dtype == "string":
        return call.finish(take_entries(np.atleast_2d(live(node.X)), live(node.Y).flatten()))
    if node.X.rank > 1:
        return call.finish(live(node.X)[..., live(node.Y).flatten()])
    return call.finish(torch.atleast_2d(live(node.X))[..., live(node.Y).flatten()])
