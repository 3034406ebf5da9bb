"""Every verdict and exit status, from compilers and programs that misbehave on purpose."""

import pytest

from project import REJECTED, RUNS, error, script

WARNS = "build: {warning: {diagnostic: dynamic-initialization, at: table}}\n" + RUNS
SILENT = "build: {silent: true}\n" + RUNS
PTX = "build: {ptx: {has: ld.const, lacks: ld.global}}\n" + RUNS
REJECT = f"{error()}; exit 2"


@pytest.mark.parametrize(
    ("spec", "build"),
    [
        (RUNS, ""),
        (RUNS, error("unused", severity="warning")),
        (REJECTED, REJECT),
        (WARNS, error(severity="warning #20054-D")),
        (SILENT, "echo 'nvcc warning : old architecture'"),
        (PTX, "echo ld.const > a.ptx"),
    ],
)
def test_a_conforming_compiler_passes(project, spec, build):
    project.add(spec=spec, source=script(build))
    assert project.run().returncode == 0
    assert set(project.verdicts().values()) == {"pass"}


@pytest.mark.parametrize(
    ("spec", "build", "cause"),
    [
        (REJECTED, "", "accepted what it must reject"),
        (REJECTED, error(), "accepted what it must reject"),
        (REJECTED, f"{error('no such type')}; exit 2", "unexpected front-end error"),
        (REJECTED, f"{error(line=2)}; exit 2", "missing error: dynamic-initialization"),
        (REJECTED, f"{error()}; {error('another')}; exit 2", "another"),
        (REJECTED, f"{error()}; echo 'oddtool: fatal: lost'; exit 2", "unknown error"),
        (REJECTED, f"{error(severity='warning')}; exit 2", "missing error"),
        (REJECTED, "exit 2", "missing error"),
        (REJECTED, f"{error()}; kill -SEGV $$", "died of signal 11"),
        (REJECTED, f"{error()}; exit 139", "crashed"),
        (
            REJECTED,
            f"{error()}; echo \"nvcc error : 'cicc' died due to signal 11\"; exit 1",
            "crash",
        ),
        (RUNS, "rm program", "wrote no program"),
        (RUNS, ": > program", "wrote no program"),
        (RUNS, error(), "unexpected front-end error"),
        (RUNS, "exit 1", "named no error"),
        (WARNS, "", "missing warning"),
        (WARNS, error(severity="warning", line=3), "missing warning"),
        (SILENT, error("unused", severity="warning"), "unexpected front-end warning"),
        (PTX, "", "the PTX lacks"),
        (PTX, "echo '// ld.const' > a.ptx", "the PTX lacks"),
        (PTX, "echo ld.const ld.global > a.ptx", "the PTX has"),
    ],
)
def test_a_faulty_compiler_fails(project, spec, build, cause):
    project.add(spec=spec, source=script(build))
    assert project.run().returncode == 1
    record = project.records()["one:build"]
    assert record["verdict"] == "fail"
    assert cause in " ".join(record["reasons"])


@pytest.mark.parametrize(
    ("run", "cause"),
    [
        ("echo value=7; kill -SEGV $$", "died of signal 11"),
        ("echo value=7; exit 3", "exited with status 3"),
        ("echo value=0", "'value=0', not 'value=7'"),
        ("echo value=7; echo more", "line 2"),
        ("printf value=7", "unended"),
        ("echo value=7 >&2", "absent"),
    ],
)
def test_a_faulty_program_fails(project, run, cause):
    project.add(source=script(run=run))
    assert project.run().returncode == 1
    assert project.verdicts() == {"one:build": "pass", "one:run": "fail"}
    assert cause in project.records()["one:run"]["reasons"][0]


def test_a_rejection_whose_fix_does_not_build_fails(project):
    project.add(spec=REJECTED, source=script(REJECT) + f"//fix! {REJECT}\n")
    assert project.run().returncode == 1
    assert project.verdicts() == {
        "one:build": "pass",
        "one[fix]:build": "fail",
        "one[fix]:run": "not-run",
    }


def test_without_a_gpu_nothing_is_called_a_pass(project):
    project.add()
    project.gpus.unlink()
    done = project.run()
    assert done.returncode == 0
    assert project.verdicts()["one:run"] == "not-run"
    assert "1 of 1 programs did NOT run" in done.stdout
    assert "no GPU (cuInit: CUDA_ERROR_NO_DEVICE)" in done.stdout
    assert project.run("--require-gpu").returncode == 2


def test_what_is_not_promised_is_observed_and_what_does_not_apply_is_unsupported(project):
    project.add("free", "build: observe\nrun: observe\n", script(run="exit 9"))
    project.add("newer", RUNS + 'requires: {cuda: ">=13.10", because: It is new.}\n')
    assert project.run().returncode == 0
    assert set(project.verdicts().values()) == {"observed", "unsupported"}
    assert project.records()["free:run"]["observation"]["exit"] == 9
    assert project.records()["newer:build"]["reasons"] == ["It is new."]


