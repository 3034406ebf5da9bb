"""A compiler's CI: a baseline, drafted deviations, and running a part again."""

import json
import re
from xml.etree import ElementTree

import pytest

from project import REJECTED, ROOT, RUNS, STAND_IN, error, script


def breakable(name):
    """Right, unless $BROKEN names it."""
    return script(run=f'case " $BROKEN " in *" {name} "*) echo value=0 ;; *) echo value=7 ;; esac')


def junit_marks(project):
    root = ElementTree.parse(project.folder / "junit.xml").getroot()
    return {case.get("name"): case[0].tag for case in root.iter("testcase") if len(case)}


def documented_steps():
    text = (ROOT / "docs/compiler-ci.md").read_text()
    return re.findall(r"^cuconform (.*?)(?: +#.*)?$", text, re.MULTILINE)


def test_the_documented_way_from_fifty_failures_to_a_gate(project):
    for number in range(25):
        project.add(f"rejected{number}", source=script(f"{error(f'no {number % 2}')}; exit 1"))
        project.add(f"wrong{number}", source=script(run=f"echo value={number % 3}"))
    project.add("good", source=breakable("good"))
    (project.folder / "acmecc").symlink_to(project.compiler)
    first, gate, draft, explained = (
        [*step.split(), "--cases", "cases"] for step in documented_steps()[:4]
    )
    assert project.cli(*first).returncode == 1
    green = project.cli(*gate)
    assert (green.returncode, "50 failing as in the baseline" in green.stdout) == (0, True)
    assert set(junit_marks(project).values()) == {"skipped"}

    project.environment["BROKEN"] = "good"
    red = project.cli(*gate)
    assert (red.returncode, "area/good:run: pass -> fail" in red.stdout) == (1, True)
    assert [name for name, mark in junit_marks(project).items() if mark != "skipped"] == [
        "area/good:run"
    ]
    del project.environment["BROKEN"]

    assert project.cli(*draft).returncode == 0
    drafts = project.folder / "acme/deviations/nvcc.yaml"
    assert drafts.read_text().count("reason: ''") == 5
    assert re.search(r"nvcc.yaml:\d+: a deviation is only a draft", project.cli(*explained).stderr)
    drafts.write_text(drafts.read_text().replace("reason: ''", "reason: Not yet done."))
    assert project.cli(*explained).returncode == 0


@pytest.fixture
def four(project):
    for name in "abcd":
        project.add(name, source=breakable(name))
    project.environment["BROKEN"] = "a b"
    project.run("--output", "base")
    return project


def test_the_gate_lists_what_got_better_and_what_is_new(four):
    four.add("e", source=breakable("e"))
    four.environment["BROKEN"] = "a e"
    done = four.run("--baseline", "base")
    assert done.returncode == 0
    assert "Got better:\n    area/b:run: fail -> pass\n  New:\n    area/e:run: fail" in done.stdout


def test_a_result_that_vanishes_from_a_whole_run_has_got_worse(four):
    assert four.run("--baseline", "base", "--exclude", "*/d").returncode == 0
    (four.cases / "area/d.yaml").unlink()
    assert four.run("--baseline", "base", "--junit", "junit.xml").returncode == 1
    assert junit_marks(four)["area/d:run"] == "failure"
    assert "none of the selected" in four.run("--baseline", "nvcc-12.9").stderr


def test_a_run_does_not_replace_its_own_baseline(four):
    before = four.verdicts(four.folder / "base/nvcc-13.0.jsonl")
    four.environment["BROKEN"] = "a b c"
    refused = four.run("--baseline", "base", "--output", "./base")
    assert (refused.returncode, "its own baseline" in refused.stderr) == (2, True)
    assert four.verdicts(four.folder / "base/nvcc-13.0.jsonl") == before


def test_the_gate_says_when_its_baseline_is_unlike_the_run(four):
    assert "another configuration" not in four.run("--baseline", "base").stdout
    assert "another configuration" in four.run("--baseline", "base", "--mode=debug").stdout
    assert "they differ in flags." in four.run("--baseline", "base", "--flags=-DX").stdout
    four.gpus.unlink()
    assert "2 of its passes did NOT run now" in four.run("--baseline", "base").stdout


