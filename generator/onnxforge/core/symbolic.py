"""Numbers that are known only when the model runs: sizes, and what is computed from them.

A `Symbolic` holds two things. Its *form* is a polynomial over atoms, and proves facts such as
`batch * length == length * batch`. Its *recipe* says how the emitted source computes it from real
tensors. Sizes that shape rules infer have no recipe, so inference never supplies a run-time value.

A comparison gives the answer when it is provable, and raises `Unknown` otherwise.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

from onnxforge.core.code import Code

MAX_TERMS = 16
"""A longer polynomial becomes one opaque atom, so that a chain of products cannot blow up."""


class Unknown(Exception):
    """The answer depends on the inputs. A rule that meets this does not apply."""


@dataclass(eq=False)
class Atom:
    """An indivisible unknown. `label` is the name that the model gives to it, if any."""

    minimum: int | None = None
    label: str | None = None
    members: frozenset[Form] = frozenset()
    """For a broadcast size, the forms of the sizes that were broadcast."""
    replaces_zero: tuple[Form, Dim] | None = None
    """For `size or other`, the form of that size, and the other."""
    count: Form | None = None
    """For the size of `table[:count]` or `arange(count)`, that count. See `counted_size`."""
    quotient: tuple[Form, int] | None = None
    """For `dividend // divisor`, the form of the first, and the second."""
    dividend: Form | None = None
    """For a quotient by a size that varies, the form of what is divided."""


Monomial = frozenset[tuple[Atom, int]]
Form = frozenset[tuple[Monomial, int]]
_ONE: Monomial = frozenset()
_derived_atoms: WeakValueDictionary[Hashable, Atom] = WeakValueDictionary()


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Symbolic:
    form: Form
    minimum: int | None = None
    recipe: Code | None = None

    @property
    def atom(self) -> Atom | None:
        """The atom that this is, if it is nothing more."""
        match [(list(monomial), factor) for monomial, factor in self.form]:
            case [([(atom, 1)], 1)]:
                return atom
        return None

    @property
    def label(self) -> str | None:
        return atom.label if (atom := self.atom) else None

    @property
    def largest_coefficient(self) -> int:
        return max(abs(factor) for _, factor in self.form)

    def as_size(self, recipe: Code | None = None) -> Symbolic:
        """The same number as a tensor's size, which is never negative."""
        return Symbolic(self.form, max(self.minimum or 0, 0), recipe)

    def __add__(self, other: Dim) -> Dim:
        return _add(self, other)

    def __radd__(self, other: int) -> Dim:
        return _add(other, self)

    def __sub__(self, other: Dim) -> Dim:
        return _subtract(self, other)

    def __rsub__(self, other: int) -> Dim:
        return _subtract(other, self)

    def __neg__(self) -> Dim:
        return _build(_terms(self, -1), None, _recipe("-_0", self))

    def __mul__(self, other: Dim) -> Dim:
        return _multiply(self, other)

    def __rmul__(self, other: int) -> Dim:
        return _multiply(other, self)

    def __floordiv__(self, other: Dim) -> Dim:
        return _floor_divide(self, other)

    def __rfloordiv__(self, other: int) -> Dim:
        return _floor_divide(other, self)

    def __mod__(self, other: Dim) -> Dim:
        if isinstance(other, int) and other and _exact_quotient(self, other) is not None:
            return 0
        return derive("_0 % _1", self, other, minimum=0 if at_least(other, 0) else None)

    def __rmod__(self, other: int) -> Dim:
        return derive("_0 % _1", other, self, minimum=0 if at_least(self, 0) else None)

    def __lt__(self, other: Dim) -> bool:
        return _is_less(self, other)

    def __gt__(self, other: Dim) -> bool:
        return _is_less(other, self)

    def __le__(self, other: Dim) -> bool:
        return not _is_less(other, self)

    def __ge__(self, other: Dim) -> bool:
        return not _is_less(self, other)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, float):
            raise Unknown
        if not isinstance(other, int | Symbolic):
            return False
        if same(self, other):
            return True
        if _exceeds(self, other, 1) or _exceeds(other, self, 1):
            return False
        raise Unknown

    def __hash__(self) -> int:
        # A set would take "not provably equal" for "different".
        raise Unknown

    def __bool__(self) -> bool:
        return self != 0

    def __index__(self) -> int:
        raise Unknown

    def __float__(self) -> float:
        raise Unknown

    def __repr__(self) -> str:
        return self.label or "?"


