"""Options that several commands share."""

import os
from pathlib import Path
from typing import Annotated

from typer import Option

DEFAULT_OUTPUT = Path("cuconform-results")
DEFAULT_TIMEOUT = 120.0
DEFAULT_JOBS = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 1

Toolchains = Annotated[
    list[str] | None,
    Option(
        "--toolchain",
        metavar="T",
        help="A compiler's path, a toolchain file, or a name such as nvcc-12.4. Repeatable.",
    ),
]
Filters = Annotated[
    list[str] | None,
    Option("--filter", metavar="GLOB", help="Cases whose id matches, or a whole area. Repeatable."),
]
Tags = Annotated[
    list[str] | None, Option("--tag", metavar="TAG", help="Cases with this tag. Repeatable.")
]
Cases = Annotated[
    list[Path] | None,
    Option("--cases", metavar="DIR", help="Use the cases here, not the suite's. Repeatable."),
]
Expected = Annotated[
    list[Path] | None,
    Option("--expected", metavar="DIR", help="More diagnostics and deviations. Repeatable."),
]
Output = Annotated[Path, Option("--output", metavar="DIR", help="Where results go.")]
Jobs = Annotated[int, Option("--jobs", "-j", metavar="N", min=1, help="Builds and runs at once.")]
Timeout = Annotated[
    float, Option("--timeout", metavar="SECONDS", min=0.001, help="The limit for each command.")
]
Arch = Annotated[
    str, Option("--arch", metavar="ARCH", help="The target; by default the GPU's, or else sm_90.")
]
Shard = Annotated[str, Option("--shard", metavar="I/N", help="Only the I-th of N parts.")]
NoCache = Annotated[bool, Option("--no-cache", help="Use no build of an earlier run.")]
Batch = Annotated[bool, Option("--batch", help="Build and run compatible cases together.")]
RequireGpu = Annotated[bool, Option("--require-gpu", help="Exit with 2 if there is no GPU.")]
Sanitize = Annotated[bool, Option("--sanitize", help="Run under compute-sanitizer.")]
Junit = Annotated[Path | None, Option("--junit", metavar="FILE", help="Also write JUnit XML.")]
Stale = Annotated[
    bool, Option("--stale", help="Only what the reference results lack or have in an old form.")
]
References = Annotated[
    Path | None,
    Option("--references", metavar="DIR", help="The reference results, if not the suite's."),
]

Std = Annotated[str, Option("--std", metavar="STD", help="Such as c++17.")]
Rdc = Annotated[bool, Option("--rdc", help="Relocatable device code.")]
Optimize = Annotated[
    bool | None, Option("--optimize/--no-optimize", help="By default, as the compiler likes.")
]
Debug = Annotated[bool, Option("--debug", help="Debug information.")]
Include = Annotated[list[Path] | None, Option("-I", metavar="DIR", help="Look for headers here.")]
Define = Annotated[list[str] | None, Option("-D", metavar="NAME[=VALUE]", help="Define a macro.")]
