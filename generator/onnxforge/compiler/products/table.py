"""The table of operators by opset and type, for the docs and for `onnxforge ops`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from onnxforge.core.types import TYPE_GROUPS, Type
from onnxforge.rules.signature import Signature


def abbreviated(types: Iterable[Type]) -> list[str]:
    """Types as a spec would list them, with a group's name in place of its members."""
    left = list(types)
    entries = []
    for containers in dict.fromkeys(kind.containers for kind in left):
        dtypes = [kind.dtype for kind in left if kind.containers == containers]
        names = []
        for group, members in TYPE_GROUPS.items():
            if set(members) <= set(dtypes):
                names.append(group)
                dtypes = [dtype for dtype in dtypes if dtype not in members]
        for name in (*names, *map(str, dtypes)):
            for container in reversed(containers):
                wraps = container in ("seq", "optional")
                name = f"{container}({name})" if wraps else f"map({container}->{name})"
            entries.append(name)
    return entries


def types_by_version(signature: Signature) -> list[tuple[str, str]]:
    """Runs of versions, each with the types that its first input (or output) allows."""
    runs: list[tuple[list[int], set[Type], str]] = []
    for opset in signature.versions:
        version = signature.at(opset)
        allowed = version.allowed((version.inputs or version.outputs)[0])
        before = runs[-1][1] if runs else set()
        if set(allowed) == before:
            runs[-1][0].append(opset)
        elif before and before < set(allowed):
            added = abbreviated(kind for kind in allowed if kind not in before)
            runs.append(([opset], set(allowed), "also " + ", ".join(added)))
        else:
            runs.append(([opset], set(allowed), ", ".join(abbreviated(allowed))))
    return [(", ".join(map(str, opsets)), text) for opsets, _, text in runs]


def operator_table(signatures: Sequence[Signature]) -> str:
    lines = [
        "<!-- Generated from specs/ by `onnxforge generate`. Do not edit. -->",
        "# Operators",
        "",
        "Each row gives the opsets at which an operator changed, and the types of its first input.",
        "A version holds until the next one. `onnxforge ops NAME` shows the whole signature.",
        "[Speed](speed.md#on-a-gpu) explains the routes on CUDA. Strings always stay on the CPU.",
        "",
        "| group | types |",
        "|---|---|",
        *(f"| {group} | {', '.join(members)} |" for group, members in TYPE_GROUPS.items()),
    ]
    for domain in dict.fromkeys(signature.domain for signature in signatures):
        lines += ["", f"## {domain or 'ai.onnx'}", "", "| operator | opsets: types | on CUDA |"]
        lines.append("|---|---|---|")
        for signature in signatures:
            if signature.domain == domain:
                runs = (f"**{opsets}**: {types}" for opsets, types in types_by_version(signature))
                lines.append(f"| {signature.name} | {'; '.join(runs)} | {signature.on_cuda} |")
    return "\n".join([*lines, ""])
