"""What `run`, `build` and `reference` share: from options to targets, and targets to results."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from msgspec import structs

from cuconform import paths
from cuconform.commands import options
from cuconform.corpus.case import Case
from cuconform.corpus.plan import plan
from cuconform.corpus.suite import Suite
from cuconform.errors import UserError
from cuconform.execution import batch as batching
from cuconform.execution import gpu, setup
from cuconform.execution.builder import Compiler, write_files
from cuconform.execution.bundle import Bundle, Replayer
from cuconform.execution.cache import Cache
from cuconform.execution.runner import Runner, Runtime
from cuconform.execution.schedule import Schedule
from cuconform.execution.session import Session
from cuconform.execution.target import Target
from cuconform.reporters import console, text
from cuconform.results import reference, shards, store
from cuconform.results.model import Results
from cuconform.toolchains import environment, find


@contextmanager
def scratch_in(output: Path) -> Iterator[Path]:
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".scratch-", dir=output) as folder:
        yield Path(folder).absolute()


@dataclass(kw_only=True)
class Campaign:
    toolchains: Sequence[str] = ()
    filters: Sequence[str] = ()
    tags: Sequence[str] = ()
    cases: Sequence[Path] = ()
    expected: Sequence[Path] = ()
    shard: str = ""
    output: Path = options.DEFAULT_OUTPUT
    workers: int = options.DEFAULT_JOBS
    timeout: float = options.DEFAULT_TIMEOUT
    arch: str = ""
    no_cache: bool = False
    batch: bool = False
    sanitize: bool = False
    # Set to print one line for each toolchain, and no verdicts.
    quiet: bool = False
    # Set to do only what the reference results in this folder lack.
    stale_in: Path | None = None

    def __post_init__(self) -> None:
        if self.batch and self.sanitize:
            raise UserError("--sanitize cannot tell the cases of a --batch apart; drop one of them")
        self.part = shards.parse_shard(self.shard)

    @cached_property
    def suite(self) -> Suite:
        return Suite(self.cases, self.expected)

    @cached_property
    def selected(self) -> list[Case]:
        return self.suite.select(self.filters, self.tags)

    @property
    def selection(self) -> str:
        return shards.selection_digest(case.id for case in self.selected)

    def compiler_targets(self, scratch: Path) -> list[Target]:
        requests = [find.request_for(given) for given in dict.fromkeys(self.toolchains)]
        prepare = partial(setup.prepare, arch=self.arch, sanitize=self.sanitize)
        # Compilers are asked about themselves while the cases load.
        with ThreadPoolExecutor(self.workers) as pool:
            prepared = pool.map(prepare, requests or [find.default_request()])
            cases = self.part.of(self.selected)
        targets: list[Target] = []
        for toolchain, runtime in prepared:
            request, identity = toolchain.request, toolchain.identity
            if twins := sum(t.header.name.partition("+")[0] == identity.name for t in targets):
                identity = structs.replace(identity, name=f"{identity.name}+{twins + 1}")
            suite = self.suite
            if request.expected:
                suite = Suite(self.cases, [*map(Path, request.expected), *self.expected])
                suite.load(case.id for case in cases if suite.expectations.of_case(case.id))
            for stray in suite.stray_deviations():
                console.complain(f"ignoring a deviation: {stray}")
            jobs = plan(cases, identity, suite.expectations)
            if self.stale_in:
                jobs = reference.redo(self.stale_in, identity, jobs)
            cache_root = scratch if self.no_cache else paths.build_cache()
            cache = Cache(cache_root, toolchain.fingerprint)
            cache.forget_unused()
            header = setup.header_for(identity, runtime, self.selection, str(self.part))
            builder = Compiler(toolchain, cache, self.timeout)
            batches, alone = batching.form(jobs) if self.batch else ([], jobs)
            targets.append(
                Target(header, suite, builder, runtime, batches, alone, self.batch, toolchain)
            )
        return targets

    def bundle_targets(self, path: Path, scratch: Path, launcher: Sequence[str]) -> list[Target]:
        if self.cases or self.arch:
            raise UserError("a bundle brings its own cases and architecture")
        bundle = Bundle(path, scratch)
        manifest = bundle.manifest
        if manifest.shard and str(self.part):
            raise UserError(f"{path} is already shard {manifest.shard}")
        if manifest.batched and self.sanitize:
            raise UserError(f"--sanitize needs a bundle built without --batch, unlike {path}")
        parts = {part.identity.name: part for part in manifest.parts}
        if unknown := [name for name in self.toolchains if name not in parts]:
            raise UserError(f"{path} holds no {unknown[0]}; it holds {', '.join(parts)}")
        machine = gpu.probe(launcher)
        targets = []
        for name in dict.fromkeys(self.toolchains) or parts:
            part = parts[name]
            suite = bundle.suite(part, self.expected)
            selected = suite.select(self.filters, self.tags) if suite.paths else []
            planned = plan(self.part.of(selected), part.identity, suite.expectations)
            packed = set(part.jobs)
            jobs = [job for job in planned if job.label in packed]
            # Kept beside the results, so that the command for a failure still works.
            libraries = (self.output / f"{name}.runtime").absolute()
            write_files(libraries, bundle.products(part.runtime))
            runtime = Runtime(
                machine=machine,
                launcher=tuple(launcher),
                library_folders=(str(libraries),),
                sanitizer=setup.find_sanitizer() if self.sanitize else "",
            )
            variables = part.identity.environment | environment.at_run_time()
            identity = structs.replace(part.identity, environment=variables)
            selection = shards.selection_digest([manifest.selection, *self.filters, *self.tags])
            header = setup.header_for(
                identity, runtime, selection, manifest.shard or str(self.part)
            )
            replayer = Replayer(bundle, part)
            batches, alone = replayer.batches(jobs)
            share = manifest.batched or self.batch
            targets.append(Target(header, suite, replayer, runtime, batches, alone, share))
        return targets

    def execute(self, target: Target, run: bool = True) -> tuple[Results, list[batching.Batch]]:
        """Builds and runs one target, reporting as it goes; also gives the batches as built."""
        header = structs.replace(target.header, build_only=not run)
        work = self.output / f"{header.name}.work"
        runner = Runner(target.runtime, self.timeout)
        session = Session(target.builder, runner, work)
        schedule = Schedule(session, header, self.workers, run, target.share_processes)
        total = sum(len(job.stages) if run else 1 for job in target.jobs)
        path = store.path_of(self.output, header)
        print(text.heading(header), flush=True)
        with store.journal(path, header) as journal:
            shutil.rmtree(work, ignore_errors=True)
            outcomes = schedule.outcomes(target.batches, target.alone)
            with console.follow(header.name, total, self.quiet) as show, closing(outcomes):
                for outcome in outcomes:
                    journal.add(outcome.record)
                    show(outcome)
            # A program that never touches the GPU would not notice its going.
            if run and header.gpu and not runner.lost and runner.check_gpu():
                raise UserError(f"{header.name}: {runner.lost}; its results are incomplete")
        with suppress(OSError):
            work.rmdir()
        if not self.quiet:
            print(text.summary(header.name, journal.results.records))
            print(f"  results: {path}", flush=True)
        return journal.results, schedule.built_batches

    def run_all(self, targets: Sequence[Target]) -> tuple[list[Results], bool]:
        """The results of the targets that could be judged, and whether all could."""
        runs = []
        for target in targets:
            try:
                runs.append(self.execute(target)[0])
            except UserError as error:
                console.complain(str(error))
        return runs, len(runs) == len(targets)
