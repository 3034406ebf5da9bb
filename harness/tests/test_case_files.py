"""Case files as people write them: clear errors, and the same case however it was saved."""

import pytest
from msgspec import structs

from cuconform.corpus.plan import plan
from cuconform.corpus.selection import Selection
from cuconform.corpus.suite import Suite
from cuconform.model.toolchain import Identity
from cuconform.support import yaml_file
from cuconform.support.errors import UserError
from project import HEAD, REJECTED, RUNS, script

IDENTITY = Identity(name="nvcc-12.9", family="nvcc", version="12.9.86", cuda="12.9", arch="sm_90")
FIX = "fix: {advice: Mend it., run: {stdout: value=7}}\n"


def jobs(project, identity=IDENTITY):
    suite = Suite([project.cases])
    return plan(Selection().of(suite), identity, suite.expectations)


def refusal(project):
    with pytest.raises(UserError) as caught:
        jobs(project)
    return str(caught.value)


# HEAD takes lines 1 and 2.
@pytest.mark.parametrize(
    ("spec", "line", "cause"),
    [
        (RUNS + "tgas: [a]\n", 4, "unknown key `tgas`; expected tags"),
        ("run:\n  stdout: a\n  exitt: 1\n", 5, "unknown key `exitt`; expected exit"),
        (RUNS + "title: Again\n", 4, "repeated key `title`"),
        (RUNS + "Title: Again\n", 4, "repeated key `title`"),
        ("run:\n  stdout: a\n  stdout: b\n", 5, "repeated key `stdout`"),
        (RUNS + "std: c++98\n", 4, "`c++98` is not one of c++03"),
        (RUNS + "rdc: perhaps\n", 4, "`rdc`: Expected `bool"),
        (RUNS + "sources:\n  - one.cu\n  - gone.cu\n", 6, "missing source"),
        (RUNS + "sources: [../area/one.cu]\n", 4, "inside the case's folder"),
        (RUNS + "flags: {nvvc: -G}\n", 1, "unknown family `nvvc`"),
        (RUNS + "requires: {cuda: twelve, because: Why.}\n", 4, "not a version range"),
        (RUNS + "requires:\n  cuda: >=12\n", 5, "put a version range in quotes"),
        (RUNS + "variants: [{name: a}, {name: a}]\n", 4, "`a` is taken"),
        ("run:\n\tstdout: a\n", 4, "not tabs"),
        ("run: {exit: 0}\n", 3, "missing key `stdout`"),
        ("run: {stdout: ''}\n", 3, "a program that does nothing would pass"),
        ("tags: [a]\n", 1, "missing key `run`"),
        (RUNS + "build: {ptx: {has: 'a|'}}\n", 4, "matches any text"),
        (RUNS + "build: {ptx: {has: '('}}\n", 4, "not a regular expression"),
        (REJECTED.replace("at: table", "at: chair"), 4, "marker `// @chair`"),
        (REJECTED.replace(", at: table", ""), 4, "needs `at`"),
        (REJECTED.replace("dynamic-", "static-"), 4, "unknown diagnostic"),
        (REJECTED.partition("fix:")[0], 3, "missing `fix`"),
        (REJECTED + RUNS, 8, "nothing to run"),
        (REJECTED.replace("value=7", "cudaErrorInvalidSymbol"), 5, "none of its calls may fail"),
        ("run: {stdout: cudaErrorInvalidSymbol}\n", 1, "missing `fix`"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(project, spec, line, cause):
    path = project.add(spec=spec)
    message = refusal(project)
    assert message.startswith(f"{path}:{line}: ")
    assert cause in message


def test_an_unknown_rule_a_doubled_marker_and_an_idle_fix_are_all_reported(project):
    project.add("a").write_text("title: A\nrule: no-such-rule\n" + RUNS)
    project.add("b", REJECTED, script() + "int again;  // @table\n")
    project.add("c", RUNS + FIX, "int main() {}\n")
    done = project.cli("check", "--cases", project.cases)
    assert done.returncode == 2
    assert "a.yaml:2: unknown rule `no-such-rule`" in done.stderr
    assert "b.yaml:4: marker `// @table` must end one line of area/b, not 2" in done.stderr
    assert "c.yaml:4: the fix sets no option, and no source mentions FIXED" in done.stderr


CLEAN = HEAD + "std: c++17\nrdc: true\ntags: [smoke]\n" + REJECTED


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.rstrip().encode(),
        f"---\n# A comment\n{CLEAN}...\n".replace("\n", "  \n").encode(),
        CLEAN.replace("c++17", "C++17").replace("std:", "Std:").replace("table", "Table").encode(),
        CLEAN.replace("true", "Yes").replace("[smoke]", "Smoke").encode(),
        CLEAN.replace("rdc: true", "<<: {rdc: true, std: c++11}").encode(),
    ],
)
def test_a_file_means_the_same_however_it_was_saved(project, saved):
    path = project.add()
    path.write_text(CLEAN)
    clean = jobs(project)
    path.write_bytes(saved)
    path.with_suffix(".cu").write_bytes(script().replace("\n", "\r\n").encode("utf-8-sig"))
    assert jobs(project) == clean


def test_text_in_another_encoding_is_refused_at_its_line(project):
    project.add().write_bytes((HEAD + RUNS + "note: caf\xe9\n").encode("latin-1"))
    assert "one.yaml:4: not UTF-8 text" in refusal(project)


def test_an_unquoted_version_keeps_its_zero(project):
    project.add(spec=RUNS + "requires: {cuda: 12.10, because: New.}\n")
    assert jobs(project, structs.replace(IDENTITY, cuda="12.1"))[0].unsupported
    assert not jobs(project, structs.replace(IDENTITY, cuda="12.10"))[0].unsupported


def alias_bomb():
    words = ", ".join(["x"] * 300)
    return (
        "variants: [&v {name: a, sources: [&s {file: a, into: object, flags: {nvcc: ["
        + f"{words}]}}}}"
        + ", *s" * 300
        + "]}"
        + ", *v" * 300
        + "]\n"
    )


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("#" * yaml_file.MAX_BYTES, "larger than the limit"),
        ("note:\n" + "- " * 200_000, "deeper than the limit"),
        (alias_bomb(), "with aliases expanded"),
        ("defines: &a {<<: *a}\n", "levels deep"),
    ],
    ids=["size", "depth", "aliases", "cycle"],
)
def test_the_limits_give_a_refusal(project, spec, cause):
    project.add(spec=spec)
    assert cause in refusal(project)