def test_the_first_branch_that_holds_replaces_the_expectations(project):
    branches = """\
    when:
      - {family: clang, because: Dialect., run: {stdout: value=1}}
      - {cuda: ">=13", because: Changed., run: {stdout: value=2}}
      - {cuda: ">=12", because: Changed., run: {stdout: value=3}}
    run: {stdout: value=7}
    """
    project.add(spec=branches, source=script(run="echo value=2"))
    assert project.run().returncode == 0
    assert project.verdicts()["one:run"] == "pass"


def deviate(project, outcome, versions="13.0", folder="cases/expected"):
    entry = f'- {{case: area/one, versions: "{versions}", {outcome}, reason: A known bug.}}\n'
    project.write(f"{folder}/deviations/nvcc.yaml", entry)


@pytest.mark.parametrize(
    ("printed", "versions", "verdict", "status"),
    [
        ("value=0", "13.0", "xfail", 0),
        ("value=1", "13.0", "fail", 1),
        ("value=7", "13.0", "xpass", 1),
        ("value=0", "<13", "fail", 1),
    ],
)
def test_a_deviation_excuses_exactly_its_outcome(project, printed, versions, verdict, status):
    project.add(source=script(run=f"echo {printed}"))
    deviate(project, "run: {stdout: value=0}", versions)
    assert project.run().returncode == status
    assert project.verdicts()["one:run"] == verdict


@pytest.mark.parametrize(
    ("outcome", "build", "verdict"),
    [
        ("build: {silent: true}", "", "xfail"),
        ("build: {}", error("new", severity="warning"), "fail"),
        ("build: {silent: true}", "kill -ABRT $$", "fail"),
        ("build: {crash: signal 6}", "kill -ABRT $$", "xfail"),
        ("build: {crash: signal 6}", "kill -SEGV $$", "fail"),
        ("build: {silent: true}", REJECT, "xpass"),
    ],
)
def test_a_deviation_of_the_build(project, outcome, build, verdict):
    project.add(spec=REJECTED, source=script(build))
    deviate(project, outcome)
    project.run()
    assert project.verdicts()["one:build"] == verdict
    assert project.verdicts()["one[fix]:build"] == "pass"


@pytest.mark.parametrize(
    ("run", "verdict"), [("kill -SEGV $$", "xfail"), ("kill -ABRT $$", "fail"), ("true", "fail")]
)
def test_a_deviation_that_is_a_crash_of_the_program(project, run, verdict):
    project.add(source=script(run=run))
    deviate(project, "run: {stdout: '', crash: signal 11}")
    project.run()
    assert project.verdicts()["one:run"] == verdict


@pytest.mark.parametrize(("driver", "verdict"), [("13.0", "xfail"), ("13.1", "fail")])
def test_a_fault_of_one_driver_excuses_no_other(project, driver, verdict):
    project.add(source=script(run="echo value=0"))
    deviate(project, "run: {stdout: value=0}, driver: 13.0")
    project.gpus.write_text(f"driver {driver}\ngpu sm_90 Stand-in\n")
    project.run()
    assert project.verdicts()["one:run"] == verdict
    project.build("--bundle", "one.bundle", "--output", "built")
    project.cli("run", "--bundle", "one.bundle", "--output", project.output)
    assert project.verdicts()["one:run"] == verdict


def test_a_user_can_withdraw_a_deviation(project):
    project.add()
    deviate(project, "run: {stdout: value=0}")
    deviate(project, "kind: withdrawn", folder="mine")
    assert project.run("--expected", "mine").returncode == 0
    assert project.verdicts()["one:run"] == "pass"


def sanitizer_reports(project, *reports, count=None):
    lines = ["COMPUTE-SANITIZER", *reports]
    lines += [] if count is None else [f"ERROR SUMMARY: {count} errors"]
    project.write("log", "".join(f"========= {line}\n" for line in lines))
    tool = f"#!/bin/sh\nshift 9; cp '{project.folder}/log' $1; shift; exec \"$@\"\n"
    project.write("bin/compute-sanitizer", tool, executable=True)
    project.environment["PATH"] = f"{project.folder}/bin:{project.environment['PATH']}"
    project.environment["STAND_IN_FIRST_RUN"] = (
        "echo ready; echo '========= ERROR SUMMARY: 0 errors' > sanitizer.log"
    )


HIT = 'Program hit {} (error 13) due to "text" on CUDA API call to cudaMemcpyToSymbol.'


@pytest.mark.parametrize(
    ("reports", "count", "verdict"),
    [
        ([], 0, "pass"),
        ([HIT.format("cudaErrorInvalidSymbol"), "    Saved host backtrace"], 1, "pass"),
        ([HIT.format("cudaErrorInvalidValue")], 1, "fail"),
        (["Invalid __global__ write of size 4 bytes"], 1, "fail"),
        ([HIT.format("cudaErrorInvalidSymbol")], 2, "fail"),
        ([], None, "fail"),
    ],
)
def test_the_sanitizer_may_report_only_expected_api_errors(project, reports, count, verdict):
    spec = "run: {stdout: cudaErrorInvalidSymbol}\nfix: {advice: Mend it., run: {stdout: value=7}}"
    project.add(spec=spec, source=script(run="echo cudaErrorInvalidSymbol"))
    sanitizer_reports(project, *reports, count=count)
    project.run("--sanitize")
    assert project.verdicts()["one:run"] == verdict
    assert project.verdicts()["one[fix]:run"] == ("pass" if count == 0 else "fail")


