"""Measures the harness against LLVM's lit, and against itself, as ratios within one run."""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Annotated

import generated
import lit_suite
import typer
from measure import Bench

from cuconform.commands import options
from cuconform.corpus.selection import Selection
from cuconform.corpus.suite import Suite
from cuconform.execution.runner import Runner
from cuconform.execution.target import Target
from cuconform.model.job import Job
from cuconform.model.results import Results
from cuconform.reporters import text
from cuconform.results import fuzzing, store
from cuconform.results.shards import parse_shard
from cuconform.support import paths
from cuconform.support.entry import guarded
from cuconform.support.errors import UserError
from cuconform.workflows import targets
from cuconform.workflows.configure import Matrix
from cuconform.workflows.execute import DEFAULT_WORKERS

Row = tuple[str, str, str]

_FUNCTIONS_A_JOB = 1920
_READING = (("list",), ("show", "string-form/copy-to-symbol"), ("diff", "nvcc-12.9", "nvcc-13.0"))
_TRIES = 5


class Measures:
    def __init__(
        self, bench: Bench, filters: Sequence[str], bundles: Path, earlier: Path | None
    ) -> None:
        self._earlier = earlier
        self._bench = bench
        self._bundles = bundles
        self._filters = filters
        self._selection = [f"--filter={each}" for each in filters]

    @cached_property
    def target(self) -> Target:
        (configuration,) = Matrix([self._bench.toolchain]).configurations()
        chosen = targets.choose(Suite(), Selection(self._filters))
        return targets.compiled(configuration, chosen, self._bench.folder)

    @cached_property
    def _lit_on_all(self) -> float:
        return self._lit("lit", self.target.jobs)

    @cached_property
    def _batched_on_all(self) -> tuple[float, Results]:
        timing = self._bench.cuconform("batched", "run", "--batch", *self._selection)
        return timing.seconds, self._results("batched")

    def isolated(self) -> Iterator[Row]:
        ours = self._bench.cuconform("isolated", "run", *self._selection).seconds
        yield _slower("Isolated, cold, against lit", ours, self._lit_on_all)
        if (self._bench.folder / "batched").exists():
            yield self._differing("isolated", "batched")

    def ctest(self) -> Iterator[Row]:
        assert self.target.toolchain
        request, folder = self.target.toolchain.request, str(self._bench.folder / "build")
        settings = {
            "Python3_EXECUTABLE": sys.executable,
            "CMAKE_CUDA_COMPILER": request.compiler,
            "CMAKE_CUDA_HOST_COMPILER": request.host_compiler,
            "CUDAToolkit_ROOT": request.toolkit,
            "CUCONFORM_FILTER": ";".join(self._filters),
        }
        configure = ["cmake", "-S", str(paths.ROOT), "-B", folder]
        configure += [f"-D{name}={value}" for name, value in settings.items()]
        for command in (configure, ["cmake", "--build", folder, "--parallel"]):
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        timing = self._bench.time("ctest", ["ctest", "--test-dir", folder, f"-j{self._bench.jobs}"])
        yield _slower("The same through ctest", timing.seconds, self._lit_on_all)

    def batch(self) -> Iterator[Row]:
        ours, _ = self._batched_on_all
        yield _faster("--batch, cold, against lit", ours, self._lit_on_all)

    def batchable(self) -> Iterator[Row]:
        _, results = self._batched_on_all
        records = [record for record in results.records if not record.lacked_gpu]
        partly_alone = {r.case for r in records if not (r.observation and r.observation.batched)}
        jobs = [job for job in self.target.jobs if job.case not in partly_alone]
        filters = sorted({f"--filter={job.case}" for job in jobs})
        if not filters:
            return
        ours = self._bench.cuconform("batchable", "run", "--batch", *filters).seconds
        theirs = self._lit("lit-batchable", jobs)
        yield _faster(f"The same on the {len(filters)} cases that batch", ours, theirs)

    def gpu(self) -> Iterator[Row]:
        if not self.target.header.gpu:
            yield "--batch, GPU stage", "not measured: no GPU", ""
            return
        seconds = []
        for name, flags in [("batched", ["--batch"]), ("isolated", [])]:
            bundle = self._bundles / f"{name}.bundle"
            if not bundle.exists():
                # An earlier group may have left every build in this cache.
                arguments = ["build", f"--bundle={bundle}", *flags, *self._selection]
                self._bench.cuconform(f"pack-{name}", *arguments, cache=name)
            seconds.append(self._bench.run_bundle(f"gpu-{name}", bundle).seconds)
        toolchain = self._results("gpu-batched").header.name
        yield _faster(f"--batch, GPU stage of {toolchain}", *seconds)
        yield self._differing("gpu-isolated", "gpu-batched")

    def cache(self) -> Iterator[Row]:
        cold = self._bench.cuconform("build-cold", "build", *self._selection)
        warm = self._bench.cuconform("build-warm", "build", *self._selection, cache="build-cold")
        yield _faster("Nothing changed, build stage, against cold", warm.seconds, cold.seconds)

    def scale(self) -> Iterator[Row]:
        timings = []
        for count in (300, 3000):
            cases = generated.write_cases(self._bench.folder / f"cases-{count}", count)
            timings.append(
                self._bench.cuconform(f"scale-{count}", "run", "--batch", f"--cases={cases}")
            )
        few, many = timings
        yield _slower("3,000 generated cases against 300, --batch", many.seconds, few.seconds)
        yield "The harness's memory at 3,000 cases", f"{many.peak_megabytes:.0f} MB", ""

    def scan(self) -> Iterator[Row]:
        tree = generated.write_source_tree(self._bench.folder / "tree", lines=1_000_000)
        command = [sys.executable, "-m", "cuconform", "scan", str(tree)]
        timing = self._bench.time("scan", command, statuses=(1,))
        yield "scan, a million generated lines", f"{timing.seconds:.1f} s", ""

    def fuzz(self) -> Iterator[Row]:
        count = _FUNCTIONS_A_JOB * self._bench.jobs
        command = [sys.executable, "-m", "cuconform", "fuzz", f"--count={count}"]
        command += [f"--toolchain={self._bench.toolchain}", f"--jobs={self._bench.jobs}"]
        command += [f"--output={self._bench.folder / 'fuzz'}"]
        # A finding is no reason to discard the time. Reducing it takes its share of the search's.
        timing = self._bench.time("fuzz", command, statuses=(0, 1))
        ledger = fuzzing.read(self._bench.folder / "fuzz")
        what = "built and run" if ledger.ran else "only built: no GPU"
        rate = (ledger.ran or ledger.built) / ledger.seconds
        times = f"{ledger.seconds:.1f} s of search, {timing.seconds:.1f} s in all"
        yield f"fuzz, {count:,} functions {what}", f"{rate:,.0f} a second", times

    def read(self) -> Iterator[Row]:
        """Each checkout reads its own corpus. The best of a few tries counts, as they are short."""
        if not self._earlier:
            yield "list, show and diff", "not measured: no --earlier", ""
            return
        for name, *arguments in _READING:
            times = []
            for root in (paths.ROOT, self._earlier):
                command = ["env", f"PYTHONPATH={root}/harness", sys.executable, "-m", "cuconform"]
                tries = (
                    self._bench.time(name, [*command, name, *arguments], statuses=(0, 1))
                    for _ in range(_TRIES)
                )
                times.append(min(each.seconds for each in tries))
            yield _slower(f"{name}, against {self._earlier.name}", *times)

    def report(self) -> Iterator[Row]:
        page = self._bench.folder / "report.html"
        timing = self._bench.time(
            "report", [sys.executable, "-m", "cuconform", "report", f"--output={page}"]
        )
        megabytes = page.stat().st_size / 1e6
        size = f"{timing.peak_megabytes:.0f} MB of memory, a page of {megabytes:.1f} MB"
        yield "report on all reference results", size, f"{timing.seconds:.1f} s"

    def _lit(self, name: str, jobs: Sequence[Job]) -> float:
        folder = self._bench.folder / name
        runner = Runner(self.target.runtime, targets.DEFAULT_TIMEOUT)
        lit_suite.write(folder, jobs, self.target.builder, runner)
        command = [sys.executable, "-c", "import lit.main; lit.main.main()", "-v"]
        command += [f"-j{self._bench.jobs}", f"{folder}/tests"]
        return self._bench.time(name, command).seconds

    def _differing(self, *names: str) -> Row:
        one, other = (
            {record.key: (record.verdict, record.rows) for record in self._results(name).records}
            for name in names
        )
        differing = sum(one.get(key) != other.get(key) for key in one | other)
        return "Verdicts that differ with --batch", f"{differing} of {len(one)}", ""

    def _results(self, name: str) -> Results:
        (path,) = store.expand([self._bench.folder / name])
        return store.read(path)


