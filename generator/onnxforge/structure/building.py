"""The steps from a program to its classes, in order."""

from __future__ import annotations

from dataclasses import dataclass, field

from onnxforge.lower.kernels import KernelLibrary
from onnxforge.lower.program import Program
from onnxforge.modules.calls import Modules
from onnxforge.structure.activations import make_items_modules
from onnxforge.structure.class_names import name_classes
from onnxforge.structure.classes import ClassBuilder, ModuleClass
from onnxforge.structure.constructors import Constructors
from onnxforge.structure.keywords import complete_keywords
from onnxforge.structure.kinds import group_into_kinds
from onnxforge.structure.members import Arrangement
from onnxforge.structure.methods import make_methods
from onnxforge.structure.nesting import nest
from onnxforge.structure.operands import first_operators
from onnxforge.structure.outlining import outline_side_values
from onnxforge.structure.parameter_roles import name_parameters
from onnxforge.structure.paths import wanted_paths
from onnxforge.structure.preparing import separate_preparations
from onnxforge.structure.recurring import outline_recurring_steps
from onnxforge.structure.relaying import relay_side_values
from onnxforge.structure.repeats import place_repeats
from onnxforge.structure.signatures import even_out_signatures
from onnxforge.structure.sizes.sharing import share_sizes
from onnxforge.structure.state import State, collect_state
from onnxforge.structure.wiring import wire


@dataclass
class ModuleTree(State):
    classes: list[ModuleClass] = field(default_factory=list)
    """Each after those that it uses. The model itself is the last."""
    reads_fixed_data: bool = False
    """The model's `__init__` ends by reading the fixed data that the source does not spell out."""


def build_tree(
    program: Program, modules: Modules, kernels: KernelLibrary, *, join: bool
) -> ModuleTree:
    """Without `join`, the layers of a list are called one by one."""
    paths = wanted_paths(program.body)
    place_repeats(program.body, paths, modules)
    make_items_modules(program.body, paths)
    shapes = share_sizes(program, paths, kernels)
    separate_preparations(program.body)
    constructors = Constructors(shapes, first_operators(program.body))
    root = nest(program, paths, modules)
    outline_side_values(root)
    if join:
        outline_recurring_steps(root, paths)
    wire(root)
    name_parameters(root)
    even_out_signatures(root)
    relay_side_values(root)
    arrangement = Arrangement(root, paths)
    make_methods(root, arrangement, join=join)
    complete_keywords(arrangement.root, kernels)
    kinds = group_into_kinds(arrangement.root, modules.class_names)
    names = name_classes(kinds, modules.class_names)
    builder = ClassBuilder(kernels, constructors)
    classes = [builder.build(kind, names[kind]) for kind in kinds]
    state = collect_state(arrangement.root)
    return ModuleTree(
        state.tensors,
        state.unsaved,
        state.ties,
        state.layers,
        classes,
        constructors.has_placeholders,
    )
