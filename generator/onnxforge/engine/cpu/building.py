"""From a graph to a plan that runs as C++."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ..graph.calls import Call, Constants, Graph
from ..passes.chains import fuse_chains
from ..passes.matching import Catalog, match_kernels
from .blocks import add_block_lookup, add_block_product
from .compiling import elementwise_library, layer_library, library_with
from .forests import add_forest
from .matrices import add_attention, add_matrix_product
from .memory import Place, Scratch
from .program import Loop, NativeProgram, address_of
from .rows import (
    add_append,
    add_dynamic_quantization,
    add_flip,
    add_guard,
    add_join,
    add_lookup,
    add_norm,
    add_padding,
    add_reduction,
    add_softmax,
)
from .steps import StepBuilder
from .windows import (
    add_convolution,
    add_integer_product,
    add_linear,
    add_pooling,
)

_NATIVE_STEPS: dict[str, Callable[[StepBuilder, Call], bool]] = {
    **dict.fromkeys(("amax", "mean", "sum"), add_reduction),
    **dict.fromkeys(("avg_pool1d", "avg_pool2d", "max_pool1d", "max_pool2d"), add_pooling),
    **dict.fromkeys(("cat", "stack"), add_join),
    **dict.fromkeys(("conv1d", "conv2d"), add_convolution),
    **dict.fromkeys(("layer_norm", "rms_norm"), add_norm),
    "append": add_append,
    "chain": StepBuilder.add_chain,
    "embedding": add_lookup,
    "flip": add_flip,
    "guard": add_guard,
    "index": add_lookup,
    "linear": add_linear,
    "matmul": add_matrix_product,
    "ops.block_linear": add_block_product,
    "ops.block_lookup": add_block_lookup,
    "ops.forest_scores": add_forest,
    "ops.integer_matmul": add_integer_product,
    "ops.quantize_dynamically": add_dynamic_quantization,
    "pad": add_padding,
    "scaled_dot_product_attention": add_attention,
    "softmax": add_softmax,
}


def native_program(
    graph: Graph,
    catalog: Catalog,
    constants: Constants,
    scratch: Scratch,
    compiler: tuple[str, ...],
) -> NativeProgram:
    match_kernels(graph, catalog, constants, unless=_may_raise)
    fuse_chains(graph)
    steps = StepBuilder(graph, constants, layer_library(compiler), scratch)
    inputs = [steps[slot] for slot in graph.inputs]
    for call in graph.calls:
        if call.is_guessed or not _NATIVE_STEPS.get(call.name, StepBuilder.add_view)(steps, call):
            steps.add_torch_call(call)
    taken = {place.buffer for place in inputs}
    outputs: list[Place] = []
    for place in map(steps.__getitem__, graph.outputs):
        if place.buffer in taken or not (place.is_whole and place.view.is_dense()):
            place = steps.copy(place, steps.new(place.view.shape, place.view.dtype))
        taken.add(place.buffer)
        outputs.append(place)
    compile_loops = partial(_compiled_loops, compiler, catalog.device_functions)
    libraries = partial(library_with, compiler)
    return NativeProgram(
        list(steps.steps), inputs, outputs, graph.sizes, scratch, libraries, compile_loops
    )


def _may_raise(call: Call) -> bool:
    """Torch reports an integer division by zero, which a device function cannot."""
    divides = call.name in ("div", "floor_divide", "fmod", "remainder")
    return divides and not call.outputs[0].dtype.is_floating_point


def _compiled_loops(
    compiler: tuple[str, ...], device_functions: str, loops: list[Loop]
) -> tuple[Any, dict[Loop, int]]:
    if not loops:
        return None, {}
    # Sizes are arguments and the order is fixed, so most other sizes find this library cached.
    names = {loop: f"loop{index}" for index, loop in enumerate(sorted(loops, key=repr))}
    source = device_functions + "".join(loop.source(name) for loop, name in names.items())
    library = elementwise_library(compiler, source)
    return library, {loop: address_of(library, name) for loop, name in names.items()}