def _slower(name: str, ours: float, theirs: float) -> Row:
    return name, f"{ours / theirs:.2f} times the time", f"{ours:.2f} s, {theirs:.2f} s"


def _faster(name: str, ours: float, theirs: float) -> Row:
    return name, f"{theirs / ours:.1f} times faster", f"{ours:.1f} s, {theirs:.1f} s"


GROUPS = (
    *("batch", "isolated", "ctest", "batchable", "gpu"),
    *("cache", "scale", "scan", "fuzz", "read", "report"),
)


def main(
    groups: Annotated[list[str] | None, typer.Argument(help=f"Of {', '.join(GROUPS)}.")] = None,
    toolchain: str = "nvcc",
    jobs: options.Jobs = DEFAULT_WORKERS,
    filters: options.Filters = None,
    shard: options.Shard = "",
    keep: Annotated[Path | None, typer.Option(help="A new folder for logs and results.")] = None,
    bundles: Annotated[
        Path | None,
        typer.Option(help="A folder with isolated.bundle and batched.bundle, for the gpu group."),
    ] = None,
    earlier: Annotated[
        Path | None, typer.Option(help="A checkout of an earlier commit, for the read group.")
    ] = None,
) -> None:
    """Prints a Markdown table."""
    if unknown := set(groups or ()) - set(GROUPS):
        raise UserError(f"unknown group {min(unknown)}; known are {', '.join(GROUPS)}")
    if shard:
        filters = [case.id for case in parse_shard(shard).of(Selection(filters or ()).of(Suite()))]
    with ExitStack() as stack:
        if keep:
            keep.mkdir(parents=True)
        folder = (keep or Path(stack.enter_context(tempfile.TemporaryDirectory()))).absolute()
        measures = Measures(
            Bench(folder, jobs, toolchain), filters or (), bundles or folder, earlier
        )
        print(text.heading(measures.target.header), f"{jobs} jobs", sep="; ", flush=True)
        print("| Measure | Result | Times |\n|---|---|---|")
        for group in groups or GROUPS:
            measure: Callable[[], Iterator[Row]] = getattr(measures, group)
            for row in measure():
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command()(main)
    guarded(app)
