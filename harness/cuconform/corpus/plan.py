"""Resolves cases into jobs for one configuration."""

import re
from collections.abc import Collection, Iterable, Iterator

from msgspec import structs

from cuconform.corpus import recipes, requirements, schema, sections
from cuconform.corpus.case import Case
from cuconform.corpus.conditions import holds
from cuconform.corpus.expectations import Expectations
from cuconform.corpus.selection import EXHAUSTIVE
from cuconform.corpus.variants import Variant, rejects
from cuconform.families import FAMILIES
from cuconform.model.job import Job, KnownBuild, KnownRow, KnownRun, apart, is_under
from cuconform.model.recipe import digest_of
from cuconform.model.required import RequiredBuild
from cuconform.model.toolchain import Identity

_GPU_FAULT = re.compile(
    r"Illegal_?(Address|Instruction)|Misaligned_?Address|Invalid_?(Pc|Address_?Space)"
    r"|Launch_?Fail",
    re.IGNORECASE,
)


def plan(cases: Iterable[Case], identity: Identity, expectations: Expectations) -> list[Job]:
    return [job for case in cases for job in _jobs(case, identity, expectations)]


def _jobs(case: Case, identity: Identity, expectations: Expectations) -> list[Job]:
    planners = [Planner(case, variant, identity, expectations) for variant in case.variants]
    jobs = [(each, job) for each in planners for job in each.jobs()]
    rejected = any("run" not in job.stages and not job.unsupported for _, job in jobs)
    fixes = [job.unsupported for each, job in jobs if each.variant.is_fix]
    if not rejected or not fixes or not all(fixes):
        return [job for _, job in jobs]
    if identity.mode or fixes[0] in identity.lacks.values():
        # The case is sound, but without its fix a rejection proves nothing here.
        return [structs.replace(job, unsupported=job.unsupported or fixes[0]) for _, job in jobs]
    cause = f"the fix must apply wherever the rejection does: {fixes[0]}"
    raise case.places.error(("fix",), f"{cause} ({identity.name})")


def _reason(deviation: schema.Deviation) -> str:
    return " ".join(f"{deviation.kind}: {deviation.reason} {deviation.report}".split())


def _faults_gpu(known: KnownRun) -> bool:
    """The sanitizer would stop such a program itself, with another status."""
    return bool(_GPU_FAULT.search(known.outcome.stdout))


class Planner:
    """One variant. It is one job, unless sections of its rows are built apart."""

    def __init__(
        self, case: Case, variant: Variant, identity: Identity, expectations: Expectations
    ) -> None:
        self.variant = variant
        self._case = case
        self._identity = identity
        self._expectations = expectations
        settings = variant.settings
        options = recipes.options_of(settings, identity)
        branches = (branch for branch in settings.when if holds(branch, identity, options))
        chosen: schema.Branch | schema.Settings = next(branches, settings)
        self._rejects = rejects(chosen)
        self._build = None if chosen.build == "observe" else self._required(chosen.build)
        self._run = requirements.of_run(chosen.run) if isinstance(chosen.run, schema.Run) else None
        self._rows = list(self._run.rows) if self._run else []
        self._known = expectations.known(case.id, variant, identity, options)
        self._unmet = [each for each in settings.requires if not holds(each, identity, options)]
        options = structs.replace(
            options, keep_ptx=bool(settings.keep_ptx or (self._build and self._build.ptx_has))
        )
        self._recipe = recipes.recipe_of(case, settings, identity.family, options)

    def jobs(self) -> Iterator[Job]:
        if not self._rows:
            yield self.job("", ())
            return
        excused = [name for requirement in self._unmet for name in requirement.rows]
        skipped = [row for row in self._rows if any(is_under(row, name) for name in excused)]
        rest = [row for row in self._rows if row not in skipped] if skipped else self._rows
        for section in self._sections_apart():
            if own := [row for row in rest if is_under(row, section)]:
                rest = [row for row in rest if not is_under(row, section)]
                yield self.job(section, own)
        if rest or skipped:
            yield structs.replace(self.job("", rest), unsupported_rows=tuple(skipped))

    def _sections_apart(self) -> list[str]:
        """The narrowest first."""
        named = {section for deviation in self._known for section in deviation.apart}
        if self._identity.split_rows:
            named |= sections.names_in(self._recipe.files)
        return sorted(named, key=lambda name: (-name.count("/"), name))

    def job(self, section: str, rows: Collection[str]) -> Job:
        recipe, run = self._recipe, self._run
        if run and len(rows) < len(run.rows):
            files, printed = sections.cut(recipe.files, run.rows, rows)
            recipe = structs.replace(recipe, files=files)
            run = structs.replace(run, rows={name: run.rows[name] for name in printed})
        family = FAMILIES[self._identity.family]
        reasons = [
            each.because for each in self._unmet if not each.rows or (self._rows and not rows)
        ]
        reasons += [
            family.unsupported(recipe, self._identity, self._build.errors if self._build else ())
        ]
        reasons += [self._identity.lacks.get(feature, "") for feature in family.needs(recipe)]
        unsupported = " ".join(next(filter(None, reasons), "").split())
        staged = family.staged(recipe)
        own = [each for each in self._known if section in (each.apart or [""])]
        builds = [KnownBuild(self._required(d.build), _reason(d)) for d in own if d.build]
        runs = [
            KnownRun(structs.replace(requirements.of_run(d.run), rows={}), _reason(d))
            for d in own
            if d.run and d.run.stdout is not None
        ]
        # What no author has confirmed must not be able to pass.
        is_promised = not self._case.spec.draft
        return Job(
            case=self._case.id,
            variant=apart(self.variant.name, section) if section else self.variant.name,
            family=family.name,
            rules=tuple(self._case.spec.rule),
            recipe=staged,
            digest=digest_of(recipe),
            stamp="" if unsupported else recipes.stamp_of(staged, self._identity),
            stages=("build",) if self._rejects else ("build", "run"),
            build=self._build if is_promised else None,
            run=run if is_promised else None,
            known_build=next(iter(builds), None),
            known_run=next(iter(runs), None),
            known_rows={
                name: KnownRow(row, _reason(deviation))
                for deviation in reversed(self._known)
                if deviation.run and run
                for name, row in requirements.of_run(deviation.run).rows.items()
                if name in run.rows
            },
            unsupported=unsupported,
            alone=bool(self._case.spec.alone),
            exhaustive=EXHAUSTIVE in self._case.spec.tags,
            sanitize=not self._case.spec.unsanitized and not any(map(_faults_gpu, runs)),
            needs_gpu=family.needs_gpu,
        )

    def _required(self, build: schema.Build | None) -> RequiredBuild:
        if build is None:
            return RequiredBuild()
        return requirements.of_build(build, self._case, self._identity, self._expectations)
