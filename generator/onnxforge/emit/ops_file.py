"""`ops.py`: a copy of the kernels that a model calls, and of nothing else."""

from __future__ import annotations

import sys
from collections.abc import Iterable

from onnxforge.lower.kernels import KernelLibrary


def ops_source(names: Iterable[str], library: KernelLibrary) -> str:
    definitions = library.definitions(names).values()
    imports = import_block(d.source for d in definitions if d.is_import)
    header = '"""The operations of this model that torch has no single call for."""'
    code = [definition.source for definition in definitions if not definition.is_import]
    return "\n\n\n".join(["\n\n".join(filter(None, [header, imports])), *code]) + "\n"


def import_block(statements: Iterable[str]) -> str:
    """The imports, merged and grouped: the standard library, and then the rest."""
    plain, members = set(), dict[str, set[str]]()
    for statement in statements:
        if statement.startswith("from "):
            module, _, name = statement.removeprefix("from ").partition(" import ")
            members.setdefault(module, set()).add(name)
        else:
            plain.add(statement)
    lines = sorted(plain, key=str.lower)
    lines += [
        f"from {m} import {', '.join(sorted(members[m], key=_by_kind))}"
        for m in sorted(members, key=str.lower)
    ]
    standard = [line for line in lines if line.split()[1].split(".")[0] in sys.stdlib_module_names]
    groups = (standard, [line for line in lines if line not in standard])
    return "\n\n".join("\n".join(group) for group in groups if group)


def _by_kind(name: str) -> tuple[bool, bool, str]:
    """Constants, classes and then functions, as isort has them."""
    return not (name.isupper() and len(name) > 1), not name[0].isupper(), name.lower()
