"""`optimize(model)`: a faster copy for inference. `model.py` does not depend on this file.

It works from the live module, so edits and fine-tuned weights carry over. A `forward` that is
straight-line code is traced, which lets norms and activations merge into the layer before them.
Any other `forward` stays as it is, and only its layers are replaced.
"""

import copy
import dis
import inspect
import math
import operator
from collections import Counter
from collections.abc import Callable
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, fx, nn

_AFFINE_LAYERS = (nn.Linear, nn.Conv1d, nn.Conv2d, nn.Conv3d)
_BATCH_NORMS = (nn.BatchNorm1d, nn.BatchNorm2d, nn.BatchNorm3d)
_ACTIVATIONS: dict[Any, str] = {
    F.relu: "relu",
    F.gelu: "gelu",
    F.silu: "swish",
    F.hardswish: "hardswish",
}
_SMALLEST_PACKED_LINEAR = 4096


def optimize(model: nn.Module) -> nn.Module:
    """An inference-only copy with folded norms and prepacked weights. `model` is left as it is."""
    with torch.inference_mode(False), torch.no_grad():
        model = copy.deepcopy(model).eval().requires_grad_(False)
        # `view` needs the usual memory layout, where oneDNN is faster with channels last.
        views = any("view" in code.co_names for part in model.modules() for code in _own_code(part))
        hooks = any(map(_has_hooks, model.modules()))
        model = _tuned(model, channels_last=not (views or hooks)).eval()
    model.register_forward_hook(_usual_layout)
    return model


class Packed(nn.Module):
    """A Linear or Conv2d and its activation as one oneDNN call, on weights in oneDNN's layout."""

    def __init__(self, layer: nn.Linear | nn.Conv2d, channels_last: bool) -> None:
        super().__init__()
        self.layer = layer
        self.activation: Callable[[Tensor], Tensor] | None = None
        self.channels_last = channels_last
        self._packed: tuple[tuple[int, int], Tensor] | None = None

    def forward(self, x: Tensor) -> Tensor:
        layer = self.layer
        rank_fits = x.ndim == 4 if isinstance(layer, nn.Conv2d) else x.ndim > 1
        plain = x.is_cpu and x.dtype == layer.weight.dtype == torch.float32 and not x.requires_grad
        if not (rank_fits and plain and x.numel()) or torch.compiler.is_compiling():
            return self.activation(layer(x)) if self.activation else layer(x)
        fused: tuple[str, list[float], str] = _ACTIVATIONS.get(self.activation, "none"), [], "none"
        if isinstance(layer, nn.Linear):
            return torch.ops.mkldnn._linear_pointwise(x, self._weight(x), layer.bias, *fused)
        x = x.contiguous(memory_format=torch.channels_last)
        window = layer.padding, layer.stride, layer.dilation, layer.groups
        x = torch.ops.mkldnn._convolution_pointwise(x, self._weight(x), layer.bias, *window, *fused)
        return x if self.channels_last else x.contiguous()

    def _weight(self, x: Tensor) -> Tensor:
        """Packed at the first call, since the best layout depends on the size of the input."""
        layer = self.layer
        state = layer.weight.data_ptr(), layer.weight._version
        if self._packed is None or self._packed[0] != state:
            if isinstance(layer, nn.Linear):
                rows = x.numel() // x.shape[-1]
                weight = torch.ops.mkldnn._reorder_linear_weight(layer.weight, rows)
            else:
                window = layer.padding, layer.stride, layer.dilation, layer.groups
                weight = torch.ops.mkldnn._reorder_convolution_weight(
                    layer.weight, *window, x.shape
                )
            self._packed = state, weight
        return self._packed[1]

    def __getattr__(self, name: str) -> Any:
        """Code that reads `self.linear.weight` still finds it."""
        layer = super().__getattr__("layer")
        return layer if name == "layer" else getattr(layer, name)

    def __getstate__(self) -> dict[str, Any]:
        return {**super().__getstate__(), "_packed": None}


