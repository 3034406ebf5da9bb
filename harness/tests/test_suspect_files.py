"""`try`, `repro` and `new`."""

import json
import os
import shutil
import socket
from pathlib import Path

import pytest

from cuconform.corpus.suspect import Suspect, as_case, describe, needs_gpu
from cuconform.toolchains.install import RELEASES
from project import REJECTED, STAND_IN, error, script


def compiler(project, version, first=""):
    """The stand-in under another version, which its sources can read as $V."""
    report = f"Cuda compilation tools, release {version}, V{version}.1"
    text = f"#!/bin/sh\nexport V={version} STAND_IN_VERSION='{report}'\n{first}\n"
    return project.write(f"nvcc{version}", f'{text}exec "{STAND_IN}" "$@"\n', executable=True)


def suspect(project, build="", run="echo value=7"):
    return project.write("my bug.cu", script(build, run) + "int main() { k<<<1, 1>>>(); }\n")


def tried(project, path, *arguments, versions=("12.10", "12.4", "12.9")):
    toolchains = [f"--toolchain={compiler(project, each)}" for each in versions]
    return project.cli("try", path, *toolchains, "--output", project.output, *arguments)


def test_toolchains_are_grouped_and_a_crash_is_told_from_a_rejection(project):
    path = suspect(project, f"case $V in 12.4) kill -SEGV $$;; 12.9) {error()}; exit 1;; esac")
    done = tried(project, path, versions=("12.10", "12.4", "12.9", "13.0"))
    assert done.returncode == 1
    for part in [
        "Group 1: nvcc-12.4\n  crashes the compiler",
        "Group 2: nvcc-12.9\n  is rejected",
        "Group 3: nvcc-12.10, nvcc-13.0\n  builds\n  prints:\n    value=7",
        "Behaviour changes between nvcc-12.9 and nvcc-12.10.",
    ]:
        assert part in done.stdout
    assert set(project.verdicts(project.output / "nvcc-13.0.jsonl").values()) == {"observed"}


def test_alike_is_claimed_only_for_what_was_seen(project):
    done = tried(project, suspect(project))
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "All behave alike.")
    project.gpus.unlink()
    assert "the programs did NOT run" in tried(project, suspect(project)).stdout
    assert tried(project, suspect(project), "--require-gpu").returncode == 2
    assert tried(project, "missing.cu").returncode == 2


def test_rejections_of_different_lines_are_not_alike(project):
    path = suspect(project, f"case $V in 12.4) {error(line=1)};; *) {error(line=2)};; esac; exit 1")
    done = tried(project, path)
    assert done.returncode == 1
    assert "Group 2: nvcc-12.9, nvcc-12.10\n  is rejected" in done.stdout


@pytest.mark.parametrize(
    ("build", "status"),
    [
        ("echo 'a.cu:1:9: fatal error: lib/a.h: No such file or directory'; exit 1", 2),
        ("echo '/usr/bin/ld: cannot find -lblas'; exit 1", 2),
        ("echo 'a.o: undefined reference to f'; exit 1", 2),
        ("[ $V = 12.4 ] || { echo 'nvcc fatal : Unknown option'; exit 1; }", 2),
        ("echo 'echo error while loading shared libraries >&2; exit 127' >> program", 2),
        ("[ $V = 12.4 ] && echo 'ptxas error : too much' || echo 'ptxas error : bad'; exit 1", 1),
        (f"{error()}; exit 1", 0),
        ('echo "echo $V >&2" >> program', 2),
        ("echo yes >> program", 2),
        ("[ $V = 12.4 ] && B=376 || B=377; printf '%s\\n' \"printf '\\\\$B'\" >> program", 1),
    ],
)
def test_alike_needs_every_toolchain_to_get_as_far_as_the_code(project, build, status):
    done = tried(project, suspect(project, build), versions=("12.4", "12.9"))
    assert (done.returncode, "All behave alike" in done.stdout) == (status, status == 0)


def test_main_in_a_comment_or_a_string_is_no_main(project):
    source = script("grep -q '^int ma[i]n' $source || exit 1") + '// main()\nauto s = "main()";\n'
    assert (
        "Group 1: nvcc-12.4\n  builds"
        in tried(project, project.write("a.cu", source), versions=["12.4"]).stdout
    )


