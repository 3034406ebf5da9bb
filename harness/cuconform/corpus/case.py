"""A loaded case."""

from functools import cached_property
from pathlib import Path

from cuconform import yaml_file
from cuconform.corpus import sources
from cuconform.corpus.schema import CaseFile, Settings, Source
from cuconform.corpus.variants import expand


class Case:
    def __init__(self, case_id: str, path: Path, include: Path) -> None:
        document = yaml_file.load(path, CaseFile)
        self.id = case_id
        self.path = path
        self.spec = document.value
        self.places = document.places
        self.variants = expand(self.spec)
        self._include = include
        self._gathered: dict[tuple[str, ...], dict[str, bytes]] = {}

    @property
    def area(self) -> str:
        return self.id.partition("/")[0]

    def sources(self, settings: Settings) -> list[Source]:
        listed = settings.sources or [self.path.stem + ".cu"]
        return [Source(file=each) if isinstance(each, str) else each for each in listed]

    def files(self, settings: Settings) -> dict[str, bytes]:
        names = tuple(source.file for source in self.sources(settings))
        # The `main` that a kernel-only source is given includes the header.
        names += ("cuconform.h",) if settings.kernel else ()
        if names not in self._gathered:
            folders = [self.path.parent, self._include]
            self._gathered[names] = sources.gather([*names, *self.spec.headers], folders)
        return self._gathered[names]

    @cached_property
    def own_files(self) -> dict[str, bytes]:
        """Sources and headers of every variant, without the suite's headers."""
        return {
            name: content
            for variant in self.variants
            for name, content in self.files(variant.settings).items()
            if (self.path.parent / name).is_file()
        }

    @cached_property
    def markers(self) -> dict[str, list[tuple[str, int]]]:
        return sources.markers(self.own_files)