Dim = int | Symbolic
Shape = tuple[Dim, ...]


def unknown_size(label: str | None = None, minimum: int = 0) -> Symbolic:
    """A size that equals no other, as far as anyone can prove."""
    return _from_atom(Atom(minimum, label), None)


def key_of(number: Any) -> Hashable:
    """A hashable that is equal for numbers that are provably equal."""
    return number.form if isinstance(number, Symbolic) else repr(number)


def same(left: Any, right: Any) -> bool:
    """Whether two numbers, or two shapes, are provably equal."""
    if isinstance(left, tuple | list) and isinstance(right, tuple | list):
        return len(left) == len(right) and all(map(same, left, right))
    if isinstance(left, Symbolic) or isinstance(right, Symbolic):
        return key_of(left) == key_of(right)
    return bool(left == right)


def at_least(number: Dim, bound: int) -> bool:
    """Whether `number >= bound` is provable."""
    minimum = _minimum(number)
    return minimum is not None and minimum >= bound


def is_multiple(number: Dim, factor: Symbolic) -> bool:
    return isinstance(number, Symbolic) and _exact_quotient(number, factor) is not None


def derive(
    template: str, *operands: Any, minimum: int | None = None, label: str | None = None
) -> Symbolic:
    """The result of a pure Python expression that the algebra does not see through."""
    key = (template, *map(key_of, operands))
    atom = _derived_atoms.setdefault(key, Atom(minimum, label))
    return _from_atom(atom, _recipe(template, *operands))


def size_or(size: Symbolic, other: Dim) -> Symbolic:
    """`size or other`."""
    result = derive("_0 or _1", size, other, minimum=int(at_least(other, 1)))
    if atom := result.atom:
        atom.replaces_zero = size.form, other
    return result


def counted_size(count: Symbolic, limit: Dim | None = None) -> Symbolic:
    """The size of `arange(count)`, or of `table[:count]` if that has `limit` rows, at least two.

    Where it differs from the count, the two cannot be broadcast. So that gives the count.
    """
    minimum = int(at_least(count, 1))
    result = derive("size up to a count", count, limit, minimum=minimum, label=count.label)
    if atom := result.atom:
        atom.count = count.form
    return result


def is_zero_with(size: Dim, other: Symbolic) -> bool:
    """Whether a size is provably 0 whenever the other one is."""
    if not isinstance(size, Symbolic):
        return size == 0
    return _is_zero_with(size.form, other.form)


def _is_zero_with(form: Form, other: Form) -> bool:
    if form == other:
        return True
    if len(other) > 1:
        return False
    ((factors, _),) = other
    return all(
        _vanishes(form, atom)
        or (atom.members and all(_is_zero_with(form, m) for m in atom.members))
        for atom, _ in factors
        if (atom.minimum or 0) < 1
    )


def _vanishes(form: Form, zero: Atom) -> bool:
    """Whether each term has a factor that is 0 if that atom is."""

    def follows(atom: Atom) -> bool:
        origin = atom.count or atom.dividend
        sources = [origin] if origin else atom.members
        return atom is zero or any(_vanishes(source, zero) for source in sources)

    return all(any(follows(atom) for atom, _ in monomial) for monomial, _ in form)


def _is_counted(size: Dim, count: Dim) -> bool:
    atom = size.atom if isinstance(size, Symbolic) else None
    return atom is not None and atom.count == key_of(count)


