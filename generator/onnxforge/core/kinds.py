"""The hand-written half of `NodeKind`."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import Self

OperatorKey = tuple[str, str]
"""A domain and an operator's name."""

OWN_DOMAIN = "onnxforge"
"""The domain of the operators that rewrites produce."""

SEARCHES = frozenset(
    ("com.microsoft", name)
    for name in ("BeamSearch", "GreedySearch", "Sampling", "WhisperBeamSearch")
)
"""They have no spec. `convert` makes a whole model of the graphs inside one."""


def canonical_domain(domain: str) -> str:
    return "" if domain == "ai.onnx" else domain


def qualified_name(domain: str, name: str) -> str:
    return f"{domain}.{name}" if domain else name


@dataclass(frozen=True)
class Custom:
    """An operator that no built-in spec describes."""

    name: str
    domain: str = ""

    @property
    def op_type(self) -> str:
        return self.name

    @property
    def is_supported(self) -> bool:
        return False


class OperatorEnum(Enum):
    @classmethod
    def from_op_type(cls, name: str, domain: str = "") -> Self | Custom:
        domain = canonical_domain(domain)
        try:
            return cls((domain, name))
        except ValueError:
            return Custom(name, domain)

    @property
    def domain(self) -> str:
        return self.value[0]

    @property
    def op_type(self) -> str:
        return self.value[1]

    @property
    def is_supported(self) -> bool:
        return True
