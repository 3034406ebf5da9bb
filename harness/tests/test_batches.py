"""What may be batched, and that only clean passes come out of a batch."""

import pytest
from msgspec import structs

from cuconform.execution import batch
from cuconform.execution.batchable import batch_key
from cuconform.execution.gpu import Machine
from cuconform.execution.runner import Runner, Runtime
from cuconform.execution.schedule import Schedule
from cuconform.execution.session import Session
from cuconform.model.job import Job
from cuconform.model.observation import Observation
from cuconform.model.recipe import Options, Recipe, Unit
from cuconform.model.required import RequiredBuild, RequiredRun
from cuconform.model.toolchain import Identity
from cuconform.support import paths
from project import REAL_SOURCE, RUNS

IDENTITY = Identity(name="nvcc", family="nvcc", version="13.0", cuda="13.0", arch="sm_90")


def job(name="a", source="__constant__ int gain;", **recipe):
    files = {"a.cu": source.encode()}
    return Job(
        case=name,
        variant="",
        family="nvcc",
        recipe=Recipe(files, (Unit("a.cu"),), **recipe),
        build=RequiredBuild(),
        run=RequiredRun("right\n"),
    )


@pytest.mark.parametrize(
    "source",
    [
        "cudaDeviceReset();",
        "cudaDeviceSetLimit(a, b);",
        'extern "C" __device__ int v;',
        "#define int long",
        "#pragma pack(1)",
        '#include "other.h"',
        "#if A\n#include <vector>\n#endif",
        '__device__ int gain;\ncudaMemcpyToSymbol("ga" "in", a, b);',
        '__device__ int gain;\nconst char* name = "gain";',
        '__device__ int gain;\n#ifdef FIXED\n#else\ncudaGetSymbolSize(&size, "gain");\n#endif',
        "atexit(f);",
    ],
)
def test_a_source_that_depends_on_being_alone_is_detected(source):
    assert batch_key(job(source=source)) is None


def test_only_like_jobs_share_a_batch():
    fixed = job(source="#ifndef FIXED\ncudaDeviceReset();\n#endif", defines={"FIXED": "1"})
    commented = job(source='// cudaDeviceReset\nshow_status("copy", cudaMemcpyToSymbol(a, b));')
    assert batch_key(job()) == batch_key(fixed) == batch_key(commented) is not None
    assert batch_key(job(options=Options(std="c++03"))) != batch_key(job())
    assert batch_key(job(source="#include <vector>")) != batch_key(job())
    assert batch_key(job(options=Options(rdc=True))) is None
    assert batch_key(job(environment={"A": "1"})) is None
    for change in [{"alone": True}, {"run": None}, {"build": RequiredBuild(ptx_has=("ld",))}]:
        assert batch_key(structs.replace(job(), **change)) is None


class Script(Runner):
    """Stands in for both compiler and GPU. Every job passes alone, unless it is named `broken`."""

    def __init__(self, batch_runs, batch_build=""):
        super().__init__(Runtime(machine=Machine(ordinals=(0,))), 1)
        self.batch_runs = list(batch_runs)
        self.batch_build = batch_build

    def build(self, job, afresh=False):
        said = self.batch_build if "batch" in job.case else ""
        return Observation(exit=int("error" in said), stderr=said, program=True), {}

    def shell_commands(self, recipe):
        return []

    def check_gpu(self):
        return ""

    def run(self, job, folder, command):
        if job.case.startswith(("(batch", "(process")):
            status, stdout, *abnormal = self.batch_runs.pop(0)
            return Observation(exit=status, stdout=stdout, abnormal="".join(abnormal))
        printed = {"(toolchain)": "ready\n", "broken": "wrong\n"}
        return Observation(exit=0, stdout=printed.get(job.case, "right\n"))


def said(number, text="right\n", status=0):
    return f"@@begin {number}\n{text}@@end {number} {status}\n"


def outcome(tmp_path, script, names="abc"):
    """For each job: B for a pass in the batch, or else its own verdict."""
    schedule = Schedule(Session(script, script, tmp_path), IDENTITY, workers=2, run=True)
    records = [each.record for each in schedule.outcomes(*batch.form([job(n) for n in names]))]
    assert len(records) == len({record.key for record in records}) == 2 * len(names)
    by_stage = {(r.case, r.stage): "B" if r.observation.batched else r.verdict for r in records}
    assert all((by_stage[n, "build"] == "B") == (by_stage[n, "run"] == "B") for n in names)
    return " ".join(by_stage[name, "run"] for name in names)


@pytest.mark.parametrize(
    ("runs", "expected"),
    [
        ([(0, said(0) + said(1) + said(2))], "B B B"),
        ([(0, said(0) + said(1, "wrong\n") + said(2))], "B pass B"),
        ([(0, said(0) + said(1, status=1) + said(2))], "B pass B"),
        ([(1, said(0) + "@@begin 1\nright\n"), (0, said(0) + said(2))], "B pass B"),
        ([(1, said(0) + said(1) + said(2))], "pass pass pass"),
        ([(-9, said(0) + "@@begin 1\n", "timed out after 1 s")], "pass pass pass"),
        ([(0, said(0) + said(1))], "pass pass pass"),
        ([(0, said(0) + "stray\n" + said(1) + said(2))], "pass pass pass"),
    ],
)
def test_whatever_is_in_doubt_is_redone_alone(tmp_path, runs, expected):
    assert outcome(tmp_path, Script(runs)) == expected