def broadcast_size(left: Dim, right: Dim) -> Dim:
    if same(left, right) or same(right, 1) or _is_counted(right, left):
        return left
    if same(left, 1) or _is_counted(left, right):
        return right
    if isinstance(left, int) and isinstance(right, int):
        raise ValueError(f"the sizes {left} and {right} cannot be broadcast")
    if isinstance(left, int) or isinstance(right, int):
        return left if isinstance(left, int) else right
    # Keyed by the set of sizes, the result stays the same however often they meet again.
    members = _broadcast_members(left) | _broadcast_members(right)
    label = left.label if left.label == right.label else None
    minimum = int(at_least(left, 1) and at_least(right, 1))
    return _from_atom(_derived_atoms.setdefault(members, Atom(minimum, label, members)), None)


def _broadcast_members(size: Symbolic) -> frozenset[Form]:
    atom = size.atom
    return atom.members if atom and 0 < len(atom.members) < MAX_TERMS else frozenset([size.form])


def _from_atom(atom: Atom, recipe: Code | None) -> Symbolic:
    return Symbolic(frozenset([(frozenset([(atom, 1)]), 1)]), atom.minimum, recipe)


def _recipe(template: str, *operands: Any) -> Code | None:
    if any(isinstance(operand, Symbolic) and operand.recipe is None for operand in operands):
        return None
    return Code(template, *operands)


def _minimum(number: Dim) -> int | None:
    return number.minimum if isinstance(number, Symbolic) else number


def _terms(number: Dim, sign: int = 1) -> dict[Monomial, int]:
    if isinstance(number, Symbolic):
        return {monomial: sign * factor for monomial, factor in number.form}
    if isinstance(number, float):
        raise Unknown
    return {_ONE: sign * int(number)}


def _sum(left: Dim, right: Dim, sign: int) -> dict[Monomial, int]:
    terms = _terms(left)
    for monomial, factor in _terms(right, sign).items():
        terms[monomial] = terms.get(monomial, 0) + factor
    return terms


def _build(terms: dict[Monomial, int], minimum: int | None, recipe: Code | None) -> Dim:
    form = frozenset(term for term in terms.items() if term[1])
    unknowns = [(monomial, factor) for monomial, factor in form if monomial]
    constant = terms.get(_ONE, 0)
    if not unknowns:
        return constant
    if all(factor > 0 and _is_nonnegative(monomial) for monomial, factor in unknowns):
        least = constant + sum(factor * _least(monomial) for monomial, factor in unknowns)
        minimum = least if minimum is None else max(minimum, least)
    if len(form) > MAX_TERMS or any(len(monomial) > MAX_TERMS for monomial, _ in form):
        return _from_atom(Atom(minimum), recipe)
    return Symbolic(form, minimum, recipe)


def _is_nonnegative(monomial: Monomial) -> bool:
    return all(atom.minimum is not None and atom.minimum >= 0 for atom, _ in monomial)


def _least(monomial: Monomial) -> int:
    return math.prod((atom.minimum or 0) ** power for atom, power in monomial)


def _add(left: Dim, right: Dim) -> Dim:
    if same(left, 0) or same(right, 0):
        return right if same(left, 0) else left
    if isinstance(right, int) and right < 0:
        return _subtract(left, -right)
    if isinstance(left, int) and left < 0:
        return _subtract(right, -left)
    low, other = _minimum(left), _minimum(right)
    minimum = None if low is None or other is None else low + other
    return _build(_sum(left, right, 1), minimum, _sum_recipe(left, right))


def _sum_recipe(left: Dim, right: Dim) -> Code | None:
    """`64 + -1 * n` is written as `64 - n`."""
    inner = right.recipe if isinstance(right, Symbolic) else None
    if inner and inner.template == "_0 * _1":
        for factor, other in (inner.arguments, inner.arguments[::-1]):
            if isinstance(factor, int) and factor == -1:
                return _recipe("_0 - _1", left, other)
    return _recipe("_0 + _1", left, right)


def _subtract(left: Dim, right: Dim) -> Dim:
    if same(right, 0):
        return left
    low = _minimum(left)
    minimum = low - right if low is not None and isinstance(right, int) else None
    return _build(_sum(left, right, -1), minimum, _recipe("_0 - _1", left, right))


