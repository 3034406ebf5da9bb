"""Rows: each has its own verdict, tolerance and deviation, and every output names it."""

import base64
import json
import re
import struct
import zlib
from xml.etree import ElementTree

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from cuconform.judging.compare import of_row
from cuconform.model.required import Row
from project import ROOT, error

ROWS = """\
run:
  rows:
    sum: 7
    sine/edge: {type: float, value: -0.0 nan inf}
    sine/usual: {type: float, value: 0x3f800000 0.5, ulps: 2}
"""
RIGHT = {
    "sum": "7",
    "sine/edge": "0x80000000 0xffc00001 0x7f800000",
    "sine/usual": "0x3f800002 0x3efffffe",
}


def source(changed=None, build=None):
    """Each row in a section, with a line that prints it and one for the compiler."""
    sections = (
        f"// row: {name}\n//> {line}\n//! {(build or {}).get(name, ':')}\n// end row\n"
        for name, line in (
            {n: f"echo {n}: {v}" for n, v in RIGHT.items()} | (changed or {})
        ).items()
    )
    return "".join(sections)


def deviate(project, outcome):
    entry = f"- {{case: area/one, versions: '13', {outcome}, reason: Known.}}\n"
    project.write("cases/expected/deviations/nvcc/rows.yaml", entry)


def rows(project, key="one:run"):
    return project.records()[key]["rows"]


@pytest.mark.parametrize(
    ("name", "line", "cause"),
    [
        ("sum", "echo sum: 8", "is '8', not '7'"),
        ("sum", ":", "is missing"),
        ("sum", "echo sum: 7; echo sum: 7", "printed 2 times"),
        ("sine/usual", "echo sine/usual: 0x3f800003 0x3f000000", "as value 1, not 0x3f800000"),
        ("sine/usual", "echo sine/usual: 0x3f800000", "not '0x3f800000 0.5'"),
        ("sine/usual", "echo sine/usual: 1.0 0.5", "not the bits of a float"),
        ("sine/edge", "echo sine/edge: 0x00000000 0x7fc00000 0x7f800000", "as value 1"),
        ("sine/edge", "echo sine/edge: 0x80000000 0x7f800000 0x7f800000", "as value 2"),
    ],
)
def test_a_wrong_row_fails_alone(project, name, line, cause):
    project.add(spec=ROWS, source=source({name: line}))
    done = project.run()
    assert (done.returncode, cause in done.stdout) == (1, True), done.output
    assert rows(project) == dict.fromkeys(RIGHT, "pass") | {name: "fail"}


def test_the_documented_example_is_a_valid_case(project):
    text = (ROOT / "docs/rows.md").read_text()
    for language, suffix in [("yaml", "yaml"), ("cpp", "cu")]:
        project.write(
            f"cases/area/one.{suffix}", re.search(f"(?s)```{language}\n(.*?)```", text)[1]
        )
    assert project.cli("check", "--cases", "cases").returncode == 0


def test_right_rows_pass_unless_something_else_is_printed(project):
    project.add(spec=ROWS, source=source())
    assert project.run().returncode == 0
    project.add(spec=ROWS, source=source() + "//> echo extra: 1\n")
    assert project.run().returncode == 1
    assert set(rows(project).values()) == {"pass"}


def bits(number):
    return struct.unpack("<I", struct.pack("<f", number))[0]


FINITE = st.floats(width=32, allow_nan=False, allow_infinity=False)


@given(FINITE, st.integers(-9, 9), st.integers(1, 4))
def test_a_bound_in_ulps_counts_representable_numbers_also_across_zero(number, steps, ulps):
    place = bits(abs(number)) * (-1 if number < 0 else 1) + steps
    got = abs(place) | (place < 0) << 31
    is_accepted = not of_row(Row(f"0x{bits(number):08x}", "float", (ulps,)), [f"0x{got:08x}"])
    assert is_accepted == (abs(steps) <= ulps and abs(place) < 0x7F800000)


