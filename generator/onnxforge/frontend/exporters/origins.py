"""Where in the original model each node came from, as far as its exporter says."""

from __future__ import annotations

from collections.abc import Collection, Mapping

import onnx

from onnxforge.core.graph import Graph, Provenance, Value
from onnxforge.core.tensor_name import Path
from onnxforge.frontend.declarations import text_of
from onnxforge.frontend.exporters import (
    dynamo,
    dynamo_state,
    genai,
    onnxruntime,
    optimum,
    spox,
    tensorflow,
    torchscript,
)
from onnxforge.frontend.exporters.names import scope_in


def provenance_of(
    proto: onnx.NodeProto, name: str, prefix: str, calls: Mapping[Path, str]
) -> Provenance:
    """`name` is the node's, with the `prefix` of the function calls that it was inlined from."""
    if not prefix and (entries := proto.metadata_props):
        stated = dynamo.provenance({entry.key: text_of(entry.value) for entry in entries})
        if stated:
            return stated
    return Provenance(scope_in(tensorflow.own_name(name) or prefix), calls=calls)


def undo_habits(graph: Graph, proto: onnx.ModelProto, defaults: Collection[Value]) -> None:
    """Mend the scopes, note the evidence, and take apart merged weights.

    A caller may override the `defaults`, which therefore stay as they are.
    """
    optimum.restore_names(graph, defaults)
    origins = [node.provenance for node in graph.walk()]
    declared = dynamo_state.read_declarations(proto.graph)
    if declared.parameters or declared.buffers or any(origin.class_names for origin in origins):
        dynamo_state.note_evidence(graph, declared, defaults)
        dynamo_state.separate_merged_weights(graph, declared, defaults)
    elif proto.producer_name == genai.PRODUCER:
        genai.restore_names(graph, defaults)
        genai.share_packed_table(graph, defaults)
    elif torchscript.wrote(graph):
        torchscript.note_evidence(graph)
        torchscript.separate_merged_weights(graph, defaults)
        torchscript.name_weights_after_biases(graph, defaults)
        torchscript.name_loop_variables(graph)
        onnxruntime.recover_scopes(graph)
        torchscript.mend_scopes(graph)
    elif not any(origin.calls for origin in origins):
        tensorflow.recover_scopes(graph)
        tensorflow.drop_noise(graph)
        tensorflow.note_variables(graph)
        if proto.producer_name == tensorflow.PRODUCER:
            tensorflow.order_by_operands(graph)
            tensorflow.group_into_blocks(graph)
    spox.separate_inlined_models(graph)
