"""The cases in one or more folders, with their rules and expectations."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cuconform.corpus import lint
from cuconform.corpus.case import Case
from cuconform.corpus.expectations import Expectations, yaml_files
from cuconform.corpus.schema import Name, Rule
from cuconform.support import paths, yaml_file
from cuconform.support.errors import FileError, UserError

NOT_AREAS = ("rules", "expected")


class Base(NamedTuple):
    """The suite's own data: the installed copy, or the one in a bundle."""

    cases: Path = paths.CASES
    expected: Path = paths.EXPECTED
    include: Path = paths.INCLUDE


class Suite:
    def __init__(
        self,
        folders: Sequence[Path] = (),
        expected: Sequence[Path] = (),
        base: Base | None = None,
        about: Sequence[str] = (),
    ) -> None:
        """With `about`, only the files of rules and deviations that hold one of its words count."""
        self._about = [word.lower().encode() for word in about]
        self.base = base or Base()
        self._given = expected
        self.folders = list(dict.fromkeys(folders)) or [self.base.cases]
        for folder in [*self.folders, *expected]:
            if not folder.is_dir():
                raise UserError(f"{folder} is not a folder")
        beside = [folder / "expected" for folder in self.folders if (folder / "expected").is_dir()]
        self.expected = list(dict.fromkeys([self.base.expected, *beside, *expected]))

    @property
    def is_own(self) -> bool:
        """Whether it holds only what ships, which `check` has seen to be valid."""
        return (self.folders, self.expected) == ([paths.CASES], [paths.EXPECTED])

    @cached_property
    def expectations(self) -> Expectations:
        return Expectations(self.expected, self._is_wanted)

    @cached_property
    def paths(self) -> dict[str, Path]:
        """Each case's file, by id, in order."""
        found: dict[str, Path] = {}
        for folder in self.folders:
            for path in yaml_files(folder, "**/*"):
                parts = path.relative_to(folder).with_suffix("").parts
                if parts[0] in NOT_AREAS or any(part.startswith(".") for part in parts):
                    continue
                if len(parts) == 1:
                    cause = f"a case belongs in an area's folder, as in {folder}/AREA/{path.name}"
                    raise FileError(path, 1, cause)
                if (other := found.setdefault("/".join(parts), path)) != path:
                    raise FileError(path, 1, f"has the same id as {other}")
        return dict(sorted(found.items()))

    @cached_property
    def rule_files(self) -> list[Path]:
        folders = dict.fromkeys(folder.resolve() for folder in [self.base.cases, *self.folders])
        return [path for folder in folders for path in yaml_files(folder / "rules")]

    @cached_property
    def rules(self) -> dict[str, Rule]:
        """A user's rule wins over ours, which may have taken its name in a later release."""
        ours: dict[str, Rule] = {}
        theirs: dict[str, Rule] = {}
        for path in filter(self._is_wanted, self.rule_files):
            rules = ours if path.is_relative_to(self.base.cases.resolve()) else theirs
            document = yaml_file.load(path, dict[Name, Rule])
            for name, rule in document.value.items():
                if rules.setdefault(name, rule) != rule:
                    raise document.places.error((name,), f"rule `{name}` is defined twice")
        return ours | theirs

    def _is_wanted(self, path: Path) -> bool:
        return not self._about or any(word in path.read_bytes().lower() for word in self._about)

    def for_one(self, case_id: str) -> "Suite":
        """Enough for that case. A user's files are all read, so that their faults show."""
        if not self.is_own or case_id not in self.paths:
            return self
        rules = Case.from_file(case_id, self.paths[case_id], self.base.include).spec.rule
        suite = Suite(about=[case_id, *rules])
        suite.paths = self.paths
        return suite

    def stray_deviations(self) -> list[str]:
        """A message for each deviation that names neither one of these cases nor one of ours."""
        ours = self if self.folders == [self.base.cases] else Suite(base=self.base)
        known = {case_id.lower() for case_id in [*self.paths, *ours.paths]}
        return [
            str(listed.places.error((listed.position, "case"), f"there is no case `{case_id}`"))
            for case_id, entries in self.expectations.deviations.items()
            if case_id not in known
            for listed in entries
        ]

    def case(self, case_id: str) -> Case:
        if case_id not in self.paths:
            close = get_close_matches(case_id, self.paths, 3)
            hint = f"did you mean {', '.join(close)}?" if close else "see `cuconform list`"
            raise UserError(f"there is no case `{case_id}`; {hint}")
        return self.checked(Case.from_file(case_id, self.paths[case_id], self.base.include))

    def checked(self, case: Case) -> Case:
        lint.check_case(case, self.rules, self.expectations)
        return case

    def load(self, case_ids: Iterable[str]) -> list[Case]:
        """Names every invalid case at once."""
        cases, faults = [], []
        # A fault in these is no case's own, and must not be found again for each.
        _ = self.rules, self.expectations
        for case_id in case_ids:
            try:
                cases.append(self.case(case_id))
            except FileError as error:
                faults.append(str(error))
        if faults:
            raise UserError("\n".join(dict.fromkeys(faults)))
        return cases

    def with_expected(self, first: Sequence[Path], cases: Sequence[Case]) -> "Suite":
        """With a toolchain's own folders, which those that the user names still override."""
        if not first:
            return self
        suite = Suite(self.folders, [*first, *self._given], self.base)
        for case in cases:
            if suite.expectations.of_case(case.id):
                suite.checked(case)
        return suite