def _tuned(module: nn.Module, channels_last: bool) -> nn.Module:
    if isinstance(module, Packed):
        return module
    if _can_pack(module):
        return Packed(module, channels_last)  # type: ignore[arg-type]
    is_container = isinstance(module, nn.Sequential | nn.ModuleList | nn.ModuleDict)
    if not (is_container or _own_code(module)):
        return module
    if (graph := _trace(module)) is None:
        for name, child in module.named_children():
            setattr(module, name, _tuned(child, channels_last))
        return module
    traced = fx.GraphModule(module, graph, type(module).__name__)
    for name in ("input_names", "output_names", "metadata"):
        if hasattr(module, name):
            setattr(traced, name, getattr(module, name))
    _fold_into_layers(traced)
    _pack_layers(traced, channels_last)
    traced.recompile()
    return traced


def _has_hooks(module: nn.Module) -> bool:
    return bool(module._forward_hooks or module._forward_pre_hooks) or "forward" in vars(module)


def _can_pack(module: nn.Module) -> bool:
    if _has_hooks(module) or not torch.backends.mkldnn.is_available():
        return False
    if type(module) is nn.Conv2d:
        return module.padding_mode == "zeros" and not isinstance(module.padding, str)
    return type(module) is nn.Linear and module.weight.numel() >= _SMALLEST_PACKED_LINEAR


def _own_code(module: nn.Module) -> list[Any]:
    """The methods that do not come from torch, apart from the constructor."""
    classes = [cls for cls in type(module).__mro__ if not cls.__module__.startswith("torch.")]
    members = [item for cls in classes for item in vars(cls).items() if item[0] != "__init__"]
    return [member.__code__ for _, member in members if inspect.isfunction(member)]


class _Proxy(fx.Proxy):
    def _in_place(self, other: Any) -> Any:
        raise fx.proxy.TraceError("a trace would turn this into a copy")

    __iadd__ = __isub__ = __imul__ = __itruediv__ = _in_place


class _Tracer(fx.Tracer):
    proxy_buffer_attributes = True

    def is_leaf_module(self, module: nn.Module, name: str) -> bool:
        return True

    def proxy(self, node: fx.Node) -> fx.Proxy:
        return _Proxy(node, self)

    def create_arg(self, argument: Any) -> Any:
        if isinstance(argument, Tensor):
            raise fx.proxy.TraceError("a trace would make this tensor once, not at every call")
        return super().create_arg(argument)


def _trace(module: nn.Module) -> fx.Graph | None:
    """The graph of `forward`, if one trace stands for every call."""
    signature = inspect.signature(module.forward).parameters.values()
    if _has_hooks(module) or any(p.default is not p.empty for p in signature):
        return None
    stateful = ("JUMP_IF", "_IF_", "STORE_ATTR", "STORE_GLOBAL", "WITH", "LOAD_SPECIAL", "IS_OP")
    for code in _own_code(module):
        steps = [instruction.opname for instruction in dis.get_instructions(code)]
        if any(word in step for step in steps for word in stateful):
            return None
        if {"random", "print", "append", "isinstance"} & set(code.co_names):
            return None
    names = getattr(module.forward, "__globals__", {}) if _own_code(module) else {}
    functions = tuple(filter(inspect.isfunction, names.values()))
    kernels = (math, names["ops"]) if inspect.ismodule(names.get("ops")) else (math,)
    try:
        graph = _Tracer(kernels, functions).trace(module)  # type: ignore[arg-type]
    except Exception:  # The code needs real tensors.
        return None
    for node in graph.nodes:
        node.meta.pop("is_wrapped", None)  # Or torch would keep the function for ever.
        if node.name == "self":  # As a variable of the generated code, it would hide the module.
            node._rename("self_")
    members = {name.partition(".")[0] for name in (*module.state_dict(), *module._modules)}
    return None if members & {"graph", "code", "meta", "recompile"} else graph


def _private_layers(module: fx.GraphModule) -> list[tuple[fx.Node, nn.Module]]:
    """The calls of layers that nothing else calls or reads, and that may therefore be changed."""
    nodes = [node for node in module.graph.nodes if node.op in ("call_module", "get_attr")]
    paths = [str(node.target).split(".") for node in nodes]
    uses = Counter(".".join(path[: end + 1]) for path in paths for end in range(len(path)))
    owners = Counter(id(part) for _, part in module.named_modules(remove_duplicate=False))
    calls = [(n, module.get_submodule(str(n.target))) for n in nodes if n.op == "call_module"]
    return [
        (node, layer)
        for node, layer in calls
        if uses[node.target] == owners[id(layer)] == 1 and not _has_hooks(layer)
    ]