def _multiply(left: Dim, right: Dim) -> Dim:
    if same(left, 1) or same(right, 1):
        return right if same(left, 1) else left
    terms: dict[Monomial, int] = {}
    for first, first_factor in _terms(left).items():
        for second, second_factor in _terms(right).items():
            monomial = frozenset((Counter(dict(first)) + Counter(dict(second))).items())
            terms[monomial] = terms.get(monomial, 0) + first_factor * second_factor
    minimum = None
    if at_least(left, 0) and at_least(right, 0):
        minimum = int(at_least(left, 1) and at_least(right, 1))
    return _build(terms, minimum, _product_recipe(left, right))


def _product_recipe(left: Dim, right: Dim) -> Code | None:
    """`n * 24 * 4` is written as `n * 96`."""
    inner = left.recipe if isinstance(left, Symbolic) and isinstance(right, int) else None
    if inner and inner.template == "_0 * _1" and isinstance(inner.arguments[1], int):
        return Code("_0 * _1", inner.arguments[0], inner.arguments[1] * right)
    return _recipe("_0 * _1", left, right)


def _exact_quotient(dividend: Dim, divisor: Dim) -> dict[Monomial, int] | None:
    if same(dividend, divisor):
        return {_ONE: 1}
    (powers, factor), *rest = _terms(divisor).items()
    if rest:
        return None
    quotient = {}
    for monomial, coefficient in _terms(dividend).items():
        have, need = Counter(dict(monomial)), Counter(dict(powers))
        if coefficient % factor or not need <= have:
            return None
        quotient[frozenset((have - need).items())] = coefficient // factor
    return quotient


def _floor_divide(left: Dim, right: Dim) -> Dim:
    if same(right, 1):
        return left
    minimum = 0 if at_least(left, 0) and at_least(right, 0) else None
    if (quotient := _exact_quotient(left, right)) is not None:
        least = 1 if at_least(left, 1) and at_least(right, 1) else minimum
        return _build(quotient, least, _recipe("_0 // _1", left, right))
    if isinstance(left, Symbolic) and isinstance(right, int) and right > 0:
        return _build(_floor_terms(left, right), minimum, _recipe("_0 // _1", left, right))
    result = derive("_0 // _1", left, right, minimum=minimum)
    if isinstance(left, Symbolic) and (atom := result.atom):
        atom.dividend = left.form
    return result


def _floor_terms(dividend: Symbolic, divisor: int) -> dict[Monomial, int]:
    """One form for a quotient, however it was spelled: `(n // 5 - 2) // 2` is `n // 10 - 1`."""
    terms = _terms(dividend)
    whole, remainder = divmod(terms.pop(_ONE, 0), divisor)
    variable = _build(terms, None, None)
    assert isinstance(variable, Symbolic)
    if (atom := variable.atom) and atom.quotient:
        form, inner_divisor = atom.quotient
        rest = _build(_sum(Symbolic(form), remainder * inner_divisor, 1), None, None)
        assert isinstance(rest, Symbolic)
        result = _floor_terms(rest, inner_divisor * divisor)
        return result | {_ONE: result.get(_ONE, 0) + whole}
    rest = variable + remainder
    assert isinstance(rest, Symbolic)
    key = ("floor", rest.form, divisor)
    minimum = 0 if at_least(rest, 0) else None
    atom = _derived_atoms.setdefault(key, Atom(minimum, quotient=(rest.form, divisor)))
    return {frozenset([(atom, 1)]): 1, _ONE: whole}


def _exceeds(left: Dim, right: Dim, margin: int) -> bool:
    """Whether `left >= right + margin` is provable."""
    return at_least(_subtract(left, right), margin)


def _is_less(left: Dim, right: Dim) -> bool:
    if _exceeds(right, left, 1):
        return True
    if _exceeds(left, right, 0):
        return False
    raise Unknown


def named_alike(a: object, b: object) -> bool:
    """Whether the file gives two sizes one name, which does not prove them equal."""
    label = getattr(a, "label", None)
    return bool(label) and label == getattr(b, "label", None)
