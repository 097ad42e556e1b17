"""A plan, the call that it is made from, and the plans for other sizes of that call."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor

from .agreement import agrees
from .decoding import Stepped
from .graph.calls import Graph, Program, Slot, WrongGuess, leaves, with_slots
from .rooms import Rooms

MAX_PLANS = 256
PROMPT_PLANS = 8
"""After these, a size is planned only when it comes back, since plans seem to serve few sizes."""
MAX_WRONG_GUESSES = 3


@dataclass(eq=False)
class Plan:
    program: Program
    result: Any
    sizes: str
    """Those of the inputs that it serves."""
    rooms: Rooms | None = None
    runs: int = 0

    def __call__(self, inputs: Sequence[Tensor], sizes: tuple[int, ...]) -> Any:
        if self.rooms is None:
            return self._result(inputs)
        return self.rooms.step(self._result, inputs, sizes)

    def _result(self, inputs: Sequence[Tensor]) -> Any:
        results = self.program(inputs)
        self.runs += 1
        if type(self.result) is Slot:
            return results[0]
        results.reverse()
        return with_slots(lambda _: results.pop(), self.result)


@dataclass
class Family:
    """The plans for arguments that differ only in the sizes of their tensors."""

    plans: list[Plan] = field(default_factory=list)
    history: list[tuple[int, ...]] = field(default_factory=list)
    """The sizes at which they were made."""
    unplanned: set[tuple[int, ...]] = field(default_factory=set)
    wrong_guesses: int = 0
    fixed_because: str | None = None
    """Why each new plan serves only one size."""

    def is_worth_a_plan(self, sizes: tuple[int, ...]) -> bool:
        is_prompt = not self.fixed_because and len(self.history) < PROMPT_PLANS
        if is_prompt or sizes in self.unplanned or sizes in self.history:
            return True
        if len(self.unplanned) > 16 * MAX_PLANS:
            self.unplanned.clear()
        self.unplanned.add(sizes)
        return False

    def drop(self, plan: Plan, guess: WrongGuess) -> None:
        """Sizes that were equal by chance may have misled it, so the next plan guesses again."""
        self.plans.remove(plan)
        self.wrong_guesses += 1
        if self.wrong_guesses >= MAX_WRONG_GUESSES:
            self.fixed_because = f"no rule gives the sizes of the result of {guess}"


@dataclass(frozen=True)
class Example:
    """A call that has run in eager mode, and is to be planned."""

    forward: Callable[..., Any]
    inputs: list[Tensor]
    sizes: tuple[int, ...]
    device: torch.device
    result: Any

    def is_matched_by(self, result: Any, *, roughly: bool) -> bool:
        pairs = zip(_in_order(self.result), _in_order(result), strict=True)
        return all(
            agrees(a, b, roughly=roughly) if isinstance(a, Tensor) else repr(a) == repr(b)
            for a, b in pairs
        )


def _in_order(result: Any) -> Iterator[Any]:
    if isinstance(result, Stepped):
        return leaves([result.result, sorted(result.stored.items())])
    return leaves(result)


def is_rough(graph: Graph, device: torch.device) -> bool:
    """Whether roundings to few bits add up. On a GPU, each kernel has its own check."""
    dtypes = {slot.dtype for call in graph.calls for slot in call.outputs}
    has_halves = device.type == "cuda" and bool(dtypes & {torch.float16, torch.bfloat16})
    rounding = ("ops.quantize", "ops.fake_quantize")
    return has_halves or any(call.name.startswith(rounding) for call in graph.calls)


def may_round(graph: Graph) -> bool:
    return any(call.arguments.get("accuracy_level") == 4 for call in graph.calls)
