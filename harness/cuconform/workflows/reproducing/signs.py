"""Shell tests for a build's log or a program's output: is it this fault, or the right outcome?

They call the functions in templates/repro.sh.
"""

import json
import re
import shlex
from collections.abc import Mapping

from cuconform.families.shared.diagnostics import crash_line
from cuconform.judging import outcome
from cuconform.judging.compare import matches, stable_part
from cuconform.model import floats
from cuconform.model.required import RequiredBuild, RequiredRun, Wanted
from cuconform.workflows.reproducing.fault import Fault

_MAX_MESSAGES = 3


def _said(message: str) -> str:
    return f"said {shlex.quote(stable_part(message))}"


def of_fault(fault: Fault) -> list[str]:
    seen = fault.observation
    if fault.stage == "run":
        # The wrong values may vary, but a program that ends otherwise has another fault.
        lines = seen.stdout.count("\n")
        return [f"[ $status = {_shell_status(fault)} ]", f'[ "$(wc -l < actual.txt)" = {lines} ]']
    built = outcome.built(fault.job.family, seen)
    if built.crash:
        line = crash_line(seen.output)
        return ["crashed", _said(line) if line else f"[ $status = {_shell_status(fault)} ]"]
    said = built.errors if seen.exit else built.warnings
    messages = [_said(each.message) for each in said[:_MAX_MESSAGES]]
    return ["rejected" if seen.exit else "[ $status = 0 ]", *dict.fromkeys(messages)]


def _shell_status(fault: Fault) -> int:
    if fault.observation.timed_out:
        return 124
    status = fault.observation.exit
    return 128 - status if status < 0 else status


def of_success(fault: Fault, catalogue: Mapping[str, Mapping[str, list[str]]]) -> list[str]:
    if fault.stage == "run" and fault.job.run:
        return [f"[ $status = {fault.job.run.exit} ]", *_right_output(fault.job.run)]
    required = fault.job.build or RequiredBuild()

    def worded(wanted: Wanted, severity: str) -> str:
        """In any family's words, so that another compiler can show the right outcome."""
        wordings = [each for listed in catalogue.get(wanted.name, {}).values() for each in listed]
        wordings += wanted.wordings if wanted in required.warnings_instead else ()
        words = "|".join(each.removeprefix("^").removesuffix("$") for each in wordings)
        place = rf"\Q{wanted.file}\E[:(]{wanted.line}\b.*(?i:{severity})" if wanted.line else ""
        return f"matched {shlex.quote(f'{place}.*(?:{words})')} build.log"

    tests = ["rejected"] if required.errors else ["built"]
    tests += [worded(each, "error") for each in required.errors]
    tests += [worded(each, "warning") for each in required.warnings]
    tests += [f"matched {shlex.quote(each)} ./*.ptx" for each in required.ptx_has]
    tests += [f"! matched {shlex.quote(each)} ./*.ptx" for each in required.ptx_lacks]
    allowed = required.errors + required.follow_on + required.warnings
    for each in outcome.built(fault.job.family, fault.observation).diagnostics:
        is_forbidden = any(matches(wanted, each) for wanted in required.forbidden_warnings)
        is_judged = each.is_error or required.no_other_warnings or is_forbidden
        if is_judged and not any(matches(wanted, each) for wanted in allowed):
            tests.append(f"! {_said(each.message)}")
    if required.warnings_instead:
        warns = ["built", *(worded(each, "warning") for each in required.warnings_instead)]
        return [f"{{ {{ {' && '.join(tests)}; }} || {{ {' && '.join(warns)}; }}; }}"]
    return tests


def _right_output(required: RequiredRun) -> list[str]:
    if not required.rows and not required.alternatives:
        return ["cmp -s expected.txt actual.txt"]
    lines = []
    for line in required.stdout.splitlines():
        label = line.partition(": ")[0]
        choices = [line, *(f"{label}: {each}" for each in required.alternatives.get(label, ()))]
        lines.append(f"(?:{'|'.join(map(re.escape, choices))})\\n")
    # Rows may come in any order, between the other lines.
    rows = rf"(?:(?:{'|'.join(map(re.escape, required.rows))}):.*\n)*" if required.rows else ""
    whole = rf"\A{rows}{''.join(line + rows for line in lines)}\z"
    tests = [f"[ -s actual.txt ] && matched {shlex.quote(whole)} -z actual.txt"]
    for name, row in required.rows.items():
        values = row.value.split()
        if row.type:
            # Bits of one width are in the order of their text.
            text = floats.FORMATS[row.type].text
            values = [
                " || ".join(
                    f'($@ "" >= "{text(low)}" && $@ "" <= "{text(high)}")' for low, high in each
                )
                for each in floats.accepted(row)
            ]
        else:
            values = [f'$@ "" == {json.dumps(each, ensure_ascii=False)}' for each in values]
        checks = [f"({each.replace('$@', f'${at}')})" for at, each in enumerate(values, 2)]
        condition = " && ".join([f"NF == {len(values) + 1}", *checks])
        program = f'$1 == "{name}:" {{ seen++; right = {condition} }} '
        program += "END { exit !(seen == 1 && right) }"
        tests.append(f"awk {shlex.quote(program)} actual.txt")
    return tests
