"""Decides which jobs may share a process, and which of those may also share a compilation."""

import re
from collections.abc import Hashable

from cuconform.model.job import Job
from cuconform.model.recipe import Recipe
from cuconform.model.required import RequiredBuild
from cuconform.support import cpp, paths
from cuconform.support.cpp import STRING

_HARMLESS_DIRECTIVE = re.compile(r'#\s*(?:if|elif|else|endif|include\s*"cuconform\.h")')
_MOVABLE_INCLUDE = re.compile(r'#\s*include\s*(?:<[^>]+>|"cuconform_driver\.h")')
# What outlasts a case in its process: the device's settings, contexts, the process itself.
_PROCESS_STATE = re.compile(
    r"\b(?:cuda(?:Device(?:Reset|Set\w+)|Set\w+|InitDevice|Thread\w+)|cu(?:Ctx|DevicePrimary)\w+"
    r"|(?:at|_|quick_)?exit|abort|setenv|putenv|signal|fork|chdir|dl(?:open|sym))\s*[(),]"
    r"|\bmain\s*\(\s*int"
)
# What a namespace, or a neighbour in the same file, would change.
_FILE_STATE = re.compile(
    r"\b(?:__managed__|asm|typeid|_Pragma|__(?:FILE|COUNTER|PRETTY_FUNCTION)__|__attribute__)\b"
    r'|extern\s*"C"|\bnamespace\s+std\b|(?<![\w>])::[a-z]\w*\b(?!::)'
)
# What could give a program a second stream, or show how many queues the GPU has for them.
_STREAMS = re.compile(r"stream|graph|async|<(?:p?thread|future|omp)\b|dlopen", re.IGNORECASE)
_DEVICE_VARIABLE = re.compile(r"__(?:device|constant)__([^;(=]*)")


def may_share_process(job: Job) -> bool:
    recipe = job.recipe
    if job.unsupported or job.alone or job.known_run or job.known_rows or not job.run:
        return False
    if not job.needs_gpu or job.exhaustive or recipe.arguments or recipe.options.libraries:
        return False
    if recipe.environment or recipe.options.arch or recipe.options.static_runtime:
        return False
    if any(unit.into == "shared" for unit in recipe.units):
        return False
    return not _PROCESS_STATE.search(own_code(job))


def needs_one_queue(job: Job) -> bool:
    """All its work goes to the default stream, so the GPU's other queues would stay idle."""
    if job.recipe.options.libraries or job.recipe.environment:
        return False
    return not _STREAMS.search("\n".join([own_code(job), *job.recipe.defines.values()]))


def batch_key(job: Job) -> Hashable | None:
    """Jobs with equal keys can be one program; None is for a job that is compiled alone."""
    recipe = job.recipe
    plain_build = job.build in (RequiredBuild(), RequiredBuild(no_other_warnings=True))
    if job.known_build or recipe.launch or not plain_build or not may_share_process(job):
        return None
    # The device linker sees symbols by name, and a namespace has been seen to hide its faults.
    if recipe.options.rdc or recipe.options.lto or recipe.options.explicit_link:
        return None
    if len(recipe.units) > 1 or recipe.units[0].into != "program":
        return None
    if not recipe.files.keys() <= {recipe.units[0].file, *paths.suite_headers()}:
        return None
    if configures_headers(recipe):
        return None
    lines = _lines(job, recipe.units[0].file)
    for line in lines:
        if line.startswith("#") and not (
            _HARMLESS_DIRECTIVE.match(line) or _MOVABLE_INCLUDE.match(line)
        ):
            return None
    code = "\n".join([*lines, *recipe.defines.values()])
    if _FILE_STATE.search(code) or _names_a_symbol(code):
        return None
    return recipe.options, includes(job)


def configures_headers(recipe: Recipe) -> bool:
    """Its macros would come too late for headers that it shares."""
    return any(name.startswith(("_", "CUDA", "CCCL", "NDEBUG")) for name in recipe.defines)


def includes(job: Job) -> tuple[str, ...]:
    """The headers that a batch must include before it opens a namespace."""
    return tuple(filter(_MOVABLE_INCLUDE.match, _lines(job, job.recipe.units[0].file)))


def own_code(job: Job) -> str:
    own = (name for name in job.recipe.files if name not in paths.suite_headers())
    return "\n".join(line for name in own for line in _lines(job, name))


def _lines(job: Job, name: str) -> list[str]:
    return list(cpp.active_lines(job.recipe.files[name], job.recipe.defines, ["FIXED"]))


def _names_a_symbol(code: str) -> bool:
    """A namespace changes a symbol's name, so a string that ought not to resolve never could."""
    declared = set(re.findall(r"\w+", " ".join(_DEVICE_VARIABLE.findall(code))))
    unlabelled = re.sub(rf"show_status\(\s*{STRING}", "", code)
    literals = re.findall(rf"(?:{STRING}\s*)+", unlabelled)
    names = [re.sub(r'"\s*', "", each).rpartition("::")[2] for each in literals]
    return any(name in declared or name.startswith("_Z") for name in names)