def test_a_host_program_runs_without_a_gpu_with_its_flags_library_and_arguments(project, nvcc):
    project.use_real(nvcc)
    project.write("extra.c", "int extra(void) { return 5; }\n")
    project.call(["sh", "-c", "mkdir lib && cc -c extra.c && ar rc lib/libextra.a extra.o"])
    project.write("src/detail/n.h", "#ifndef M\n#define M 0\n#endif\n")
    project.write(
        "src/a.cu",
        '#include <stdio.h>\n#include "detail/n.h"\nextern "C" int extra();\n'
        'int main(int, char** words) { printf("%s %d %d\\n", words[1], N + M, EXTRA); }\n',
    )
    options = [
        "src/a.cu",
        "--toolchain",
        nvcc,
        "--control",
        "g++",
        "--flag",
        "-DN=1",
        "--arg",
        "a b",
    ]
    done = project.cli("try", *options, "--flag", "nvcc:-DM=2", "-DEXTRA=0")
    assert (done.returncode, "a b 1 0" in done.stdout, "a b 3 0" in done.stdout) == (1, True, True)
    linked = project.cli("try", *options, "-DEXTRA=extra()", "-L", "lib", "-l", "extra")
    assert "a b 1 5" in linked.stdout, linked.output


def test_an_error_in_generated_code_is_said_to_be(project):
    path = suspect(project, "echo 'tmp_a.cudafe1.stub.c:1:2: error: bad'; exit 1")
    assert "in code that the compiler generated" in tried(project, path, versions=["12.4"]).stdout


def test_ptx_is_kept_and_compared(project):
    path = suspect(
        project, "printf '.version %s\\nadd\\n' $V > a.ptx; [ $V != 12.10 ] || echo mul >> a.ptx"
    )
    done = tried(project, path, "--ptx")
    assert "The PTX of nvcc-12.9 is that of nvcc-12.4." in done.stdout
    assert "+mul\n" in (project.output / "nvcc-12.10.ptx.diff").read_text()


def test_bisecting_tries_few_releases_and_steps_over_a_broken_one(project):
    for name in [each for each in RELEASES if each.startswith("nvcc-")]:
        path = compiler(project, name[5:], "exit 1" if name == "nvcc-12.6" else "")
        project.write(
            f"cache/toolchains/{name}/toolchain.json", json.dumps({"compiler": str(path)})
        )
    path = suspect(project, f"case $V in 12.9 | 13.*) {error()}; exit 1 ;; esac")
    ends = ["--toolchain", "nvcc-13.5", "--toolchain", "nvcc-12.0"]
    done = project.cli("try", path, "--bisect", *ends, "--output", project.output)
    assert done.returncode == 1
    assert done.stdout.endswith("The first release that behaves differently is nvcc-12.9.\n")
    assert len(list(project.output.glob("*.jsonl"))) <= 6
    assert project.cli("try", suspect(project), "--bisect", "--toolchain", "nvcc").returncode == 0


def test_trying_a_file_keeps_the_results_of_a_run(project):
    project.add()
    project.cli("run", "--cases", project.cases, "--toolchain", STAND_IN)
    assert project.cli("try", suspect(project), "--toolchain", STAND_IN).returncode == 0
    assert "one:run" in project.verdicts(project.folder / "cuconform-results/nvcc-13.0.jsonl")


def test_a_bundle_of_cases_is_not_tried(project):
    project.add()
    project.build("--bundle", "cases.bundle")
    done = project.cli("try", "--bundle", "cases.bundle")
    assert (done.returncode, "use `cuconform run --bundle`" in done.stderr) == (2, True)


def test_a_file_without_main_or_the_suites_header_builds(project, nvcc):
    project.use_real(nvcc)
    done = project.cli("try", project.write("a.cu", "void f() {}\n"), "--toolchain", nvcc)
    assert "\n  builds\n" in done.stdout, done.output


def test_a_host_file_without_main_is_given_no_kernel(project):
    _, files = describe(Suspect([project.write("a.cpp", "void f() {}\n")]))
    assert files["a.cpp"] == b"void f() {}\n\nint main() { return 0; }\n"


@pytest.mark.parametrize(("include", "in_place"), [("CONFIG", False), ("<vector>", True)])
def test_a_folder_is_searched_for_headers_that_the_sources_do_not_name(project, include, in_place):
    path = project.write("a.cu", f"#include {include}\nint main() {{}}\n")
    options, _ = describe(Suspect([path], include=[project.cases], in_place=in_place))
    assert options["flags"]["nvcc"] == [f"-I{project.cases}"]


