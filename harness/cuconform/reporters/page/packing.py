"""Keeps the page small."""

import base64
import zlib
from collections.abc import Hashable, Iterable

import msgspec


class Pool:
    """Each distinct value once; most toolchains say the same of most cases."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {"": 0}

    def __call__(self, value: Hashable) -> int:
        return self._numbers.setdefault(value, len(self._numbers))

    @property
    def values(self) -> list[Hashable]:
        return list(self._numbers)


def packed(value: object) -> str:
    """For `unpack` in data.js, which is called only when the value is wanted."""
    return base64.b64encode(zlib.compress(msgspec.json.encode(value))).decode()


def packed_mapping(items: Iterable[tuple[str, object]]) -> str:
    """As `packed`, with only one item in memory at a time."""
    compressor = zlib.compressobj()
    pieces = [compressor.compress(b"{")]
    for number, (key, value) in enumerate(items):
        entry = msgspec.json.encode({key: value})[1:-1]
        pieces.append(compressor.compress(b"," + entry if number else entry))
    pieces += [compressor.compress(b"}"), compressor.flush()]
    return base64.b64encode(b"".join(pieces)).decode()
