"""Renders the files in templates/."""

import re
import shlex
from collections.abc import Iterator
from functools import cache

import jinja2


def _fenced(text: str, language: str = "") -> str:
    """A Markdown code block that no text inside it can end."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def _prose(text: str) -> str:
    """Text that Markdown shows as it is; words that look like links are left to become them."""
    words = text.split()
    escaped = (w if re.fullmatch(r"https://[\w./#=?-]+", w) else _escaped(w) for w in words)
    return " ".join(escaped)


def _escaped(word: str) -> str:
    return re.sub(r"([\\`*_\[\]<>&|~#])", r"\\\1", word)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("cuconform"),
        autoescape=jinja2.select_autoescape(["html"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"fenced": _fenced, "prose": _prose, "quoted": shlex.quote}
    return environment


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


def pieces(template: str, **values: object) -> Iterator[str]:
    """For a text that is too large to be held twice."""
    return _environment().get_template(template).generate(values)
