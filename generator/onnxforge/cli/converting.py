"""`onnxforge convert`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from onnxforge.cli.options import Model, Shapes, Specs, Variant
from onnxforge.cli.terminal import cleaning_up_on_sigterm, collected_notes, say, working
from onnxforge.core.garbage import without_collections


def convert(
    model: Model,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="DIR", help="The folder to write.")],
    force: Annotated[
        bool, typer.Option("--force", help="Replace an earlier conversion, keeping edited files.")
    ] = False,
    specs: Specs = None,
    dynamic_batch: Annotated[
        bool, typer.Option("--dynamic-batch", help="Free a batch size that is fixed at 1.")
    ] = False,
    input: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Start at this inner tensor.")
    ] = None,
    output: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="End at this inner tensor.")
    ] = None,
    shapes: Shapes = None,
    dequantize: Annotated[
        bool, typer.Option("--dequantize", help="Make a quantized model a trainable float one.")
    ] = False,
    variant: Variant = None,
) -> None:
    """Write a model as a standalone PyTorch package.

    A folder or hf://OWNER/REPO is a whole model: its encoder and decoder, with their tokenizer.
    """
    with (
        without_collections(),
        cleaning_up_on_sigterm(),
        collected_notes(),
        working(f"Converting {model}"),
    ):
        from onnxforge import api

        api.convert(
            model,
            out,
            force=force,
            specs=specs,
            dynamic_batch=dynamic_batch,
            dequantize=dequantize,
            input=input or (),
            output=output or (),
            shape=shapes or (),
            variant=variant,
        )
    sources = [out / name for name in ("encoder.py", "decoder.py") if (out / name).exists()]
    counts = {file: len(file.read_bytes().splitlines()) for file in sources or [out / "model.py"]}
    written = ", ".join(f"{file} ({count} lines)" for file, count in counts.items())
    megabytes = (out / "weights.safetensors").stat().st_size / 1e6
    say(f"Wrote {written} and {megabytes:.1f} MB of weights.")