def test_a_rerun_says_what_it_leaves_untested(four):
    four.environment |= {"BROKEN": "c", "NVCC_APPEND_FLAGS": "-DMENDED"}
    assert "2 other cases are dropped" in four.run("--rerun-failed", "--output=base").stdout
    assert "nothing is run again" in four.run("--rerun-failed", "--output=base").stdout


def test_the_gate_holds_in_merge(four):
    for broken, status in [("a", 0), ("a d", 1)]:
        four.environment["BROKEN"] = broken
        for shard in ("1/2", "2/2"):
            four.run("--shard", shard)
        done = four.cli("merge", four.output, "--baseline", "base", "--junit", "junit.xml")
        assert (done.returncode, "failure" in junit_marks(four).values()) == (status, bool(status))


@pytest.mark.parametrize(("printed", "status"), [("value=0", 0), ("value=1", 1)])
def test_a_deviation_that_ends_before_this_version_is_no_change(project, printed, status):
    project.add(source=script(run="echo ${PRINTED:-value=0}"))
    entry = "- {case: area/one, versions: '13.0', run: {stdout: value=0}, reason: Known.}"
    project.write("cases/expected/deviations/nvcc.yaml", entry)
    assert project.run("--output", "base").returncode == 0
    project.environment["STAND_IN_VERSION"] = "Cuda compilation tools, release 14.0, V14.0.1"
    project.environment["PRINTED"] = printed
    assert project.run("--baseline", "base").returncode == status


@pytest.mark.parametrize(
    ("spec", "source"),
    [
        (REJECTED, script()),
        (REJECTED, script(f"{error('a (b) [c] *')}; {error('more', line=2)}; exit 1")),
        (RUNS, script("kill -SEGV $$")),
        (RUNS, script("echo 'LLVM ERROR: in /tmp/x at 0x12'; exit 1")),
        (RUNS, script(run="echo ' x: #y'; exit 4")),
        (RUNS, script(run="kill -SEGV $$")),
    ],
)
def test_every_draft_records_its_failure_exactly(project, spec, source):
    project.add(spec=spec, source=source)
    assert project.run().returncode == 1
    drafts = project.cli("deviations", project.output).stdout
    project.write("mine/deviations/nvcc.yaml", drafts.replace("reason: ''", "reason: Known."))
    assert project.run("--expected", "mine").returncode == 0
    assert "xfail" in project.verdicts().values()


def test_exclusions_and_lists_of_ids(four):
    def listed(*arguments):
        return four.cli("list", "--cases", "cases", *arguments)

    four.write("ids", "# Mine\r\nArea/B\r\n\r\narea/c[fix]:run\r\n".encode("utf-8-sig"))
    assert listed("--from-file", "ids", "--exclude", "*/c").stdout == "area/b\n"
    four.write("ids", "area/a\narea/z\n")
    assert "ids:2: there is no case `area/z`" in listed("--from-file", "ids").stderr
    assert "no case matches --exclude" in listed("--exclude", "nothing").stderr
    four.add("e", RUNS + "tags: exhaustive\n")
    assert "area/e" not in listed().stdout + listed("--filter", "area").stdout
    assert listed("--tag", "exhaustive").stdout == listed("--filter", "area/e").stdout == "area/e\n"


def test_running_the_failures_again_keeps_the_other_results(four):
    four.run()
    four.environment["BROKEN"] = "a c"
    done = four.run("--rerun-failed")
    assert (done.returncode, "area/c" in done.stdout) == (1, False)
    assert [four.verdicts()[f"{name}:run"] for name in "abcd"] == ["fail", "pass", "pass", "pass"]
    assert "holds no results" in four.run("--rerun-failed", "--output", "new").stderr


def test_passes_of_another_build_of_the_compiler_do_not_stand(four):
    wrapper = f'#!/bin/sh\nexec "{four.compiler}" "$@"\n'
    four.compiler = four.write("cc", wrapper, executable=True)
    four.run()
    four.write("cc", wrapper + "# mended\n", executable=True)
    four.environment["BROKEN"] = ""
    assert four.run("--rerun-failed").returncode == 0
    done = four.cli("merge", four.output)
    assert (done.returncode, "4 were never made" in done.stderr) == (2, True)


