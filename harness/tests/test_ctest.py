"""The CMake build and CTest, with the stand-in compiler."""

import json
import re
import shlex
import sys
from xml.etree import ElementTree

import pytest

from cuconform.execution.order import HEAD_START
from project import ROOT, RUNS, STAND_IN, script


class Build:
    def __init__(self, project):
        self.project = project
        self.folder = project.folder / "build ü"
        self.toolchain = project.write("stand-in.cmake", f'set(CMAKE_CUDA_COMPILER "{STAND_IN}")')
        project.add("a", RUNS + "tags: [quick]\n")
        project.add("b")

    def configure(self, *options):
        command = ["cmake", "-S", ROOT, "-B", self.folder, f"-DPython3_EXECUTABLE={sys.executable}"]
        return self.project.call([*command, f"-DCUCONFORM_CASES={self.project.cases}", *options])

    def ctest(self, *options):
        done = self.project.call(["ctest", "--test-dir", self.folder, *options])
        found = re.findall(r"#\d+: area/(\S+) \.*\W*(Passed|Failed|Skipped|Not Run)", done.stdout)
        done.tests = dict(found)
        return done


@pytest.fixture
def build(project):
    build = Build(project)
    done = build.configure("--toolchain", build.toolchain)
    assert done.returncode == 0, done.output
    assert not (build.folder / "python").exists()
    return build


def test_selecting_rerunning_and_reporting(build, project):
    everything = build.ctest("-j4", "--output-junit", "junit.xml")
    assert everything.returncode == 0
    assert everything.tests == dict.fromkeys(["a:build", "a:run", "b:build", "b:run"], "Passed")
    assert len(list(ElementTree.parse(build.folder / "junit.xml").iter("testcase"))) == 6
    results = build.folder / "cuconform/results/nvcc-13.0.jsonl"
    assert list(project.verdicts(results).values()) == ["pass"] * 4
    assert set(build.ctest("-L", "quick").tests) == {"a:build", "a:run"}
    assert len(build.ctest("-L", "area").tests) == 4
    assert build.ctest("-R", "b:run").tests == {"b:run": "Passed"}

    project.add("c", source=script(run="echo value=0"))
    failing = build.ctest("--output-on-failure")
    assert failing.returncode != 0
    assert failing.tests["c:run"] == "Failed"
    assert "! value=7  | value=0" in failing.stdout
    project.add("c")
    assert build.ctest("--rerun-failed").tests == {"c:run": "Passed"}

    project.add("c", "nonsense: 1\n")
    invalid = build.ctest()
    assert invalid.returncode != 0
    assert "c.yaml:3: unknown key" in invalid.stderr


def test_a_subset_hides_no_failure_and_is_not_taken_for_the_whole(build, project):
    def merged():
        return project.cli("merge", build.folder / "cuconform/results", "--require-gpu").returncode

    assert (build.ctest("-L", "build").returncode, merged()) == (0, 2)
    assert (build.ctest("-L", "run").returncode, merged()) == (0, 0)
    project.add("b", source=script("exit 1"))
    assert (build.ctest("-L", "run").tests["b:run"], merged()) == ("Failed", 1)
    assert (build.ctest("-R", "a:build").returncode, merged()) == (0, 1)


def test_a_failure_of_a_run_that_broke_off_stands(build, project):
    project.add("b", source=script(run="echo value=${VALUE:-7}"))
    assert build.ctest().returncode == 0
    project.environment["VALUE"] = "0"
    assert build.ctest("--stop-on-failure").tests["b:run"] == "Failed"
    assert "1 of them as FAILURES" in build.ctest("-R", "a:build").stdout
    assert project.verdicts(build.folder / "cuconform/results/nvcc-13.0.jsonl")["b:run"] == "fail"


def test_a_baseline_and_a_mode(build, project):
    project.add("b", source=script(run="echo value=0"))
    project.run("--mode", "debug")
    build.configure(f"-DCUCONFORM_BASELINE={project.output}", "-DCUCONFORM_MODE=debug")
    green = build.ctest()
    assert (green.returncode, green.tests["b:run"]) == (0, "Skipped")
    assert (build.folder / "cuconform/results/nvcc-13.0@debug.jsonl").exists()
    project.add("a", source=script(run="echo value=0"))
    assert build.ctest().tests["a:run"] == "Failed"
    (project.cases / "area/a.yaml").unlink()
    assert build.ctest().returncode != 0