@pytest.mark.parametrize(
    ("start", "flags", "needs"),
    [
        ('#include "own.h"', "-O2 -lineinfo", False),
        ('#include "elsewhere.h"', "", True),
        ("#include CONFIG", "", True),
        ("", "-include kernels.h", True),
        ("", "-lkernels", True),
    ],
)
def test_code_that_was_not_seen_may_need_a_gpu(project, start, flags, needs):
    project.write("own.h", "")
    path = project.write("a.cu", f"{start}\nint main() {{ return run(); }}\n")
    assert needs_gpu(as_case(Suspect([path], flags=[flags]))) == needs


def test_repeats_expose_unstable_output_also_through_a_bundle(project):
    path = suspect(project, run="echo $$")
    tried(project, path, "--repeat", "3", "--bundle", "b.bundle", versions=["12.4"])
    path.unlink()
    done = project.cli("try", "--bundle", "b.bundle")
    assert done.returncode == 1
    assert "UNSTABLE" in done.stdout
    assert "holds fewer runs" in project.cli("try", "--bundle", "b.bundle", "--repeat=9").stderr


def test_options_and_headers_reach_a_real_compiler(project, nvcc):
    project.use_real(nvcc)
    project.write("src/a.cu", '#include "../common/b.h"\n#include <lib/c.h>\nint main() {}\n')
    project.write("common/b.h", 'static_assert(__cplusplus == 201402L && N == 3, "options");\n')
    project.write("third party/lib/c.h", "#ifndef __CUDACC_RDC__\n#error no rdc\n#endif\n")
    options = ["--std", "C++14", "--rdc", "-DN=3", "-I", "third party", "--toolchain", nvcc]
    done = project.cli("try", "src/a.cu", *options)
    assert "Group 1: nvcc" in done.stdout, done.output
    assert "\n  builds\n" in done.stdout, done.output


def reproduced(project, *arguments):
    done = project.cli("repro", *arguments, "--output", "repro")
    assert done.returncode == 0, done.output
    return Path(shutil.move(project.folder / "repro", project.folder / "else where"))


def status(project, folder, toolchain, **variables):
    bare = {"PATH": os.environ["PATH"], **variables}
    return project.call([folder / "repro.sh", toolchain], env=bare, cwd="/").returncode


@pytest.mark.parametrize(
    ("spec", "bad", "good", "unclear"),
    [
        (REJECTED, "", f"{error()}; exit 1", f"{error('other')}; exit 1"),
        (None, f"{error('bogus')}; exit 1", "", f"{error('other')}; exit 1"),
        (None, "kill -SEGV $$", "", f"{error('other')}; exit 1"),
    ],
    ids=["accepts", "rejects", "crashes"],
)
def test_repro_sh_tells_the_fault_from_its_absence_and_from_doubt(
    project, spec, bad, good, unclear
):
    build = f"case $V in 1.0) {bad} ;; 2.0) {good} ;; *) {unclear} ;; esac"
    project.add(*(["one", spec] if spec else []), source=script(build))
    versions = [compiler(project, each) for each in ("1.0", "2.0", "3.0")]
    folder = reproduced(project, "area/one", "--cases", project.cases, "--toolchain", versions[0])
    assert [status(project, folder, each) for each in versions] == [1, 0, 2]
    assert status(project, folder, "no-such-compiler") == 2
    bisecting = [
        project.call([folder / "repro.sh", "--bisect", each]) for each in [*versions, "none"]
    ]
    assert [each.returncode for each in bisecting] == [1, 0, 125, 125]
    tried = bisecting[1].stdout.splitlines()[0]
    assert str(versions[1]) in tried
    assert "V2.0" in tried