def test_only_the_verdict_alone_counts(tmp_path):
    script = Script([(0, said(0) + said(1, "wrong\n"))])
    assert outcome(tmp_path, script, ["a", "broken"]) == "B fail"


@pytest.mark.parametrize(
    ("diagnostic", "expected"),
    [
        ("member1/a.cu(1): warning: odd", "B pass B"),
        ("ptxas warning : odd", "pass pass pass"),
        ("ptxas error : too much constant data", "pass pass pass"),
    ],
)
def test_a_member_that_draws_a_diagnostic_is_built_alone(tmp_path, diagnostic, expected):
    assert outcome(tmp_path, Script([(0, said(0) + said(2))], diagnostic)) == expected


def test_a_real_compiler_gives_the_same_verdicts_batched_and_alone(project, nvcc):
    project.use_real(nvcc)
    for name in "ab":
        project.add(name, RUNS + "kernel: true\n", "__device__ int same_name;\n" + REAL_SOURCE)
    project.add("broken", RUNS + "kernel: true\n", REAL_SOURCE + "int value = undeclared;\n")
    assert project.run().returncode == 1
    alone = project.verdicts()
    assert project.run("--batch").returncode == 1
    assert project.verdicts() == alone
    batched = {k for k, r in project.records().items() if r.get("observation", {}).get("batched")}
    assert batched == {"a:build", "b:build"}

    project.build("--batch", "--bundle", "batched.bundle", "--output", "built")
    project.output = project.folder / "from-bundle"
    done = project.cli("run", "--bundle", "batched.bundle", "--output", project.output)
    assert done.returncode == 1, done.output
    assert project.verdicts() == alone


def test_programs_that_are_built_apart_can_still_share_a_process(tmp_path):
    script = Script([(0, said(0) + said(1, "wrong\n"))])
    schedule = Schedule(Session(script, script, tmp_path), IDENTITY, 1, run=True, share=True)
    jobs = [job("a", "#define A"), job("broken", "#define B"), job("reset", "cudaDeviceReset();")]
    records = {each.record.key: each.record for each in schedule.outcomes(*batch.form(jobs))}
    assert {key for key, record in records.items() if record.observation.batched} == {
        ("a", "", "run")
    }
    assert [records[each.case, "", "run"].verdict for each in jobs] == ["pass", "fail", "pass"]


QUEUES = "CUDA_DEVICE_MAX_CONNECTIONS"


def queues(tmp_path, *sources, hurry=True):
    script = Script([])
    members = [job("a", source) for source in sources]
    process = Session(script, script, tmp_path, hurry=hurry).process_for(members[0], members)
    return process.recipe.environment.get(QUEUES)


@pytest.mark.parametrize(
    "source",
    [
        "cudaStreamCreate(&s);",
        "k<<<1, 1, 0, cudaStreamPerThread>>>();",
        "cuGraphLaunch(g, 0);",
        "cudaMemcpyAsync(a, b, 1, kind, s);",
        "#include <thread>",
        "#include <pthread.h>",
    ],
)
def test_a_process_keeps_all_queues_if_any_member_may_use_two_streams(tmp_path, source):
    assert queues(tmp_path, "k<<<1, 1>>>();") == "1"
    assert queues(tmp_path, "k<<<1, 1>>>();", source) is None


def test_the_queues_are_left_alone_in_isolation_and_where_the_user_chose(tmp_path, monkeypatch):
    assert queues(tmp_path, "k<<<1, 1>>>();", hurry=False) is None
    monkeypatch.setenv(QUEUES, "32")
    assert queues(tmp_path, "k<<<1, 1>>>();") is None


def test_the_helper_gives_each_program_its_own_globals_and_stops_at_a_fault(project):
    project.write(
        "runtime.cpp",
        """\
        extern "C" int cudaDeviceSynchronize() { return STATUS; }
        extern "C" int cudaGetLastError() { return 0; }
        """,
    )
    project.write(
        "main.cpp",
        """\
        #include <stdio.h>
        extern "C" int cudaGetLastError();
        int count = printf("made\\n");
        int main() { printf("%d\\n", ++count); return 7 + cudaGetLastError(); }
        """,
    )

    def compiled(*arguments):
        assert project.call(["c++", *arguments]).returncode == 0

    compiled("-fPIC", "-shared", "-DSTATUS=0", "runtime.cpp", "-o", "libruntime.so")
    compiled("-fPIE", "-pie", "main.cpp", "./libruntime.so", "-o", "program")
    for folder in "ab":
        project.write(f"{folder}/program", (project.folder / "program").read_bytes())
    command = [paths.native_helper(), "run-batch", "0", "a", "1", "b"]
    assert project.call(command).stdout == said(0, "made\n6\n", 7) + said(1, "made\n6\n", 7)

    compiled("-fPIC", "-shared", "-DSTATUS=700", "runtime.cpp", "-o", "libruntime.so")
    faulted = project.call(command)
    assert (faulted.returncode, faulted.stdout) == (3, "@@begin 0\nmade\n6\n")
