"""From a graph to a plan for a GPU."""

from dataclasses import replace
from functools import partial

import torch

from ..graph.calls import Constants, Graph, Program
from ..passes.chains import fuse_chains
from ..passes.matching import Catalog, match_kernels
from ..passes.merging import merge_products
from ..passes.sinking import drop_empty_pieces, sink_views
from ..replaying import Replay
from .attention import attend_in_place
from .chains import ChainKernel, join_chains, use_chain_kernels
from .convolutions import prepare_convolutions
from .graphs import Captured, Graphs, can_capture
from .kernels import KERNEL_CALLS, Checked, Launch, Launcher
from .layouts import wanted_orders
from .norms import fuse_residual_norms
from .packed import use_packed_kernels
from .stepping import Stepping


def gpu_program(
    graph: Graph,
    catalog: Catalog,
    constants: Constants,
    device: torch.device,
    graphs: Graphs,
    launcher: Launcher,
    checked: bool,
) -> Program:
    attend_in_place(graph)
    use_packed_kernels(graph, constants, device)
    merge_products(graph, constants)
    prepare_convolutions(graph, constants)
    match_kernels(graph, catalog, constants, lambda call: call.outputs[0].device != device)
    drop_empty_pieces(graph)
    sink_views(graph)
    fuse_chains(graph)
    fuse_residual_norms(graph)
    join_chains(graph)
    use_chain_kernels(graph)
    orders = wanted_orders(graph)
    for call in graph.calls:
        if isinstance(call.function, ChainKernel):
            call.function = replace(call.function, order=orders.get(call.outputs[0]))
        if call.name in KERNEL_CALLS:
            functions = catalog.device_functions if isinstance(call.function, ChainKernel) else ""
            launch = partial(_launch, launcher, functions, call.outputs[0].device)
            call.function = Checked(call.function, launch, checked)
    if any(call.name == "cached_attention" for call in graph.calls):
        return Stepping(graph, constants, device, graphs)
    replay = Replay(graph, constants, KERNEL_CALLS)
    return Captured(replay, device, graphs) if can_capture(graph, device) else replay


def _launch(launcher: Launcher, functions: str, device: torch.device, launch: Launch) -> None:
    launcher(functions, launch, device)