def test_a_tried_file_with_a_wrong_result_and_its_report(project):
    path = suspect(project, 'echo "echo value=$V" >> program; chmod +x program', "echo '```'")
    runnable = "touch program; chmod +x program"
    bad, good = (
        compiler(project, each, f'case "$*" in *first.cu*) {runnable};; esac')
        for each in ("1.0", "2.0")
    )
    project.environment["NVCC_APPEND_FLAGS"] = f"-I{Path.home()}/a/b -DON={socket.gethostname()}"
    project.environment["NVCC_PREPEND_FLAGS"] = "-DBY=jeanne"
    project.environment["LOGNAME"] = "jeanne"
    folder = reproduced(project, path, "--toolchain", bad, "--good", good)
    assert [status(project, folder, each) for each in (bad, good)] == [1, 0]
    assert status(project, folder, bad, STAND_IN_FIRST_RUN="echo cudaErrorNoDevice") == 2
    report = (folder / "report.md").read_text()
    for part in [
        "V1.0.1",
        "Stand-in, driver 13.0",
        "````\n```\nvalue=2.0\n````",
        "Without it: nvcc-2.0",
    ]:
        assert part in report
    everything = "".join(each.read_text() for each in folder.iterdir())
    for private in (f"{Path.home()}/", str(project.folder), f"={socket.gethostname()}"):
        assert private not in everything
    assert "-DBY=" in everything
    assert "jeanne" not in everything


def test_repro_refuses_when_there_is_nothing_to_show_or_something_to_lose(project):
    project.add()
    arguments = ["repro", "area/one", "--cases", project.cases, "--toolchain", STAND_IN]
    assert "shows no fault" in project.cli(*arguments).stderr
    assert "is in use" in project.cli(*arguments, "--output", project.cases).stderr


def test_repro_sh_repeats_the_variables_flags_and_host_compiler(project):
    site, host = project.write("site/a.h", "").parent, project.write("site/cxx", "", True)
    condition = (
        f'case "$TUNE $*" in "fast -ccbin {host} -I{site} "*) [ $V = 2.0 ] || exit 9 ;; esac'
    )
    project.add(source=script(condition))
    bad, good = compiler(project, "1.0"), compiler(project, "2.0")
    settings = f"set(CMAKE_CUDA_COMPILER {bad})\nset(CUCONFORM_ENVIRONMENT TUNE=fast)\n"
    settings += f"set(CMAKE_CUDA_FLAGS -I{site})\nset(CMAKE_CUDA_HOST_COMPILER {host})\n"
    folder = reproduced(
        project, "area/one", "--cases", "cases", "--toolchain", project.write("a.cmake", settings)
    )
    assert [status(project, folder, each) for each in (bad, good)] == [1, 0]
    shutil.rmtree(site)
    assert status(project, folder, bad) == 2


def test_a_rejection_is_reported_only_if_something_shows_it_to_be_wrong(project):
    arguments = ["repro", suspect(project, f"{error('typo')}; exit 1"), "--toolchain", STAND_IN]
    assert "nothing shows that to be wrong" in project.cli(*arguments).stderr
    assert not (project.folder / "repro").exists()
    assert project.cli(*arguments, "--valid").returncode == 0


@pytest.mark.parametrize(
    ("build", "option", "cause"),
    [
        ("echo 'nvcc fatal : Unknown option'; exit 1", "--valid", "does not take the command"),
        ("echo 'echo $$' >> program", f"--good={STAND_IN}", "what it prints varies"),
        ("", "--right-output=right", "shows no fault"),
        (
            "echo 'echo error while loading shared libraries >&2; exit 127' >> program",
            "--right-output=right",
            "did not start",
        ),
    ],
)
def test_a_slip_of_the_user_is_no_fault_of_the_compiler(project, build, option, cause):
    project.write("right", "value=7")
    done = project.cli("repro", suspect(project, build), "--toolchain", STAND_IN, option)
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_a_report_names_the_files_that_are_too_long_to_paste(project):
    project.write("big.h", "int padding;\n" * 2000)
    path = project.write("bug.cu", '#include "big.h"\n' + script("seq 9000; kill -SEGV $$"))
    report = (reproduced(project, path, "--toolchain", STAND_IN) / "report.md").read_text()
    assert '#include "big.h"' in report
    assert "- big.h (2000 lines)" in report
    assert len(report) < 6000


def test_only_a_run_of_the_same_configuration_is_borrowed(project):
    project.add(source=script('case "$*" in *_90*) echo "echo more" >> program ;; esac'))
    project.run("--arch", "80", "--arch", "90")
    project.gpus.unlink()
    arguments = [
        "area/one",
        "--cases",
        "cases",
        "--toolchain",
        STAND_IN,
        "--results",
        project.output,
    ]
    assert "more" in (reproduced(project, *arguments) / "report.md").read_text()
    assert "no GPU to run it on" in project.cli("repro", *arguments, "--arch", "75").stderr