def _fold_into_layers(module: fx.GraphModule) -> None:
    for node, layer in _private_layers(module):
        if type(layer) not in _AFFINE_LAYERS:
            continue
        assert isinstance(layer, _AFFINE_LAYERS)
        while len(node.users) == 1 and layer.weight.element_size() >= 4:
            (user,) = node.users
            if (affine := _affine(module, user, node, layer.weight)) is None:
                break
            scale, shift = affine
            if not (scale.isfinite().all() and shift.isfinite().all()):
                break
            bias = shift if layer.bias is None else layer.bias * scale + shift
            scale = scale.reshape(-1, *[1] * (layer.weight.ndim - 1))
            layer.weight = nn.Parameter(layer.weight * scale, requires_grad=False)
            layer.bias = nn.Parameter(bias, requires_grad=False)
            user.replace_all_uses_with(node)
            module.graph.erase_node(user)
    for node in list(module.graph.nodes):
        if node.op == "get_attr" and not node.users:
            module.graph.erase_node(node)
    module.delete_all_unused_submodules()


def _affine(
    module: fx.GraphModule, user: fx.Node, source: fx.Node, weight: Tensor
) -> tuple[Tensor, Tensor] | None:
    """The scale and shift by channel that `user` applies to a layer's output, if that is all."""
    ones, zeros = weight.new_ones(len(weight)), weight.new_zeros(len(weight))
    if user.op == "call_module":
        norm = module.get_submodule(str(user.target))
        # After a Linear, the channels of a BatchNorm1d may be another axis than the features.
        fits = weight.ndim > 2 and type(norm) is _BATCH_NORMS[weight.ndim - 3]
        if not fits or _has_hooks(norm) or norm.running_var is None:
            return None
        assert isinstance(norm, _BATCH_NORMS) and norm.running_mean is not None
        scale = (norm.running_var + norm.eps).rsqrt() * (norm.weight if norm.affine else 1)
        shift = (norm.bias if norm.affine else 0) - norm.running_mean * scale
        return scale.to(weight.dtype), shift.to(weight.dtype)
    others = [argument for argument in user.args if argument is not source]
    if user.target not in (operator.mul, operator.add) or len(others) != 1:
        return None
    other: Any = others[0]
    if isinstance(other, fx.Node) and other.op == "get_attr":
        other = operator.attrgetter(str(other.target))(module)
        by_channel = (len(weight), *[1] * (weight.ndim - 2))
        shapes = [(), (1,), by_channel, *[(1, *by_channel), (1,) * weight.ndim] * (weight.ndim > 2)]
        if (
            not isinstance(other, Tensor)
            or other.dtype != weight.dtype
            or other.shape not in shapes
        ):
            return None
        other = other.flatten()
    elif not isinstance(other, int | float):
        return None
    return (ones * other, zeros) if user.target is operator.mul else (ones, zeros + other)


def _pack_layers(module: fx.GraphModule, channels_last: bool) -> None:
    graph = module.graph
    private = {node for node, _ in _private_layers(module)}
    for name in {str(node.target) for node in graph.nodes if node.op == "call_module"}:
        module.add_submodule(name, _tuned(module.get_submodule(name), channels_last))
    for node in [node for node in graph.nodes if node.op == "call_module"]:
        if not isinstance(layer := module.get_submodule(str(node.target)), Packed):
            continue
        user, *others = node.users or [node]
        simple = user.args == (node,) and user.kwargs in ({}, {"inplace": False})
        if node in private and not others and simple and user.target in _ACTIVATIONS:
            layer.activation = user.target  # type: ignore[assignment]
            user.replace_all_uses_with(node)
            graph.erase_node(user)


def _usual_layout(module: nn.Module, inputs: Any, result: Any) -> Any:
    """Callers get contiguous tensors, whatever the layout inside."""
    if isinstance(result, tuple):
        items = (_usual_layout(module, inputs, item) for item in result)
        return getattr(result, "_make", tuple)(items)
    return result.contiguous() if isinstance(result, Tensor) and result.ndim == 4 else result
