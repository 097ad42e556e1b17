# Generated from specs/fused/Embedding.yaml. Do not edit.
import torch
from torch import Tensor


def wrap_negative(indices: Tensor, num_embeddings: int) -> Tensor:
    """ONNX counts a negative index from the end, where `nn.Embedding` would reject it."""
    return torch.where(indices < 0, indices + num_embeddings, indices)
