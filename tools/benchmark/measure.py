"""Times commands, each from a fresh or a warm cache."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cuconform.support import paths
from cuconform.support.errors import UserError


class Timing(NamedTuple):
    seconds: float
    # Of the command's own process, without the compilers that it starts.
    peak_megabytes: float


class Bench:
    def __init__(self, folder: Path, jobs: int, toolchain: str) -> None:
        self.folder = folder
        self.jobs = jobs
        self.toolchain = toolchain

    def time(
        self, name: str, command: list[str], cache: str = "", statuses: Container[int] = (0,)
    ) -> Timing:
        """Commands that name the same `cache` share one; others start cold."""
        variables = os.environ | {
            "CUCONFORM_CACHE": str(self.folder / "caches" / (cache or name)),
            "CUCONFORM_TOOLCHAINS": str(paths.toolchain_home()),
        }
        log = self.folder / f"{name}.log"
        peak = 0
        started = time.monotonic()
        with (
            log.open("w") as file,
            subprocess.Popen(command, env=variables, stdout=file, stderr=file) as process,
        ):
            while process.poll() is None:
                peak = max(peak, _peak_kilobytes(process.pid))
                time.sleep(0.01)
        timing = Timing(time.monotonic() - started, peak / 1024)
        if process.returncode not in statuses:
            tail = log.read_text(errors="replace")[-3000:]
            raise UserError(
                f"{name} exited with {process.returncode}, so its time is void:\n{tail}"
            )
        print(f"{name}: {timing.seconds:.1f} s", file=sys.stderr, flush=True)
        return timing

    def cuconform(self, name: str, *arguments: str, cache: str = "") -> Timing:
        command = [sys.executable, "-m", "cuconform", *arguments, f"--jobs={self.jobs}"]
        command += [f"--toolchain={self.toolchain}", f"--output={self.folder / name}"]
        return self.time(name, command, cache)

    def run_bundle(self, name: str, bundle: Path) -> Timing:
        """A failing case is no reason to discard the time, since verdicts are compared."""
        command = [sys.executable, "-m", "cuconform", "run", f"--bundle={bundle}"]
        command += [f"--jobs={self.jobs}", f"--output={self.folder / name}"]
        return self.time(name, command, statuses=(0, 1))


def _peak_kilobytes(pid: int) -> int:
    with suppress(OSError):
        if found := re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text()):
            return int(found[1])
    return 0
