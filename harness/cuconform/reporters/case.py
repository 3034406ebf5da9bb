"""One case, explained."""

import textwrap

from cuconform.corpus import conditions, requirements, schema
from cuconform.corpus.case import Case
from cuconform.corpus.suite import Suite
from cuconform.corpus.variants import BASE
from cuconform.reporters.text import required_output
from cuconform.support.terminal import printable

_OPTIONS = ("std", "rdc", "optimize", "debug", "lto", "mode", "arch", "flags", "libraries")


def explained(case: Case, suite: Suite) -> str:
    spec = case.spec
    lines = [f"{case.id}: {spec.title}", f"File: {case.path}"]
    lines += [f"Generated from {spec.generated}"] if spec.generated else []
    lines += ["A draft: its expectations are not judged."] if spec.draft else []
    lines += [f"Tags: {', '.join(spec.tags)}"] if spec.tags else []
    lines += ["", spec.note.strip()] if spec.note else []
    for name in spec.rule:
        rule = suite.rules[name]
        lines += ["", f"Rule {name}: {rule.text}"]
        lines += [f"  {source.title} {source.url}".rstrip() for source in rule.sources]
    lines += [f"Report: {url}" for url in spec.reports]
    for variant in case.variants:
        lines += ["", f"Variant {variant.name}:" if variant.name else "Required:"]
        lines += _indented(_variant(case, variant.settings))
    lines += ["", f"Fix: {spec.fix.advice.strip()}"] if spec.fix else []
    for listed in suite.expectations.of_case(case.id):
        known = listed.deviation
        where = conditions.describe([listed.family], known.versions, known)
        where += f" on driver {known.driver}" if known.driver else ""
        covered = [each.name or BASE for each in case.variants if listed.covers(each)]
        rows = [*known.apart, *(known.run.rows if known.run else ())]
        lines += ["", f"Deviation of {where} in {', '.join(covered)}:"]
        lines += _indented([f"rows: {', '.join(rows)}"] if rows else [])
        reason = (known.reason or "").strip()
        lines += _indented([f"{known.kind}: {reason}", *filter(None, [known.report])])
    for name, content in case.own_files.items():
        numbered = enumerate(content.decode(errors="replace").splitlines(), 1)
        lines += ["", f"{name}:", *(f"{number:4} {text}" for number, text in numbered)]
    return printable("\n".join(lines))


def _indented(lines: list[str]) -> list[str]:
    return [textwrap.indent(line, "  ") for line in lines]


def _variant(case: Case, settings: schema.Settings) -> list[str]:
    chosen = {name: getattr(settings, name) for name in (*_OPTIONS, "defines", "environment")}
    shown = [f"{name}: {value}" for name, value in chosen.items() if value not in (None, {})]
    lines = [f"with {', '.join(shown)}"] if shown else []
    lines += [
        f"{' '.join([*each.rows, 'only'])} for {_condition(each)}" for each in settings.requires
    ]
    for branch in settings.when:
        lines += [f"for {_condition(branch)}", *_indented(_expectation(case, branch))]
    usual = _expectation(case, settings)
    return lines + (["otherwise", *_indented(usual)] if settings.when else usual)


def _condition(condition: schema.Condition) -> str:
    where = conditions.describe(condition.family, condition.version, condition)
    return f"{where} ({condition.because.strip()})"


def _expectation(case: Case, expectation: schema.Settings | schema.Branch) -> list[str]:
    build, run = expectation.build or schema.Build(), expectation.run
    lines = ["build: nothing is promised"]
    if isinstance(build, schema.Build):
        lines = [f"build: error {_message(case, each)}" for each in build.error]
        lines = lines or ["build: succeeds" + (", with no warning" if build.silent else "")]
        lines += ["build: or no error, since none is promised"] if build.optional else []
        lines += ["build: or a warning in place of each"] if build.or_warning else []
        lines += [f"build: no warning {each}" for each in build.no_warning]
        lines += [f"build: warning {_message(case, each)}" for each in build.warning]
        lines += [f"PTX has: {each}" for each in (build.ptx.has if build.ptx else ())]
        lines += [f"PTX lacks: {each}" for each in (build.ptx.lacks if build.ptx else ())]
    if isinstance(run, schema.Run):
        output = required_output(requirements.of_run(run))
        lines += [f"run: exits with {run.exit} and prints", *_indented(output)]
        lines += [f"run: no value is promised for {name}" for name in run.optional]
    elif run:
        lines.append("run: nothing is promised")
    return lines


def _message(case: Case, message: schema.Message) -> str:
    place = " at {}:{}".format(*case.markers[message.at][0]) if message.at else ""
    return f"{message.diagnostic} from {' or '.join(message.phase or ['front-end'])}{place}"