@pytest.mark.parametrize(
    ("crash", "verdict"), [("kill -SEGV $$", "xfail"), ("kill -ABRT $$", "fail")]
)
def test_a_known_crash_is_the_same_under_the_sanitizer(project, crash, verdict):
    project.add(source=script(run=crash))
    deviate(project, "run: {stdout: '', crash: signal 11}")
    ends = ["Error: process didn't terminate successfully", "Target application returned an error"]
    sanitizer_reports(project, *ends, count=0)
    tool = project.folder / "bin/compute-sanitizer"
    tool.write_text(tool.read_text().replace('exec "$@"', '"$@" || exit 11'))
    project.run("--sanitize")
    assert project.verdicts()["one:run"] == verdict


NO_CALL = "Target application terminated before first instrumented API call"


@pytest.mark.parametrize(
    ("reports", "verdict"),
    [([NO_CALL], "pass"), ([f"Error: {NO_CALL}"], "fail"), ([NO_CALL, "Invalid write"], "fail")],
)
def test_a_program_that_makes_no_call_needs_no_summary(project, reports, verdict):
    project.add()
    sanitizer_reports(project, *reports)
    project.run("--sanitize")
    assert project.verdicts()["one:run"] == verdict


def test_a_sanitizer_that_sees_no_call_of_the_first_kernel_is_refused(project):
    project.add()
    sanitizer_reports(project, NO_CALL)
    project.environment["STAND_IN_FIRST_RUN"] = "echo ready"
    done = project.run("--sanitize")
    assert (done.returncode, "saw none of its calls" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("known", "verdict"),
    [("cudaErrorMisalignedAddress", "xfail"), ("CUDA_ERROR_INVALID_PC", "xfail"), ("8", "fail")],
)
def test_a_known_fault_of_the_gpu_is_run_without_the_sanitizer(project, known, verdict):
    project.add(source=script(run=f"echo value={known}"))
    deviate(project, f"run: {{stdout: value={known}}}")
    sanitizer_reports(project, "Invalid __global__ write of size 4 bytes", count=1)
    project.run("--sanitize")
    assert project.verdicts()["one:run"] == verdict


@pytest.mark.parametrize(("printed", "verdict"), [("B", "pass"), ("C", "pass"), ("D", "fail")])
def test_a_line_may_have_alternatives(project, printed, verdict):
    spec = 'run: {stdout: "copy: B\\nsize: B", or: {copy: [C]}}\n'
    project.add(spec=spec, source=script(run=f"echo copy: {printed}; echo size: B"))
    project.add("other", spec, script(run="echo copy: B; echo size: C"))
    project.run()
    assert [project.verdicts()[key] for key in ("one:run", "other:run")] == [verdict, "fail"]


@pytest.mark.parametrize(
    ("build", "verdict"),
    [
        (REJECT, "pass"),
        ("", "observed"),
        (f"{error('other')}; exit 1", "fail"),
        ("kill -SEGV $$", "fail"),
    ],
)
def test_a_rejection_that_no_document_promises(project, build, verdict):
    project.add(spec=REJECTED.replace("build:", "build:\n  optional: true"), source=script(build))
    project.run()
    assert project.verdicts()["one:build"] == verdict


@pytest.mark.parametrize(
    ("build", "verdict"),
    [
        (REJECT, "pass"),
        (error("new words", severity="warning"), "pass"),
        (error("new words", line=2, severity="warning"), "fail"),
        ("", "fail"),
        (f"{error('other')}; exit 1", "fail"),
    ],
)
def test_a_promise_of_a_warning_or_an_error(project, build, verdict):
    project.add(spec=REJECTED.replace("build:", "build:\n  or-warning: true"), source=script(build))
    project.run()
    assert project.verdicts()["one:build"] == verdict


@pytest.mark.parametrize(
    ("build", "verdict"),
    [(error("unused", severity="warning"), "pass"), (error(severity="warning"), "fail")],
)
def test_a_warning_that_must_be_gone(project, build, verdict):
    project.add(spec="build: {no-warning: dynamic-initialization}\n" + RUNS, source=script(build))
    project.run()
    assert project.verdicts()["one:build"] == verdict


def test_a_crash_that_gives_way_to_an_allowed_acceptance_is_a_repair(project):
    project.add(spec=REJECTED.replace("build:", "build:\n  optional: true"))
    deviate(project, "build: {crash: signal 6}")
    project.run()
    assert project.verdicts()["one:build"] == "xpass"
