"""From an analysed graph to a program."""

from __future__ import annotations

from collections.abc import Sequence

from onnxforge.core.graph import Graph, Value
from onnxforge.core.kinds import qualified_name
from onnxforge.core.symbolic import Symbolic, key_of
from onnxforge.frontend.registry import Registry
from onnxforge.lower.control import lower_branch, lower_repeat, read_flags_once
from onnxforge.lower.expressions import call, find
from onnxforge.lower.frame import Frame, holds_torch_tensor
from onnxforge.lower.hints import hint_at_operands, name_after_interface
from onnxforge.lower.kernels import kernel_library
from onnxforge.lower.nodes import Layers, lower_node
from onnxforge.lower.precision import plan_precision
from onnxforge.lower.program import Assign, Layer, Program, Return, Stored, Variable, all_statements
from onnxforge.lower.stacking import stack_recurrent_layers
from onnxforge.modules.calls import Modules
from onnxforge.modules.crowding import crowded_nodes
from onnxforge.rules.control import Branch, Repeat
from onnxforge.rules.inference import blaming


def lower(
    graph: Graph, output_names: Sequence[str], modules: Modules, registry: Registry, fired: set[str]
) -> Program:
    """Needs: use counts. The rules that apply are added to `fired`."""
    layers: Layers = {}
    crowded = crowded_nodes(graph)

    def lower_graph(graph: Graph, frame: Frame) -> None:
        outer = frame.call
        for node in graph.nodes:
            frame.call = modules.calls[node]
            if all(v.symbols is not None or v.is_stored for v in node.outputs):
                _bind_numbers(node.outputs, frame)
                continue
            if node.fault:
                for output in node.outputs:
                    frame.assign(output, frame.render("ops.fail(_0)", node.fault), node)
                continue
            with blaming(node):
                operator = registry.bind(node)
                name = qualified_name(*node.key)
                match control := operator.control_flow():
                    case Branch():
                        lower_branch(control, node, frame, lower_graph)
                    case Repeat():
                        lower_repeat(control, node, frame, lower_graph)
                    case None:
                        rule = lower_node(operator, frame, layers, avoid_layer=node in crowded)
                        hint_at_operands(operator, frame.tensors)
                        fired.add(f"{name}.torch[{rule}]")
                if control:
                    fired.add(f"{name}.control")
        frame.call = outer

    kernels, precision = kernel_library(registry.kernel_folders), plan_precision(graph, registry)
    frame = Frame(kernels, precision, modules.flow.activations, modules.root)
    inputs = [frame.variable_for(value) for value in graph.inputs]
    source_of_dtype = _begin(graph.inputs, inputs, frame)
    lower_graph(graph, frame)
    read_flags_once(frame.statements, inputs)
    results = [frame.result(value) for value in graph.outputs]
    for variable, value in zip(inputs, graph.inputs, strict=True):
        name_after_interface(variable, value.name, ())
    # The only output is just the last `x`.
    for result, name in zip(results, output_names, strict=True) if len(results) > 1 else ():
        name_after_interface(result, name, frame.statements)
    frame.add(Return(results[0] if len(results) == 1 else call("Output", *results)))
    stack_recurrent_layers(frame.statements)
    if not source_of_dtype.reads and not _first_parameter_has_the_dtype(frame):
        source_of_dtype.value = frame.renderer(precision.dtype)
    return Program(inputs, frame.statements, graph.outputs)


def _begin(values: Sequence[Value], variables: Sequence[Variable], frame: Frame) -> Assign:
    """Check the inputs, and find the device and the dtype. Gives the statement for the dtype."""
    frame.tensors.update(zip(values, variables, strict=True))
    for value, variable in zip(values, variables, strict=True):
        variable.hint = value.name
        if value.dims is not None and value.type.is_tensor:
            # Only a freed batch is one size that several inputs share.
            sizes = [s if isinstance(s, int) else frame.numbers.get(key_of(s)) for s in value.dims]
            check = frame.render("ops.check_shape(_0, _1, _2)", value.name, value, tuple(sizes))
            frame.add(Assign(check))
        frame.bind(value, variable)
    first = next(filter(holds_torch_tensor, values), None)
    frame.add(
        Assign(frame.render("_0.device" if first else "ops.device_of(self)", first), [frame.device])
    )
    first = next(filter(frame.follows, values), None)
    dtype = frame.render("_0.dtype" if first else "next(self.parameters()).dtype", first)
    frame.add(statement := Assign(dtype, [frame.dtype]))
    return statement


def _first_parameter_has_the_dtype(frame: Frame) -> bool:
    expressions = [statement.value for statement in all_statements(frame.statements)]
    tensors = [each.value for expression in expressions for each in find(Stored, expression)]
    weights = [value for value in tensors if value.is_weight]
    if all(value.is_frozen for value in weights):  # They may all be buffers.
        weights = [value for value in weights if value.dtype is not frame.precision.dtype]
    layers = [layer for expression in expressions for layer in find(Layer, expression)]
    weights += [value for layer in layers for value in layer.state.values() if value.is_float]
    return {value.dtype for value in weights} == {frame.precision.dtype}


def _bind_numbers(outputs: Sequence[Value], frame: Frame) -> None:
    """Compute numbers where their node stands, so that a long chain needs no deep recursion."""
    for output in outputs:
        for number in () if output.symbols is None else output.symbols.flat:
            if isinstance(number, Symbolic):
                frame.number(number)