def test_a_teams_own_tests_keep_their_resources_and_ours_still_take_turns(project):
    busy = f"'{project.folder}/busy'"
    for name in "abc":
        project.add(
            name, source=script(run=f"mkdir {busy} && sleep 0.3 && rmdir {busy} && echo value=7")
        )
    launcher = project.write(
        "cuconform", f'#!/bin/sh\nexec {shlex.join(project.command())} "$@"\n', True
    )
    project.write(
        "CMakeLists.txt",
        f"""\
        cmake_minimum_required(VERSION 3.25)
        project(team NONE)
        enable_testing()
        add_test(own true)
        set_tests_properties(own PROPERTIES RESOURCE_GROUPS widgets:4)
        set(CUCONFORM_EXECUTABLE [[{launcher}]])
        include([[{ROOT}/cmake/CuconformTests.cmake]])
        cuconform_add_tests(CASES cases)
        """,
    )
    project.environment["CUDACXX"] = f"{STAND_IN} -DOPTION"
    assert project.call(["cmake", "-S", ".", "-B", "build"]).returncode == 0
    done = project.call(["ctest", "--test-dir", "build", "-j8"])
    assert done.returncode == 0, done.output
    assert project.lines(project.folder / "build/cuconform/results/nvcc-13.0.jsonl")[0][
        "flags"
    ] == ["-DOPTION"]

    gpus = {"gpus": [{"id": "card1"}], "widgets": [{"id": "0", "slots": 4}]}
    project.write(
        "build/own.json", json.dumps({"version": {"major": 1, "minor": 0}, "local": [gpus]})
    )
    done = project.call(["ctest", "--test-dir", "build", "--resource-spec-file", "own.json", "-V"])
    assert (done.returncode != 0, "allotted the GPU `card1`" in done.stdout) == (True, True)


def test_no_gpu_is_skipped_unless_one_is_required(build, project):
    project.gpus.unlink()
    skipping = build.ctest()
    assert skipping.returncode == 0
    assert (skipping.tests["a:build"], skipping.tests["a:run"]) == ("Passed", "Skipped")
    assert "2 of 2 programs did NOT run" in skipping.stdout
    build.configure("-DCUCONFORM_REQUIRE_GPU=ON")
    assert build.ctest().tests["a:run"] == "Failed"


def test_gpus_are_shared_out_as_resources(build, project):
    project.gpus.write_text("driver 13.0\n" + "gpu sm_90 Stand-in\n" * 2)
    project.environment.pop("CUDA_VISIBLE_DEVICES", None)
    probe = '[ "$CTEST_RESOURCE_GROUP_0_GPUS" = "id:$CUDA_VISIBLE_DEVICES,slots:1" ]'
    project.add("a", source=script(run=f"{probe} && echo value=7"))
    assert build.ctest("-j4").tests["a:run"] == "Passed"


def test_runs_start_before_the_last_build(build, project):
    for number in range(HEAD_START + 2):
        project.add(f"more-{number}")
    started = re.findall(r"Start +\d+: area/(\S+)", build.ctest("-j2").stdout)
    stages = [name.partition(":")[2] for name in started]
    assert "build" in stages[stages.index("run") :]
    assert all(started.index(n.replace(":run", ":build")) <= at for at, n in enumerate(started))


def test_a_run_that_overlaps_its_build_does_not_compile_again(build, project):
    log = project.folder / "compilations"
    project.add("a", source=script(f'echo a >>"{log}"; sleep 2'))
    done = build.ctest("-j4", "-R", "area/a")
    assert done.tests == {"a:build": "Passed", "a:run": "Passed"}
    assert done.stdout.index("area/a:run") < done.stdout.rindex("area/a:build")
    assert log.read_text() == "a\n"


def test_a_broken_toolchain_fails_once(build, project):
    project.environment["STAND_IN_FIRST_BUILD"] = "exit 1"
    done = build.ctest("--output-on-failure")
    assert done.returncode != 0
    assert set(done.tests.values()) == {"Not Run"}
    assert done.stdout.count("cannot build a trivial kernel") == 1


def test_an_empty_list_of_cases_does_not_mean_the_suites(project):
    project.write(
        "team/CMakeLists.txt",
        f"""\
        cmake_minimum_required(VERSION 3.25)
        project(team NONE)
        include([[{ROOT}/cmake/CuconformTests.cmake]])
        cuconform_add_tests(CASES ${{MISTYPED}})
        """,
    )
    assert "CASES names no folder" in project.call(["cmake", "-S", "team", "-B", "build"]).stderr


def test_a_build_folder_refuses_a_second_toolchain(build, project):
    done = build.configure("--toolchain", project.write("other/stand-in.cmake", ""))
    assert "belongs to another toolchain" in done.stderr


def test_installing_nvcc_can_be_forbidden(project):
    project.environment.pop("CUDACXX", None)
    hidden = ["-DCMAKE_FIND_ROOT_PATH=/nowhere", "-DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=ONLY"]
    build = Build(project)
    build.configure("-DCUCONFORM_NVCC=unused")
    done = build.configure("-UCUCONFORM_NVCC", *hidden, "-DCUCONFORM_INSTALL_NVCC=OFF")
    assert done.returncode != 0
    assert "No CUDA compiler was found" in done.stderr


def test_an_exhaustive_case_runs_beside_no_other_test(build, project):
    project.add("c", RUNS + "tags: exhaustive\n")
    assert build.configure("-DCUCONFORM_FILTER=area/a;area/c").returncode == 0
    tests = json.loads(build.ctest("--show-only=json-v1").stdout)["tests"]
    serial = {"name": "RUN_SERIAL", "value": True}
    assert [test["name"] for test in tests if serial in test["properties"]] == ["area/c:run"]