@pytest.mark.parametrize("stage", ["build", "run"])
def test_an_unstable_result_is_flaky_and_stays_so(project, stage):
    once = f"mkdir '{project.folder}/seen' 2> /dev/null || exit 1"
    project.add("steady", source=script(run="echo $$ >&2; echo value=7"))
    project.add(
        "shaky", source=script(once) if stage == "build" else script(run=f"{once}; echo value=7")
    )
    assert project.run("--repeat", "3").returncode == 1
    assert {key: v for key, v in project.verdicts().items() if v != "pass"} == {
        f"shaky:{stage}": "flaky"
    }
    assert project.cli("judge", project.output, "--cases", "cases").returncode == 1
    assert "one try cannot clear" in project.run("--rerun-failed").stderr


def test_the_summary_counts_by_area_and_by_rule(four):
    shown = four.run().stdout
    assert re.search(r"^  area +2 +0 +2 +0 +0 +50%$", shown, re.MULTILINE)
    assert re.search(r"^  sym-copy-round-trip +2 +0 +2 +0 +0 +50%$", shown, re.MULTILINE)
    four.gpus.unlink()
    assert re.search(r"^  area +0 +0 +0 +4 +0 +0%$", four.run().stdout, re.MULTILINE)


def test_a_link_does_not_let_a_run_replace_its_baseline(four):
    (four.folder / "last.jsonl").symlink_to("base/nvcc-13.0.jsonl")
    assert "its own baseline" in four.run("--baseline", "last.jsonl", "--output", "base").stderr


def test_a_baseline_that_could_not_test_a_case_is_refused(project):
    project.add(source=script(run="echo value=0"))
    gpus = project.gpus.rename(project.folder / "away")
    project.run("--output", "base")
    assert project.run("--baseline", "base").returncode == 0
    gpus.rename(project.gpus)
    done = project.run("--baseline", "base")
    assert (done.returncode, "would excuse any failure of area/one" in done.stderr) == (2, True)


def test_a_run_that_is_lost_to_an_excused_build_has_got_worse(project):
    project.add(spec="build: {ptx: {has: absent}}\n" + RUNS, source=script("exit ${STATUS:-0}"))
    project.run("--output", "base")
    project.environment["STATUS"] = "1"
    done = project.run("--baseline", "base")
    assert (done.returncode, "area/one:run: pass -> not-run" in done.stdout) == (1, True)


def test_a_retry_is_red_for_all_that_made_the_gate_red(project):
    optional = REJECTED.replace("build:", "build:\n  optional: true")
    project.add(spec=optional, source=script(f'[ -n "$LAX" ] || {{ {error()}; exit 1; }}'))
    project.run("--output", "base")
    project.environment["LAX"] = "yes"
    assert project.run("--baseline", "base").returncode == 1
    assert project.run("--baseline", "base", "--rerun-failed").returncode == 1


def test_a_retry_without_a_gpu_clears_nothing(four):
    four.gpus.unlink()
    assert "failed on a GPU" in four.run("--rerun-failed", "--output=base").stderr
    assert four.verdicts(four.folder / "base/nvcc-13.0.jsonl")["a:run"] == "fail"
    assert four.run("--require-gpu").returncode == 2
    four.gpus.write_text("driver 13.0\ngpu sm_90 Stand-in\n")
    assert four.run("--require-gpu", "--rerun-failed").returncode == 1


def test_a_pass_does_not_stand_against_an_edited_expectation(project):
    project.add()
    project.run()
    project.add(spec="run: {stdout: value=8}\n")
    assert project.run("--rerun-failed").returncode == 1


def test_a_retry_that_tests_nothing_does_not_pass_another_compiler(project):
    project.add()
    project.run()
    project.environment["NVCC_APPEND_FLAGS"] = "-DANOTHER"
    assert project.run("--rerun-failed").returncode == 2


def test_merge_says_when_its_shards_are_of_two_builds_of_the_compiler(four):
    for shard in ("1/2", "2/2"):
        wrapper = f'#!/bin/sh\n# {shard}\nexec "{STAND_IN}" "$@"\n'
        four.compiler = four.write("cc", wrapper, executable=True)
        four.run("--shard", shard)
    assert "were NOT built by the same files" in four.cli("merge", four.output).stdout


def test_an_unfinished_run_beside_results_is_named_as_such(four):
    header, *_ = four.lines(four.folder / "base/nvcc-13.0.jsonl")
    four.write("base/nvcc-13.0.jsonl.partial", json.dumps(header | {"complete": False}))
    done = four.cli("judge", "base", "--cases", "cases")
    assert (done.returncode, ".partial:1: this run did not finish" in done.stderr) == (2, True)
