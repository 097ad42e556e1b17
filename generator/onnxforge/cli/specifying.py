"""`onnxforge generate`, `new-op` and `ops`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from onnxforge.cli.options import Specs
from onnxforge.cli.terminal import say, show_table, working
from onnxforge.core.errors import OnnxForgeError, suggestion
from onnxforge.core.kinds import qualified_name

if TYPE_CHECKING:
    from onnxforge.rules.signature import Signature


def generate(
    check: Annotated[bool, typer.Option("--check", help="Only fail if it is stale.")] = False,
) -> None:
    """Compile specs/ into generated/, in a checkout or else in the installed package."""
    from onnxforge.compiler import generate as compiler

    with working("Compiling the specs"):
        if checkout := compiler.find_checkout(Path.cwd()):
            stale = compiler.generate(checkout, check=check)
        else:
            stale = compiler.generate_installed(check=check)
    if not stale:
        say("generated/ is current.")
    elif check:
        listing = "".join(f"\n  {path}" for path in stale[:20])
        say(f"{len(stale)} generated files are stale; run `onnxforge generate`:{listing}")
        raise typer.Exit(1)
    else:
        say(f"Updated {len(stale)} generated files.")


def new_op(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The operator's name.")],
    domain: Annotated[str, typer.Option(metavar="D", help="Its domain.")] = "",
    specs: Annotated[Path, typer.Option(metavar="DIR", help="Where to write.")] = Path("specs"),
    model: Annotated[
        str | None,
        typer.Option("--from", metavar="MODEL", help="Read the signature from this model's nodes."),
    ] = None,
) -> None:
    """Start the spec of an operator."""
    from onnxforge.compiler.scaffold import write_new_spec

    usage = None
    if model is not None:
        from onnxforge.authoring.usage import usage_in

        domain, usage = usage_in(model, name, domain)
    file = write_new_spec(name, domain, specs, usage)
    say(f"Wrote {file}. Fill in its rules, and then check them:")
    say(f"  onnxforge fuzz --op {name} --specs {specs}")


def ops(
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="One operator.")] = None,
    specs: Specs = None,
) -> None:
    """List the supported operators by opset and type, with their routes on CUDA."""
    from onnxforge.compiler.products.table import types_by_version
    from onnxforge.frontend.registry import load_registry

    registry = load_registry(specs)
    if name is None:
        rows = [
            (qualified_name(*key), *run, registry.signature(key).on_cuda)
            if index == 0
            else ("", *run, "")
            for key in registry.operators
            for index, run in enumerate(types_by_version(registry.signature(key)))
        ]
        show_table(["operator", "opsets", "types of the first input", "on CUDA"], rows)
        return
    keys = [key for key in registry.operators if name in (key[1], qualified_name(*key))]
    if not keys:
        hint = suggestion(name, [key[1] for key in registry.operators])
        raise OnnxForgeError(f"there is no operator {name!r}{hint}")
    from onnxforge.authoring.examples import example_source, spec_file

    for key in keys:
        say(qualified_name(*key), "bold")
        say(f"spec: {spec_file(registry, key, specs)}")
        say(f"on CUDA: {registry.signature(key).on_cuda}")
        show_table(["opset", "", "name", "type"], _signature_rows(registry.signature(key)))
        if example := example_source(registry, key):
            say("An example converts to:", "bold")
            say(example)


def _signature_rows(signature: Signature) -> list[tuple[object, ...]]:
    from onnxforge.compiler.products.table import abbreviated
    from onnxforge.rules.signature import at_opset

    rows: list[tuple[object, ...]] = []
    for opset in signature.versions:
        version = signature.at(opset)
        entries = [
            (
                kind,
                p.name + "?" * version.is_optional(p),
                ", ".join(abbreviated(version.allowed(p))),
            )
            for kind, parameters in (("input", version.inputs), ("output", version.outputs))
            for p in parameters
        ]
        for attribute in version.attributes.values():
            default = at_opset(attribute.default, opset)
            ending = "" if default is None else f" = {default!r}"
            entries.append(("attribute", attribute.name, at_opset(attribute.type, opset) + ending))
        rows += [(opset if index == 0 else "", *entry) for index, entry in enumerate(entries)]
    return rows
