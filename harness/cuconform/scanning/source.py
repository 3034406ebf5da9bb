"""One parsed file, and what its names are declared as."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from tree_sitter import Node

from cuconform.scanning import syntax
from cuconform.scanning.preprocess import Macro, preprocess

_DECLARATIONS = (
    "declaration",
    "field_declaration",
    "parameter_declaration",
    "optional_parameter_declaration",
    "function_definition",
    "type_definition",
    "for_range_loop",
)
_NAMED_TYPES = ("struct_specifier", "class_specifier", "alias_declaration", "enumerator")
_SCOPES = ("compound_statement", "function_definition", "lambda_expression", "for_statement")
_BODY_START = b"void f() { "


class Declared(NamedTuple):
    node: Node
    # What precedes the name: specifiers, the type, and this declarator's stars.
    head: str
    value: Node | None
    # None at namespace or class scope.
    scope: Node | None
    is_member: bool

    @property
    def on_device(self) -> bool:
        return bool(re.search(r"__(device|constant|managed)__", self.head))


class Fragment(NamedTuple):
    """The file's code, or one macro's body; `shift` turns its offsets into the file's."""

    code: bytes
    root: Node
    shift: int = 0
    macro: Macro | None = None

    def find(self, names: re.Pattern[bytes]) -> Iterator[Node]:
        """Uses of the names as code, and not in comments or strings."""
        for found in names.finditer(self.code):
            node = self.root.descendant_for_byte_range(*found.span())
            if node and node.type in syntax.NAMES and node.byte_range == found.span():
                yield node


def any_of(names: Sequence[str]) -> re.Pattern[bytes]:
    return re.compile(rb"\b(?:%s)\b" % ("|".join(map(re.escape, names)) or "(?!)").encode())


class Source:
    def __init__(self, content: bytes, cuda: str) -> None:
        self.code, self.macros, self.includes = preprocess(syntax.as_ascii(content), cuda)
        self.main = Fragment(self.code, syntax.parse(self.code))
        # Scanned headers that this file includes.
        self.headers: Sequence[Source] = ()
        self._declarations: dict[str, list[Declared]] = {}

    @cached_property
    def macro_bodies(self) -> list[Fragment]:
        bodies = []
        for macro in self.macros:
            # `#name` becomes a string of the same length.
            body = re.sub(
                rb"#\s*\w+", lambda s: b'"%s"' % (b"?" * (len(s[0]) - 2)), _unpasted(macro)
            )
            code = _BODY_START + body + b"\n;}"
            bodies.append(
                Fragment(code, syntax.parse(code), macro.offset - len(_BODY_START), macro)
            )
        return bodies

    def declarations(self, name: str) -> list[Declared]:
        if name not in self._declarations:
            uses = self.main.find(re.compile(rb"\b%s\b" % re.escape(name).encode()))
            self._declarations[name] = [each for each in map(declared_by, uses) if each]
        return self._declarations[name]

    def visible(self, name: str, offset: int, member: bool = False) -> Declared | None:
        """The declaration that a use at `offset` most likely means."""
        own = self.declarations(name)
        local = [
            each
            for each in own
            if each.scope and each.node.start_byte < offset < each.scope.end_byte and not member
        ]
        if local:
            return local[-1]
        outer = [*(each for header in self.headers for each in header.declarations(name)), *own]
        outer = [each for each in outer if not each.scope and (each.is_member or not member)]
        earlier = [each for each in outer if each not in own or each.node.start_byte < offset]
        return next(reversed(earlier or outer), None)

    def definitions(self, name: str) -> list[Macro]:
        sources = [*self.headers, self]
        return [macro for source in sources for macro in source.macros if macro.name == name]


def _unpasted(macro: Macro) -> bytes:
    return re.sub(rb"\s*##\s*", lambda paste: b"_" * len(paste[0]), macro.body)


def declared_by(name: Node) -> Declared | None:
    """What `name` declares, if it stands in a declaration as the declared name."""
    parent = name.parent
    if parent and parent.type in _NAMED_TYPES and parent.child_by_field_name("name") == name:
        is_mention = parent.type.endswith("specifier") and not parent.child_by_field_name("body")
        aliased = syntax.text(parent.child_by_field_name("type"))
        return None if is_mention else Declared(name, aliased, None, None, False)
    node, value, stars = name, None, ""
    for parent in syntax.ancestors(name):
        is_declarator = node in parent.children_by_field_name("declarator")
        if not is_declarator and parent.type not in ("reference_declarator",):
            return None
        if parent.type in _DECLARATIONS:
            first = parent.children_by_field_name("declarator")[0]
            head = syntax.text(parent)[: first.start_byte - parent.start_byte] + stars
            is_member = parent.type == "field_declaration"
            # A loop's variable is an element of its range.
            value = parent.child_by_field_name("right") or value
            return Declared(name, head, value, None if is_member else _scope(parent), is_member)
        value = parent.child_by_field_name("value") or value
        stars += {"pointer_declarator": "*", "array_declarator": "[]"}.get(parent.type, "")
        node = parent
    return None


def _scope(declaration: Node) -> Node | None:
    if declaration.type == "for_range_loop":
        return declaration
    # A prototype's parameters end with the prototype.
    limits = (*_SCOPES, "declaration", "field_declaration")
    return next((each for each in syntax.ancestors(declaration) if each.type in limits), None)
