"""Each family of types, crossed with each way of passing a value."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from calling_convention.families import FAMILIES, Family
from calling_convention.kinds import Kind
from table import Generated, render


class Way(NamedTuple):
    # In both texts {row} is the row's name, {T} the type, and {A} and {B} its two values.
    statement: str
    # What the row holds: A and B stand for the cells of the two values.
    cells: str
    definition: str = ""


def _launch(function: str, cells: str) -> Way:
    return Way(f'{function}<{{T}}>("{{row}}");', cells)


def _run(kernel: str, cells: str, threads: int = 1) -> Way:
    more = f", {threads}" if threads > 1 else ""
    return Way(f'run("{{row}}", {kernel}<{{T}}>{more});', cells)


_AS_PARAMETER = {
    "layout": _launch("layout", "1 1 1"),
    "between": _launch("between", "-3 A 200 B -5"),
    "grid-constant": _launch("grid_constant", "-3 A 0"),
    "modified": _launch("modified", "A B"),
    "chosen": _launch("chosen", "B A B"),
    "stored": _launch("stored", "A"),
    "indexed": _launch("indexed", "B A"),
    "forwarded": _launch("forwarded", "-3 B -5"),
}
_IN_CALLS = {
    "argument": _run("argument", "-3 A 200 B -5"),
    "result": _run("result", "A B", 2),
    "constants": _run("constants", "B A"),
    "pointer": _run("pointer", "B A", 2),
    "virtual": _run("virtual_call", "-3 A B"),
    "recursive": _run("recursive", "A A B"),
    "own-copy": _run("own_copy", "B 0 A 0"),
    "relayed": _run("relayed", "B A", 2),
}
_IN_MEMORY = {
    "device": Way(
        'run("{row}", read_global{T}, 2);',
        "A B",
        "__device__ {T} global{T}[] = {{{A}, {B}}};\n__global__ void read_global{T}(Cell* out)"
        " {{ show(global{T}[threadIdx.x], own_cells<{T}>(out)); }}",
    ),
    "constant": Way(
        'run("{row}", read_constant{T});',
        "-3 B -5",
        "__constant__ Framed<{T}> constant{T} = {{-3, Sample<{T}>::second(), -5}};\n"
        "__global__ void read_constant{T}(Cell* out) {{ show(constant{T}, out); }}",
    ),
    "local-table": _run("local_table", "B A", 2),
    "static-local": _launch("static_local", "A B"),
    "shared": _run("through_shared", "-3 B -5 -3 A -5", 2),
    "local": _run("through_local", "-3 B -5"),
}
_READ_BY_HOST = {
    "host": Way(
        'read_by_host("{row}", symbol{T});',
        "A B",
        "__device__ {T} symbol{T}[] = {{Sample<{T}>::first(), Sample<{T}>::second()}};",
    )
}
_ACROSS_UNITS = {
    "call": _run("far_call", "-3 A -5 B"),
    "pointer": _run("far_pointer", "-3 B -5 A"),
}
_LINKED = {
    "scalars": ("Scalars", "narrow-scalars wide-scalars halves member-pointers"),
    "structs": ("Plain structs", "small-structs padded-structs odd-arrays cuda-vectors"),
    "layouts": ("Packed, aligned and large structs", "packed-structs over-aligned large-structs"),
    "overlaps": ("Overlapping members", "empty-classes overlapping-members unions bit-fields"),
    "gnu-vectors": ("GNU vectors", "short-gnu-vectors long-gnu-vectors"),
}
# Known defects leave stale bytes in these types in these cases, so their rows use steady.h.
_UNSTEADY = {
    "packed-structs-as-parameters": ["packed-aligned"],
    "packed-structs-in-calls": ["packed-aligned"],
    "layouts-across-units": ["packed-aligned"],
    "unions-as-parameters": ["bytes-over-padding"],
    "unions-in-calls": ["bytes-over-padding"],
    "unions-in-memory": ["bytes-over-padding"],
    "overlaps-across-units": ["bytes-over-padding"],
    "overlapping-members-as-parameters": ["empty-last", "nested-alike", "in-nested-padding"],
    "overlapping-members-in-calls": ["in-nested-padding"],
    "overlapping-members-in-memory": ["nested-alike"],
}
_CLANG = {"family": "clang", "because": "Only clang documents these types for device code."}
_GRID_CONSTANT = {"arch": ">=70", "because": "__grid_constant__ needs compute capability 7.0."}


def _cells(way: Way, kind: Kind) -> str:
    values = {"A": kind.first.cells, "B": kind.second.cells}
    return " ".join(str(cell) for word in way.cells.split() for cell in values.get(word, [word]))


def _case(
    name: str,
    title: str,
    rules: Sequence[str],
    families: Sequence[Family],
    ways: Mapping[str, Way],
    header: str,
    stack: int = 0,
    **keys: Any,
) -> Generated:
    rows, statements, definitions = {}, [], []
    for kind in (kind for family in families for kind in family.kinds):
        for way_name, way in ways.items():
            row = f"{kind.name}/{way_name}"
            words = {"row": row, "T": kind.type, "A": kind.first.text, "B": kind.second.text}
            rows[row] = _cells(way, kind)
            is_unsteady = kind.name in _UNSTEADY.get(name, [])
            hiding = f'hide_unless("{rows[row]}");\n' if is_unsteady else ""
            statements.append((row, hiding + way.statement.format_map(words)))
            definitions += [(row, way.definition.format_map(words))] if way.definition else []
    requires = [*keys.pop("requires", []), *([_CLANG] if families[0].is_clang_only else [])]
    # Packing is a host compiler's extension, which the guide does not promise in device code.
    packed = [kind.name for family in families for kind in family.kinds if "packed" in kind.name]
    spec = {
        "title": title,
        "rule": [*rules, *dict.fromkeys(family.rule for family in families)],
        "std": max(family.std for family in families),
        "mode": "optimized",
        **keys,
        **({"requires": requires} if requires else {}),
        "run": {**({"optional": packed} if packed else {}), "rows": rows},
    }
    source = render(
        "calling_convention_case.cu.j2",
        header=header,
        has_unsteady_rows=name in _UNSTEADY,
        families=families,
        definitions=definitions,
        statements=statements,
        stack=stack,
    )
    others = {f"{f.name}.h": render("calling_convention_types.h.j2", family=f) for f in families}
    others["cells.h"] = render("calling_convention_cells.h.j2")
    return Generated(f"calling-convention/{name}", spec, source, others)


def _of_family(family: Family) -> Iterator[Generated]:
    if family.is_portable:
        yield _case(
            f"{family.name}-as-parameters",
            f"{family.noun} reach a kernel whole, however it uses the parameter",
            ["kern-parameter-values", "abi-host-and-device"],
            [family],
            _AS_PARAMETER,
            "as-parameter.h",
            requires=[_GRID_CONSTANT],
        )
    yield _case(
        f"{family.name}-in-calls",
        f"{family.noun} pass into and out of direct, indirect, virtual and recursive calls",
        ["abi-calls"],
        [family],
        _IN_CALLS,
        "in-calls.h",
        family.stack,
    )
    if family.is_literal:
        yield _case(
            f"{family.name}-in-memory",
            f"{family.noun} keep their initial and their assigned values in each memory space",
            ["init-static-value"],
            [family],
            _IN_MEMORY | (_READ_BY_HOST if family.is_portable else {}),
            "in-memory.h",
        )


def _linked(group: str, noun: str, families: Sequence[Family]) -> Generated:
    name = f"{group}-across-units"
    case = _case(
        name,
        f"{noun} pass into and out of a function in another file",
        ["abi-calls", "link-extern-rdc"],
        families,
        _ACROSS_UNITS,
        "across-units.h",
        4096,
        sources=[f"{name}.cu", f"{name}-callee.cu"],
        rdc=True,
    )
    callee = render("calling_convention_callee.cu.j2", families=families)
    return case._replace(others={**case.others, f"{name}-callee.cu": callee})


def cases() -> Iterator[Generated]:
    for family in FAMILIES:
        yield from _of_family(family)
    for group, (noun, names) in _LINKED.items():
        yield _linked(group, noun, [each for each in FAMILIES if each.name in names.split()])
