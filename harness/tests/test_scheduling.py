"""The order and overlap of builds and runs. Nothing here is timed."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cuconform.execution.gpu import Machine
from cuconform.execution.order import HEAD_START, Work, paced
from cuconform.execution.runner import Runner, Runtime
from cuconform.execution.together import stand_in
from cuconform.execution.workers import Workers
from project import RUNS, script

PLAIN, SLOW, REJECTED = Work(3, 1), Work(9, 1), Work(1, 0)
ROOMY = "driver 13.0\ngpu sm_90 Stand-in\nmemory 80000\n"


def in_order(work):
    return paced(work, lambda each: each)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.lists(st.builds(Work, st.integers(0, 20), st.integers(0, 4)), max_size=60))
def test_ordering_loses_and_doubles_nothing(work):
    assert sorted(paced(range(len(work)), work.__getitem__)) == list(range(len(work)))


def test_without_programs_slow_work_starts_first():
    work = [Work(cost, 0) for cost in (1, 9, 3, 6)]
    assert [each.compiling for each in in_order(work)] == [9, 6, 3, 1]


def test_the_gpu_is_fed_at_once_and_evenly_while_slow_work_starts_early():
    order = in_order([REJECTED] * 100 + [SLOW] * 20 + [PLAIN] * 300)
    assert order[: HEAD_START + 1] == [PLAIN] * HEAD_START + [SLOW]
    assert SLOW not in order[len(order) // 2 :]
    rate = sum(each.programs for each in order) / sum(each.compiling for each in order)
    compiled = fed = 0
    for each in order:
        compiled, fed = compiled + each.compiling, fed + each.programs
        assert -1 < fed - rate * compiled < HEAD_START


def test_runs_go_first_but_only_as_many_as_the_gpu_has_slots():
    workers = Workers(3)
    workers.slots = 2
    started, all_three = [], threading.Barrier(3, timeout=60)

    def task(name):
        started.append(name)
        all_three.wait()

    workers.builds += [lambda: task("build")] * 3
    workers.runs += [lambda: task("run")] * 3
    workers.next_result()
    workers.close()
    assert sorted(started) == ["build", "run", "run"]


def test_a_program_runs_before_the_next_build_starts(project):
    log = project.folder / "log"
    for name in "abc":
        project.add(
            name, source=script(f'echo build >>"{log}"', f'echo run >>"{log}"; echo value=7')
        )
    assert project.run("--jobs", "1").returncode == 0
    assert log.read_text().split() == ["build", "run"] * 3


def test_nothing_runs_or_is_reported_while_the_first_check_may_yet_fail(project):
    built, ran = project.folder / "built", project.folder / "ran"
    project.add("a", source=script(run=f'touch "{ran}"'))
    project.add("b", source=script(f'touch "{built}"', f'touch "{ran}"'))
    project.add("c", source=script(run=f'touch "{ran}"'))
    project.environment["STAND_IN_FIRST_BUILD"] = (
        f'until [ -e "{built}" ]; do sleep 0.1; done; exit 1'
    )
    done = project.run("--jobs", "2")
    assert "cannot build a trivial kernel" in done.stderr
    assert (done.returncode, ran.exists(), "area/" in done.stdout) == (2, False, False)


def test_all_runners_of_a_process_share_the_places_on_a_gpu(tmp_path):
    machine = Machine(ordinals=(0,), slots=1)
    runners = [Runner(Runtime(machine=machine, sanitizer_tool=tool), 60) for tool in "abc"]
    command = ["sh", "-c", "mkdir busy && sleep 0.2 && rmdir busy"]
    with ThreadPoolExecutor() as pool:
        runs = pool.map(lambda each: each.run(stand_in("a", "nvcc"), tmp_path, command), runners)
    assert [run.exit for run in runs] == [0, 0, 0]


def test_a_gpu_in_exclusive_mode_gets_one_program_at_a_time(project):
    project.gpus.write_text("driver 13.0\ngpu sm_90 Stand-in\nmemory 80000\nexclusive\n")
    busy = f"'{project.folder}/busy'"
    for name in "abcd":
        project.add(
            name, source=script(run=f"mkdir {busy} && sleep 0.2 && rmdir {busy} && echo value=7")
        )
    assert project.run("--jobs", "4").returncode == 0


@pytest.mark.parametrize("sharing", [[], ["--batch"]])
def test_an_exhaustive_case_waits_until_all_other_programs_have_ended(project, sharing):
    project.gpus.write_text(ROOMY)
    log = project.folder / "log"
    sweep = script(run=f'echo sweep >>"{log}"; echo value=7')
    project.add("a", RUNS + "tags: exhaustive\n", sweep)
    for name in "bc":
        ordinary = script(run=f'sleep 0.3; echo ordinary >>"{log}"; echo value=7')
        project.add(name, RUNS + "alone: It writes a file.\n", ordinary)
    named = [f"--filter=area/{name}" for name in "abc"]
    assert project.run("--jobs", "4", *named, *sharing).returncode == 0
    assert log.read_text().split() == ["ordinary", "ordinary", "sweep"]


@pytest.mark.parametrize(("alone", "verdict"), [("value=7", "pass"), ("$full", "fail")])
def test_a_program_that_finds_the_gpu_full_is_judged_when_it_is_alone(project, alone, verdict):
    project.gpus.write_text(ROOMY)
    ended = f"'{project.folder}/ended'"
    full = "full='launch: cudaErrorMemoryAllocation'"
    project.add("a", source=script(run=f"{full}; [ -e {ended} ] && echo {alone} || echo $full"))
    project.add("b", source=script(run=f"sleep 1; touch {ended}; echo value=7"))
    project.run("--jobs", "4")
    assert project.verdicts()["a:run"] == verdict