@given(*[st.floats(-2, 2, width=32)] * 2)
def test_an_absolute_bound(right, got):
    row = Row(f"0x{bits(right):08x}", "float", absolute=0.5)
    if abs(abs(got - right) - 0.5) > 1e-9:
        assert (not of_row(row, [f"0x{bits(got):08x}"])) == (abs(got - right) < 0.5)


def test_a_known_bad_row_hides_no_other(project):
    deviate(project, "run: {rows: {sum: 8}}")
    for changed, status, expected in [
        ({"sum": "echo sum: 8"}, 0, {"sum": "xfail"}),
        ({"sum": "echo sum: 9"}, 1, {"sum": "fail"}),
        ({"sum": "echo sum: 8", "sine/edge": ":"}, 1, {"sum": "xfail", "sine/edge": "fail"}),
        ({}, 1, {"sum": "xpass"}),
    ]:
        project.add(spec=ROWS, source=source(changed))
        assert project.run().returncode == status
        assert rows(project) == dict.fromkeys(RIGHT, "pass") | expected


@pytest.mark.parametrize(
    ("changed", "status", "expected"),
    [
        ({}, 0, {}),
        ({"sine/edge": "echo sine/edge: 1"}, 0, {"sine/edge": "observed"}),
        ({"sine/edge": ":"}, 1, {"sine/edge": "fail"}),
        ({"sum": "echo sum: 8"}, 1, {"sum": "fail"}),
    ],
)
def test_an_unpromised_value_neither_passes_nor_fails(project, changed, status, expected):
    project.add(spec=ROWS + "  optional: [sine]\n", source=source(changed))
    assert project.run().returncode == status
    assert rows(project) == dict.fromkeys(RIGHT, "pass") | expected
    assert (project.records()["one:run"]["verdict"] == "pass") == (not changed)


@pytest.mark.parametrize(
    ("printed", "verdict"),
    [("1 8", "xfail"), ("1 9", "xfail"), ("0 9", "fail"), ("1", "fail"), ("1 2", "xpass")],
)
def test_a_stale_value_in_a_deviation_excuses_nothing_else(project, printed, verdict):
    project.add(spec="run: {rows: {pair: 1 2}}", source=f"//> echo pair: {printed}\n")
    deviate(project, "run: {rows: {pair: '1 ?'}}")
    project.run()
    assert rows(project) == {"pair": verdict}


@pytest.mark.parametrize(
    ("line", "verdict"), [(":", "xfail"), ("echo sum: 8", "fail"), ("echo sum: 7", "xpass")]
)
def test_a_deviation_can_record_a_lost_row(project, line, verdict):
    project.add(spec=ROWS, source=source({"sum": line}))
    deviate(project, "run: {rows: {sum: missing}}")
    project.run()
    assert rows(project) == dict.fromkeys(RIGHT, "pass") | {"sum": verdict}


def test_a_lost_row_is_drafted_beside_a_wrong_one(project):
    project.add(spec=ROWS, source=source({"sum": "echo sum: 8", "sine/edge": ":"}))
    project.run()
    (draft,) = yaml.safe_load(project.cli("deviations", project.output).stdout)
    assert draft["run"] == {"rows": {"sum": "8", "sine/edge": "missing"}}


def test_a_row_that_stops_the_build_is_found_drafted_and_then_built_apart(project):
    project.add(spec=ROWS, source=source(build={"sine/edge": f"{error('no (edge)')}; exit 1"}))
    assert project.run("--split-rows").returncode == 1
    assert project.cli("deviations", project.output, "--output", "mine").returncode == 0
    drafts = project.folder / "mine/deviations/nvcc.yaml"
    assert "only a draft until" in project.run("--expected", "mine").stderr
    drafts.write_text(drafts.read_text().replace("reason: ''", "reason: Known."))
    project.output = project.folder / "again"
    assert project.run("--expected", "mine").returncode == 0
    assert project.verdicts()["one[row=sine/edge]:build"] == "xfail"
    assert rows(project) == {"sum": "pass", "sine/usual": "pass"}


def test_rows_that_need_a_newer_release_are_cut(project):
    newer = 'requires: {rows: sine, cuda: ">=14", because: It is new.}\n'
    project.add(spec=ROWS + newer, source=source(build={"sine/edge": "exit 1"}))
    assert project.run().returncode == 0
    assert rows(project) == dict.fromkeys(RIGHT, "unsupported") | {"sum": "pass"}


