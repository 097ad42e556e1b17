from torch import nn


def optimize(model: nn.Module) -> nn.Module:
    return model
