from onnxforge.cli.options import Inputs, Model, Specs


def verify(model: Model, inputs: Inputs = None, specs: Specs = None, strict: bool = False) -> None:
    """Replay a fuzz case."""
    from onnxforge.frontend.archives import load_inputs
    from onnxforge.frontend.reader import read_model
    from onnxforge.frontend.registry import load_registry
    from onnxforge.frontend.source import open_model
    from onnxforge.fuzz.cases import Case
    from onnxforge.fuzz.properties import Checker

    file = open_model(model)
    Checker(load_registry(specs)).check(
        Case(file.proto, [load_inputs(inputs, read_model(file).graph.inputs)])
    )


def diff() -> None: ...
def bench() -> None: ...