@pytest.mark.parametrize(
    ("spec", "text", "cause"),
    [
        (ROWS, "// row: sum\n", "one.cu:1: this section has no"),
        (ROWS, "\n// row: sums\n// end row\n", "one.cu:2: area/one has no row named `sums`"),
        (ROWS + "requires: {rows: sum, cuda: 14, because: New.}\n", "", "no `// row:` section"),
        (ROWS.replace("0.5", "0.1"), "", "one.yaml:7: `sine/usual`: `0.1` is neither"),
        (ROWS.replace("ulps: 2", "ulps: [1, 2, 3]"), "", "3 bounds for 2 numbers"),
        (ROWS + "  optional: [sin]\n", "", "`optional` names `sin`, but no row"),
        (ROWS.replace("sum: 7", "sum: ''"), "", "one.yaml:"),
    ],
)
def test_a_slip_is_named(project, spec, text, cause):
    project.add(spec=spec, source=text)
    done = project.cli("check", "--cases", "cases")
    assert (done.returncode, cause in done.stderr) == (2, True), done.output


@pytest.fixture
def two_releases(project):
    changed = {
        "sum": '[ "$NEW" ] && echo sum: 8 || echo sum: 7',
        "sine/usual": "echo sine/usual: 0x3f80000${NEW:-0} 0x3f000000",
    }
    project.add(spec=ROWS, source=source(changed))
    project.run("--output", "old")
    project.environment["NEW"] = "1"
    project.run("--output", "new", "--junit", "junit.xml")
    return project


def test_diff_junit_the_gate_and_the_page_name_the_row(two_releases):
    project = two_releases
    done = project.cli("diff", "old", "new", "--cases", "cases", "--format", "json")
    changes = [(each["kind"], each["rows"]) for each in json.loads(done.stdout)["changes"]]
    assert changes == [("behaves-differently", ["sum"]), ("within-tolerance", ["sine/usual"])]
    tests = ElementTree.parse(project.folder / "junit.xml").iter("testcase")
    assert [each.get("name") for each in tests if len(each)] == ["area/one:run:sum"]
    assert "area/one:run:sum: pass -> fail" in project.run("--baseline", "old").stdout
    project.cli("report", "new", "--cases", "cases")
    (packed,) = re.findall(r'"more": "(.*?)"', (project.folder / "report.html").read_text())
    assert b"fail: row sum is" in zlib.decompress(base64.b64decode(packed))


def test_repro_cuts_out_the_row_and_its_script_knows_the_tolerance(project):
    wrong = {"sine/usual": "echo sine/usual: 0x3f800000 ${GOT:-0x3f000003}"}
    project.add(spec=ROWS, source=source(wrong, build={"sine/usual": "chmod +x program"}))
    done = project.cli("repro", "area/one", "--cases", "cases", "--toolchain", project.compiler)
    assert done.returncode == 0, done.output
    cut = (project.folder / "repro/one.cu").read_text()
    assert ("sine/usual" in cut, "sum" in cut, "edge" in cut) == (True, False, False)
    for got, status in [("0x3f000003", 1), ("0x3f000002", 0), ("0x3efffffe", 0), ("0x3efffffd", 1)]:
        command = [project.folder / "repro/repro.sh", project.compiler]
        assert project.call(command, env=project.environment | {"GOT": got}).returncode == status


def test_repro_takes_the_wrong_row_of_a_named_section(project):
    wrong = {"sum": "echo sum: 8", "sine/usual": "echo sine/usual: 0x0 0x0"}
    project.add(spec=ROWS, source=source(wrong))
    arguments = ["area/one", "--cases", "cases", "--toolchain", project.compiler]
    assert "there is no row `sin`" in project.cli("repro", *arguments, "--row", "sin").stderr
    assert project.cli("repro", *arguments, "--row", "sine").returncode == 0
    cut = (project.folder / "repro/one.cu").read_text()
    assert ("sine/usual" in cut, "sum" in cut) == (True, False)
