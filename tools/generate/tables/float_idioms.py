"""Expressions that optimisers match, on the operands for which a careless rewrite is wrong."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from floats.checks import Check, Needs, a_number, check, within
from floats.kinds import BOOL, literal, suffix
from floats.operands import ARITHMETIC, COMPARED, EXTREMES, INTEGRAL, REMAINDERS
from floats.programs import program
from oracles import elementary, ieee
from oracles.formats import DOUBLE, FLOAT, Format, is_negative
from oracles.ieee import Arithmetic
from table import Generated

from tables.maths import ENTRIES
from tables.maths_exact import INTEGRAL_MODES

# By name: code, in which {f} is the suffix of the type {T}, and its result from an Arithmetic.
Idioms = Mapping[str, tuple[str, Callable[..., float | bool]]]

_least = partial(ieee.extreme, greatest=False)
_greatest = partial(ieee.extreme, greatest=True)
_ONE = "±0 ±inf nan -tiny 1+ -max"
_IDENTITIES: Idioms = {
    "plus-zero": ("x + 0.0{f}", lambda a, x: a.add(x, 0.0)),
    "plus-negative-zero": ("x + -0.0{f}", lambda a, x: a.add(x, -0.0)),
    "minus-zero": ("x - 0.0{f}", lambda a, x: a.sub(x, 0.0)),
    "minus-negative-zero": ("x - -0.0{f}", lambda a, x: a.sub(x, -0.0)),
    "from-zero": ("0.0{f} - x", lambda a, x: a.sub(0.0, x)),
    "from-negative-zero": ("-0.0{f} - x", lambda a, x: a.sub(-0.0, x)),
    "minus-itself": ("x - x", lambda a, x: a.sub(x, x)),
    "plus-its-negation": ("-x + x", lambda a, x: a.add(-x, x)),
    "plus-itself": ("x + x", lambda a, x: a.add(x, x)),
    "times-zero": ("x * 0.0{f}", lambda a, x: a.mul(x, 0.0)),
    "times-one": ("x * 1.0{f}", lambda a, x: a.mul(x, 1.0)),
    "times-minus-one": ("x * -1.0{f}", lambda a, x: a.mul(x, -1.0)),
    "by-itself": ("x / x", lambda a, x: a.div(x, x)),
    "by-its-negation": ("-x / x", lambda a, x: a.div(-x, x)),
    "zero-by": ("0.0{f} / x", lambda a, x: a.div(0.0, x)),
    "by-infinity": ("x / INF{F}", lambda a, x: a.div(x, math.inf)),
    "plus-infinity": ("x + INF{F}", lambda a, x: a.add(x, math.inf)),
    "fma-by-zero": ("fma{f}(x, 0.0{f}, 0.0{f})", lambda a, x: a.fma(x, 0.0, 0.0)),
    "fma-plus-zero": ("fma{f}(x, 0.25{f}, 0.0{f})", lambda a, x: a.fma(x, 0.25, 0.0)),
    "root-of-square": ("sqrt{f}(x * x)", lambda a, x: a.sqrt(a.mul(x, x))),
}
_TESTS: Idioms = {
    "equals-itself": ("x == x", lambda a, x: x == x),
    "differs-from-itself": ("x != x", lambda a, x: x != x),
    "at-most-itself": ("x <= x", lambda a, x: x <= x),
    "finite-by-difference": ("x - x == 0", lambda a, x: math.isfinite(x)),
    "finite-by-magnitude": ("fabs{f}(x) < INF{F}", lambda a, x: math.isfinite(x)),
    "not-finite": ("!(fabs{f}(x) < INF{F})", lambda a, x: not math.isfinite(x)),
    "magnitude-not-negative": ("fabs{f}(x) >= 0", lambda a, x: abs(x) >= 0),
    "magnitude-positive": ("fabs{f}(x) > 0", lambda a, x: abs(x) > 0),
    "square-positive": ("x * x > 0", lambda a, x: a.mul(x, x) > 0),
    "successor-greater": ("x + 1 > x", lambda a, x: a.add(x, 1.0) > x),
    "reciprocal-negative": ("1 / x < 0", lambda a, x: a.rcp(x) < 0),
    "root-is-nan": ("isnan(sqrt{f}(x)) != 0", lambda a, x: not x >= 0),
    "sign-of-root": ("signbit(sqrt{f}(x)) != 0", lambda a, x: is_negative(a_number(a.sqrt(x)))),
}
_SIGNS: Idioms = {
    "negate-if-below": ("x < 0 ? -x : x", lambda a, x: -x if x < 0 else x),
    "negate-unless-above": ("x > 0 ? x : -x", lambda a, x: x if x > 0 else -x),
    "keep-if-at-least": ("x >= 0 ? x : -x", lambda a, x: x if x >= 0 else -x),
    "subtract-if-at-most": ("x <= 0 ? 0 - x : x", lambda a, x: abs(x)),
    "negated-magnitude": ("-fabs{f}(x)", lambda a, x: -abs(x)),
    "unit-by-choice": ("x < 0 ? -1.0{f} : 1.0{f}", lambda a, x: -1.0 if x < 0 else 1.0),
    "unit-by-copy": ("copysign{f}(1.0{f}, x)", lambda a, x: ieee.copy_sign(1, x)),
    "copy-negated": ("copysign{f}(2.0{f}, -x)", lambda a, x: ieee.copy_sign(2, -x)),
    "copy-negative-zero": ("copysign{f}(x, -0.0{f})", lambda a, x: -abs(x)),
    "copy-from-sum": ("copysign{f}(1.0{f}, x + 0)", lambda a, x: ieee.copy_sign(1, x + 0)),
    "zero-if-zero": ("x == 0 ? 0.0{f} : x", lambda a, x: x or 0.0),
    "by-its-magnitude": ("x / fabs{f}(x)", lambda a, x: a.div(x, abs(x))),
    "times-truth": ("x * (x > 0)", lambda a, x: a.mul(x, float(x > 0))),
}
_NEGATIONS: Idioms = {
    "negated-difference": ("-(x - y)", lambda a, x, y: -a.sub(x, y)),
    "negated-sum": ("-(x + -y)", lambda a, x, y: -a.add(x, -y)),
    "sum-of-negated": ("-x + y", lambda a, x, y: a.add(-x, y)),
    "product-of-negated": ("-x * -y", lambda a, x, y: a.mul(x, y)),
    "negated-quotient": ("-(x / y)", lambda a, x, y: -a.div(x, y)),
    "negated-fma": ("-fma{f}(x, 1.0{f}, -y)", lambda a, x, y: -a.sub(x, y)),
    "negated-square-fma": ("-fma{f}(x, x, -y)", lambda a, x, y: -a.fma(x, x, -y)),
    "distance": ("x > y ? x - y : y - x", lambda a, x, y: a.sub(x, y) if x > y else a.sub(y, x)),
}
_CHOICES: Idioms = {
    "less": ("x < y ? x : y", lambda a, x, y: x if x < y else y),
    "at-most": ("x <= y ? x : y", lambda a, x, y: x if x <= y else y),
    "greater": ("x > y ? x : y", lambda a, x, y: x if x > y else y),
    "at-least": ("x >= y ? x : y", lambda a, x, y: x if x >= y else y),
    "less-swapped": ("x < y ? y : x", lambda a, x, y: y if x < y else x),
    "greater-swapped": ("x > y ? y : x", lambda a, x, y: y if x > y else x),
    "not-less": ("!(x < y) ? x : y", lambda a, x, y: y if x < y else x),
    "equal": ("x == y ? x : y", lambda a, x, y: x if x == y else y),
    "unequal": ("x != y ? x : y", lambda a, x, y: x if x != y else y),
    "less-or-nan": ("x < y || x != x ? x : y", lambda a, x, y: x if x < y or x != x else y),
    "greater-or-missing": ("x > y || y != y ? x : y", lambda a, x, y: x if x > y or y != y else y),
}
_CLAMPS: Idioms = {
    "above-zero": ("x > 0 ? x : 0", lambda a, x: x if x > 0 else 0.0),
    "at-least-zero": ("x >= 0 ? x : 0", lambda a, x: x if x >= 0 else 0.0),
    "unless-below-zero": ("x < 0 ? 0 : x", lambda a, x: 0.0 if x < 0 else x),
    "unless-above-zero": ("x > 0 ? 0 : x", lambda a, x: 0.0 if x > 0 else x),
    "below-one": ("x < 1 ? x : 1", lambda a, x: x if x < 1 else 1.0),
    "unless-above-one": ("x > 1 ? 1 : x", lambda a, x: 1.0 if x > 1 else x),
    "unit-keeping-nan": ("x < 0 ? 0 : x > 1 ? 1 : x", lambda a, x: 0.0 if x < 0 else min(x, 1.0)),
    "unit-nan-low": ("x > 0 ? (x < 1 ? x : 1) : 0", lambda a, x: ieee.saturated(x)),
    "unit-nan-high": ("x < 1 ? (x > 0 ? x : 0) : 1", lambda a, x: max(0.0, x) if x < 1 else 1.0),
    "fmin-of-fmax": (
        "fmin{f}(fmax{f}(x, 0.0{f}), 1.0{f})",
        lambda a, x: _least(_greatest(x, 0.0), 1.0),
    ),
    "fmax-of-fmin": (
        "fmax{f}(fmin{f}(x, 1.0{f}), 0.0{f})",
        lambda a, x: _greatest(_least(x, 1.0), 0.0),
    ),
    "fmax-with-infinity": ("fmax{f}(x, -INF{F})", lambda a, x: _greatest(x, -math.inf)),
    "fmin-with-nan": ("fmin{f}(x, QNAN{F})", lambda a, x: x),
}
_ENDLESS = Needs(
    "With CUDA 11.0's libdevice, ptxas folds fmodf of the greatest float into an endless loop.",
    cuda="!=11.0",
)


def idioms(
    form: Format, table: Idioms, edge: str, seeded: str = "", *, folds: int = 16
) -> Iterator[Check]:
    count = edge.split()[0].count(",") + 1
    exact = Arithmetic(form)
    f = suffix(form)
    for name, (code, right) in table.items():
        gives = BOOL if isinstance(right(exact, *[1.0] * count), bool) else form
        code = code.format(f=f, F=f.upper(), T=form.cpp)
        takes = [form] * count
        made = check(name, code, takes, gives, partial(right, exact), edge=edge, seeded=seeded)
        yield replace(made, folds=folds)


def _by_constants(form: Format) -> Iterator[Check]:
    exact = Arithmetic(form)
    top = 1 - form.least_exponent
    # The reciprocal of the greatest power of two is subnormal, and that of the least overflows.
    divisors = {each: float(each) for each in ("3", "7", "10", "255", "-5", "0.1", "2", "0.25")}
    divisors |= {"greatest-power": 2.0**top, "least-power": form.number(1)}
    for name, divisor in divisors.items():
        constant = exact.of(divisor)
        yield check(
            f"by/{name}",
            f"x / {literal(form, constant)}",
            [form],
            form,
            partial(exact.div, y=constant),
            edge="-0 5 9 13 3*tiny least+ max",
            seeded="±1..2^10",
        )
    for name, divisor in (("1", 1.0), ("2", 2.0), ("3", 3.0), ("0.1", exact.of(0.1))):
        made = check(
            f"fmod/{name}",
            f"fmod{suffix(form)}(x, {literal(form, divisor)})",
            [form],
            form,
            partial(ieee.remainder, y=divisor, mode="rz"),
            edge="-0 -6 5.5 2^100 -max whole+ inf",
        )
        hangs = form == FLOAT and divisor >= 1
        yield replace(made, needs={"edge/folded": _ENDLESS}) if hangs else made


def _powers(form: Format) -> Iterator[Check]:
    """A power by a constant is often rewritten as a root, a product or a quotient."""
    f = suffix(form)
    power = elementary.function("pow")
    ulps = ENTRIES["pow"].ulps[form == DOUBLE]
    for exponent in (0.5, -0.5, 1.0, -1.0, 2.0, 3.0, 0.0):
        made = check(
            f"pow/{exponent:g}",
            f"pow{f}(x, {exponent}{f})",
            [form],
            form,
            partial(lambda y, x: power(x, y), exponent),
            special="±0 ±inf nan",
            edge="-3 0.1 7 1e10",
        )
        yield replace(within(made, ulps), folds=0)
    for base in (2.0, 10.0, 1.0):
        code = f"pow{f}({base}{f}, x)"
        sets = {"special": "±0 ±inf nan", "edge": "-3 0.1 7 30.5"}
        made = check(f"pow-of/{base:g}", code, [form], form, partial(power, base), **sets)
        yield replace(within(made, ulps), folds=0)


def _builtins(form: Format) -> Iterator[Check]:
    def made(stem: str, right: Callable[..., float | bool], edge: str, seeded: str) -> Check:
        operands = ", ".join("xyz"[: edge.split()[0].count(",") + 1])
        code = f"__builtin_{stem}{'' if stem.startswith('is') else '{f}'}({operands})"
        table = {stem: (code, lambda _, *xs: right(*xs))}
        return next(idioms(form, table, edge, seeded, folds=6))

    exact = Arithmetic(form)
    yield made("fmod", partial(ieee.remainder, mode="rz"), REMAINDERS, "±1..2^70 ±2^-4..2^4")
    yield made("fma", exact.fma, *ARITHMETIC["fma"])
    yield made("sqrt", exact.sqrt, *ARITHMETIC["sqrt"])
    yield made("fmin", _least, EXTREMES, "")
    yield made("fmax", _greatest, EXTREMES, "")
    yield made("fabs", abs, _ONE, "")
    yield made("copysign", ieee.copy_sign, "±1,±0 -0,2 inf,-tiny", "")
    for stem, mode in INTEGRAL_MODES.items():
        yield made(stem, partial(ieee.integral, mode=mode), INTEGRAL, "")
    least = 2.0**form.least_exponent
    yield made("isnormal", lambda x: least <= abs(x) < math.inf, f"least least- {_ONE}", "")
    yield made("isfinite", math.isfinite, _ONE, "")
    yield made("isunordered", lambda x, y: x != x or y != y, COMPARED, "")
    yield made("islessgreater", lambda x, y: x < y or x > y, COMPARED, "")


def cases() -> Iterator[Generated]:
    for form in (FLOAT, DOUBLE):
        pairs = "±0,±0 1,1 1,2 2,1 nan,1 1,nan inf,inf"
        clamps = idioms(form, _CLAMPS, "±0 nan ±inf ±tiny 0.5 1+")
        for name, title, checks in (
            (
                "identities",
                "Identities of the reals are not applied to the zeros, infinities and NaN of {}",
                idioms(form, _IDENTITIES, _ONE),
            ),
            (
                "tautologies",
                "A test that holds for all reals is still computed for {}",
                idioms(form, _TESTS, _ONE),
            ),
            (
                "sign-idioms",
                "Magnitudes and negations of {} keep the sign of zero",
                [*idioms(form, _SIGNS, _ONE), *idioms(form, _NEGATIONS, pairs, folds=6)],
            ),
            (
                "choices",
                "A minimum or a clamp of {} by ?: picks the operand that it names",
                [*idioms(form, _CHOICES, pairs), *clamps],
            ),
            (
                "by-constants",
                "Dividing a {} by a constant is not multiplying by its reciprocal",
                _by_constants(form),
            ),
        ):
            case = f"arithmetic/{form.name}-{name}"
            yield program(case, title.format(form.name), "fp-ieee-arithmetic", checks)
        yield program(
            f"arithmetic/{form.name}-constant-powers",
            f"A power of {form.name} with one constant operand keeps pow's special values",
            "fp-maths-bounds fp-maths-special-values",
            _powers(form),
        )
        yield program(
            f"arithmetic/{form.name}-builtins",
            f"The __builtin_ forms of the exact maths functions are exact for {form.name}",
            "fp-clang-builtins",
            _builtins(form),
            needs=[Needs("Only clang documents these builtins.", family=("clang",))],
            reports=["https://github.com/llvm/llvm-project/pull/213168"],
        )
