"""The typed view of an operator's attributes."""

from __future__ import annotations

from onnxforge.compiler.products.source import ATTRIBUTE_TYPES, indent, literal
from onnxforge.compiler.spec import Spec
from onnxforge.rules.signature import AttributeSpec, at_opset


def accessor_class(spec: Spec) -> str:
    properties = [_accessor(attribute) for attribute in spec.signature.attributes]
    return f"class {spec.title}Attributes(Attributes):\n{indent(properties or ['pass'])}"


def _accessor(attribute: AttributeSpec) -> str:
    changes = {*attribute.type, *attribute.default, *attribute.required}
    changes |= {attribute.since, attribute.until or 0}
    lines: list[str] = []
    annotations: dict[str, None] = {}
    previous = None
    for opset in sorted(changes):
        kind, default = at_opset(attribute.type, opset), at_opset(attribute.default, opset)
        required = attribute.exists_at(opset) and at_opset(attribute.required, opset)
        fallback = "REQUIRED" if required else literal(default)
        read = f"return self.get_{kind}({attribute.name!r}, {fallback})"
        annotations[ATTRIBUTE_TYPES[kind]] = None
        if default is None and not required:
            annotations["None"] = None
        if read != previous:
            lines.insert(0, f"if self.opset >= {opset}:\n    {read}" if lines else read)
        previous = read
    annotation = " | ".join(sorted(annotations, key=lambda name: name == "None"))
    return f"@property\ndef {attribute.name}(self) -> {annotation}:\n{indent(lines)}"