WRONG_RESULT = """\
#include <stdio.h>
#include "detail/scale.h"
int unrelated(int x) { return x + 1; }
int main() {
  int noise = unrelated(2);
  printf("noise %d\\n", noise);
  int value;
  value = 0;
  for (int i = 0; i < 2; ++i) noise += i;
  printf("value %d\\n", scale(value));
  return 0;
}
"""


def test_a_wrong_result_is_reduced_to_a_program_that_is_still_defined(project):
    project.write("src/detail/scale.h", "int unused;\ninline int scale(int x) { return x + 3; }\n")
    path = project.write("src/a.cu", WRONG_RESULT)
    miscompiles = 'sed -i "s/x + 3/x + 4/" detail/scale.h 2> /dev/null'
    bad = project.write("bad++", f'#!/bin/sh\n{miscompiles}\nexec g++ "$@"\n', True)
    folder = reproduced(project, path, "--toolchain", bad, "--good", "g++", "--reduce")
    reduced = (folder / "a.cu").read_text() + (folder / "detail/scale.h").read_text()
    assert ("noise" in reduced, "unused" in reduced, "value = 0;" in reduced) == (
        False,
        False,
        True,
    )
    assert [status(project, folder, each) for each in (bad, "g++")] == [1, 0]


def test_reduction_holds_the_failure_and_the_good_toolchain(project):
    padding = "".join(f"int unrelated{number};\n" for number in range(40))
    path = project.write(
        "src/big.cu", f"{padding}int trigger;\nint needed;\n{padding}int main() {{}}\n"
    )
    rejects = "grep -qs trigger big.cu && { echo 'big.cu(1): error: bogus'; exit 1; }"
    bad = compiler(project, "1.0", rejects)
    good = compiler(project, "2.0", "[ ! -e big.cu ] || grep -q needed big.cu || exit 1")
    folder = reproduced(project, path, "--toolchain", bad, "--good", good, "--reduce")
    assert (folder / "big.cu").read_text() == "int trigger;\nint needed;\nint main() {}\n"
    assert [status(project, folder, each) for each in (bad, good)] == [1, 0]


def test_recorded_output_is_a_draft_until_its_author_confirms_it(project):
    arguments = ["new", "area/kept", "--from", suspect(project), "--toolchain", STAND_IN]
    assert project.cli(*arguments).returncode == 0
    assert "area/kept is a draft" in project.cli("check", "--cases", "cases").stdout
    project.run()
    assert set(project.verdicts().values()) == {"observed"}
    assert "exists already" in project.cli(*arguments).stderr

    path = project.cases / "area/kept.yaml"
    draft = path.read_text()
    path.write_text(draft.replace("draft: true\n", ""))
    assert "missing key `rule`" in project.run().stderr
    path.write_text(draft.replace("draft: true", "rule: sym-copy-round-trip"))
    project.run()
    assert set(project.verdicts().values()) == {"pass"}
    assert project.records()["kept:run"]["observation"]["stdout"] == "value=7\n"


def test_a_new_case_is_valid_and_has_a_schema_for_editors(project):
    assert project.cli("new", "mine/first").returncode == 0
    assert project.cli("check", "--cases", "cases").returncode == 0
    assert "$schema=../case.schema.json" in (project.cases / "mine/first.yaml").read_text()
    schema = json.loads((project.cases / "case.schema.json").read_text())
    assert "follow-on" in schema["$defs"]["Build"]["properties"]
    assert project.cli("new", "no-area").returncode == 2


def test_a_report_names_only_toolchains_that_were_seen_in_a_like_build(project):
    project.add(source=script(run="echo value=${GOT:-7}"))
    project.write(
        "cases/expected/deviations/nvcc.yaml",
        "- {case: area/one, versions: '1', mode: debug, run: {stdout: value=8}, reason: Known.}",
    )
    bad, alike, unlike = (compiler(project, each) for each in ("1.0", "2.0", "3.0"))
    project.cli("run", "--cases=cases", "--output=seen", f"--toolchain={unlike}")
    project.cli("run", "--cases=cases", "--output=seen", f"--toolchain={alike}", "--mode=debug")
    arguments = ["area/one", "--cases=cases", f"--toolchain={bad}", "--results=seen"]
    assert "known deviation with --mode debug" in project.cli("repro", *arguments).stderr
    project.environment["GOT"] = "8"
    report = (reproduced(project, *arguments, "--mode=debug") / "report.md").read_text()
    assert "Without it: nvcc-2.0@debug\n" in report
