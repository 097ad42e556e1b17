"""What a file shows about layers that its exporter took out, which matters for training."""

from __future__ import annotations

from onnxforge.core.graph import Graph


def training_notes(graph: Graph) -> list[str]:
    folded = dropped = 0
    for node in graph.walk():
        source = node.provenance.class_name
        # torch's older exporter renames the weights of a convolution that it folds a norm into.
        renamed = any(v is not None and v.name.startswith("onnx::Conv_") for v in node.inputs)
        folded += renamed or (source.startswith("BatchNorm") and "BatchNorm" not in node.key[1])
        dropped += source.startswith("Dropout") and node.key[1] != "Dropout"
    notes = [
        (folded, "folded {} batch norm{} into other layers"),
        (dropped, "removed {} dropout layer{}"),
    ]
    return [
        f"the exporter {what.format(count, 's' * (count > 1))}, which train() cannot bring back"
        for count, what in notes
        if count
    ]
