"""What a file shows about layers that its exporter took out, which matters for training."""

from __future__ import annotations

from onnxforge.core.graph import Graph


def training_notes(graph: Graph) -> list[str]:
    folded = dropped = 0
    for node in graph.walk():
        source = node.provenance.class_names.get(node.provenance.scope or (), "")
        # torch's older exporter renames the weights of a convolution that it folds a norm into.
        renamed = any(v is not None and v.name.startswith("onnx::Conv_") for v in node.inputs)
        folded += renamed or (source.startswith("BatchNorm") and "BatchNorm" not in node.key[1])
        dropped += source.startswith("Dropout") and node.key[1] != "Dropout"
    notes = [
        (folded, "batch norms were folded into other layers by the exporter"),
        (dropped, "dropout layers were removed by the exporter"),
    ]
    return [
        f"{count} {what}, so train() will not bring them back" for count, what in notes if count
    ]