def test_variants_and_fixes_expand(project):
    variants = """\
    variants:
      - {name: bad, defines: {A: 1}}
      - {name: good, optimize: both, run: {stdout: value=8}}
    """
    project.add(
        spec=REJECTED + "defines: {B: 2}\n" + "\n".join(x[4:] for x in variants.split("\n"))
    )
    by_name = {job.variant: job for job in jobs(project)}
    assert list(by_name) == ["bad", "good+unoptimized", "good+optimized", "bad+fix"]
    assert by_name["bad"].stages == ("build",)
    assert by_name["bad+fix"].recipe.defines == {"A": "1", "B": "2", "FIXED": "1"}
    assert not by_name["good+optimized"].build.errors


def test_the_digest_covers_sources_headers_and_options_only(project):
    def digest(spec=RUNS, source='#include "a.h"\n', header=""):
        project.write("cases/area/a.h", header)
        project.add(spec=spec, source=source)
        return jobs(project)[0].stamp

    plain = digest()
    assert digest("run: {stdout: other}\nnote: Text\ntags: [a]\n") == plain
    assert digest(RUNS + "flags: {clang: -g}\n") == plain
    changed = [digest(RUNS + "rdc: true\n"), digest(source="int a;"), digest(header="int a;")]
    assert len({plain, *changed}) == 4


@pytest.mark.parametrize(
    "selection",
    [
        Selection(["device-functions/ex*"]),
        Selection(["device-functions/exhaustive-fp8", "fuzz"]),
        Selection(["arithmetic/n*", "fuzz"], tags=["FUZZ"]),
    ],
)
def test_the_suites_own_cases_are_selected_as_if_all_were_loaded(selection, tmp_path):
    (tmp_path / "diagnostics.yaml").touch()
    loaded = [case.id for case in selection.of(Suite(expected=[tmp_path]))]
    assert selection.ids(Suite()) == loaded


def test_a_users_rule_wins_over_the_suites_but_not_over_their_own(project):
    project.add()
    rule = "sym-copy-round-trip: {{text: {}, sources: [{{title: Ours}}]}}\n"
    project.write("cases/rules/a.yaml", rule.format("As we read it."))
    assert "As we read it." in project.cli("show", "area/one", "--cases", "cases").stdout
    project.write("cases/rules/b.yaml", rule.format("Otherwise."))
    assert "defined twice" in project.cli("show", "area/one", "--cases", "cases").stderr


def test_a_faulty_file_of_deviations_is_read_once_for_all_cases(project, monkeypatch):
    for name in "abc":
        project.add(name)
    project.write("cases/expected/deviations/nvcc.yaml", "- case: [\n")
    read, load = [], yaml_file.load
    monkeypatch.setattr(yaml_file, "load", lambda *given: read.append(given[0]) or load(*given))
    suite = Suite([project.folder / "cases"])
    with pytest.raises(UserError, match=r"nvcc\.yaml:\d"):
        suite.load(suite.paths)
    assert read.count(project.folder / "cases/expected/deviations/nvcc.yaml") == 1
