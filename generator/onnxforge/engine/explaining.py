"""What `optimize` has done with each module so far, and why."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from torch import nn

from .planning import REASON, planner_of
from .plans import Plan


@dataclass(frozen=True)
class PlanReport:
    sizes: str
    backend: str
    runs: int
    native: Mapping[str, int]
    """How many steps of each kind run in the engine's own code."""
    by_torch: Mapping[str, int]

    def lines(self) -> Iterator[str]:
        yield f"  for {self.sizes or 'no tensors'}, as {self.backend}: {_calls(self.runs)}"
        for title, counts in (("native", self.native), ("by torch", self.by_torch)):
            if counts:
                yield f"    {title}: " + ", ".join(f"{n} {name}" for name, n in counts.items())


@dataclass(frozen=True)
class ModuleReport:
    kind: str
    obstacle: str | None = None
    """Why its `forward` runs as it is. The modules that it calls are then planned instead."""
    plans: tuple[PlanReport, ...] = ()
    eager_calls: Mapping[str, int] = field(default_factory=dict)
    """How many calls no plan served, for each reason."""
    without_compiler: str | None = None
    fixed_because: str | None = None
    """Why each of its plans serves only one size."""

    def lines(self, name: str) -> Iterator[str]:
        if self.obstacle:
            yield f"{name} ({self.kind}) runs as it is: {self.obstacle}"
            return
        yield f"{name} ({self.kind}) {'is planned' if self.plans else 'has no plan yet'}"
        for plan in self.plans:
            yield from plan.lines()
        if self.without_compiler:
            yield f"  without native layers: {self.without_compiler}"
        if self.fixed_because:
            yield f"  one plan for each size: {self.fixed_because}"
        for reason, count in self.eager_calls.items():
            yield f"  eager in {_calls(count)}: {reason}"


@dataclass(frozen=True, repr=False)
class Explanation:
    """It prints as a report."""

    modules: Mapping[str, ModuleReport]
    """By the names of `named_modules`. One that is part of another's plan is left out."""

    @property
    def plans(self) -> list[PlanReport]:
        return [plan for module in self.modules.values() for plan in module.plans]

    def __repr__(self) -> str:
        lines = [x for name, each in self.modules.items() for x in each.lines(name or "model")]
        return "\n".join(lines) or "The model is not optimized."


def explain(model: nn.Module) -> Explanation:
    """Which modules are planned, what runs natively, and why the rest does not.

    Plans are made by calls, so run the model first.
    """
    reports = {}
    for name, module in model.named_modules():
        kind = type(module).__name__
        if planner := planner_of(module):
            families = planner.families.values()
            reports[name] = ModuleReport(
                kind,
                plans=tuple(_report(plan) for family in families for plan in family.plans),
                eager_calls=dict(planner.eager_calls),
                without_compiler=planner.backends.without_compiler,
                fixed_because=next((x.fixed_because for x in families if x.fixed_because), None),
            )
        elif REASON in vars(module):
            reports[name] = ModuleReport(kind, vars(module)[REASON])
    return Explanation(reports)


def _report(plan: Plan) -> PlanReport:
    program = plan.program
    counts = dict(program.native.most_common()), dict(program.by_torch.most_common())
    return PlanReport(plan.sizes, program.backend, plan.runs, *counts)


def _calls(count: int) -> str:
    return f"{count} call" + "s" * (count != 1)
