"""The command line. Commands import what they need, so that `--help` answers at once."""

from __future__ import annotations

import atexit
import gc
from typing import Annotated

import typer

from onnxforge.cli import (
    benchmarking,
    checking,
    converting,
    exporting,
    fuzzing,
    inspecting,
    running,
    specifying,
)
from onnxforge.cli.terminal import complain
from onnxforge.core.blame import blaming_user_specs
from onnxforge.core.errors import OnnxForgeError

app = typer.Typer(
    help="Turn an ONNX model into readable, trainable, standalone PyTorch source.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for _command in (
    converting.convert,
    checking.verify,
    running.run,
    exporting.export,
    inspecting.inspect,
    inspecting.report,
    inspecting.diff,
    benchmarking.bench,
    fuzzing.fuzz,
    specifying.ops,
    specifying.new_op,
    specifying.generate,
):
    app.command()(_command)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"onnxforge {version('onnxforge')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Options that come before any command."""


def main() -> None:
    atexit.register(gc.freeze)  # Python would search all objects for garbage as it ends.
    try:
        with blaming_user_specs():
            app(prog_name="onnxforge")
    except OnnxForgeError as error:
        complain(str(error))
        raise SystemExit(2) from None
