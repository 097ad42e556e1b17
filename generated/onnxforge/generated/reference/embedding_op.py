# Generated from specs/fused/Embedding.yaml. Do not edit.


def Embedding(weight, indices, **_):
    return weight[indices]
