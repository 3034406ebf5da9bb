"""How a run stands, as text."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import get_args

from cuconform.model.results import Record, Verdict
from cuconform.results.gate import Change, Gate
from cuconform.results.standing import Standing
from cuconform.results.tally import Share, runs_left_out, tally
from cuconform.support.terminal import printable

_MAX_LINES = 30
_CHANGES: dict[Change, str] = {
    "worse": "got worse",
    "better": "got better",
    "new": "new",
    "now a known deviation": "now a known deviation",
    "still failing": "failing as in the baseline",
}


def of(standing: Standing, every_rule: bool = False) -> str:
    if not standing.results:
        return printable(f"{standing.name}: no case could be judged")
    header, records = standing.results.header, standing.results.records
    part = f", shard {header.shard}" if header.shard else ""
    part += ", builds only" if header.build_only else ""
    lines = [f"{standing.name}: {len({record.case for record in records})} cases{part}"]
    for stage in ("build", "run"):
        lines += _counts(stage, (record.verdict for record in records if record.stage == stage))
    lines += _counts("rows", (each for record in records for each in record.rows.values()))
    records = records + runs_left_out(standing.results)
    lines += _unrun([record for record in records if record.stage == "run"])
    lines += _conformance(records, every_rule)
    lines += _changes(standing, standing.gate) if standing.gate else []
    bad = [
        f"  {each.verdict:<11} {each.check.stage:<5} {each.record.label} {each.check.row}".rstrip()
        for each in standing.marked()
        if each.record
        and (each.verdict == "error" or (each.mark == "failure" and not standing.gate))
    ]
    lines += _at_most(bad) + [f"  note: {each}" for each in standing.notes]
    return printable(
        "\n".join([*lines, *(f"  NO WHOLE ANSWER: {each}" for each in standing.troubles)])
    )


def _at_most(lines: list[str], indent: str = "  ") -> list[str]:
    more = len(lines) - _MAX_LINES
    return [*lines[:_MAX_LINES], f"{indent}... and {more} more"] if more > 0 else lines


def _counts(name: str, verdicts: Iterable[Verdict]) -> list[str]:
    counts = Counter(verdicts)
    shown = [f"{counts[each]} {each}" for each in get_args(Verdict) if counts[each]]
    return [f"  {name + ':':<6} {', '.join(shown)}"] if shown else []


def _unrun(runs: Sequence[Record]) -> list[str]:
    causes = Counter(
        "the case does not apply" if record.verdict == "unsupported" else " ".join(record.reasons)
        for record in runs
        if record.verdict in ("not-run", "unsupported")
    )
    head = f"  {causes.total()} of {len(runs)} programs did NOT run, and prove nothing:"
    return (
        [head, *(f"    {count}: {cause}" for cause, count in causes.most_common())]
        if causes
        else []
    )


def _conformance(records: Sequence[Record], every_rule: bool) -> list[str]:
    by_area, by_rule = tally(records)
    total: Counter[Share] = sum(by_area.values(), Counter())
    lines = _table("Cases by area", by_area | ({"all": total} if len(by_area) > 1 else {}))
    tested = {rule: shares for rule, shares in sorted(by_rule.items()) if shares.keys() != {"n/a"}}
    if not tested:
        return lines
    broken = {rule: each for rule, each in tested.items() if each["fail"] or each["known"]}
    holding = sum(each.keys() <= {"pass", "n/a"} for each in tested.values())
    unknown = len(tested) - holding - len(broken)
    lines.append(f"  Rules: {holding} hold, {len(broken)} broken, {unknown} not run.")
    if every_rule or len(tested) <= _MAX_LINES // 3:
        return lines + _table("Cases by rule", tested)
    failing = {rule: each for rule, each in broken.items() if each["fail"]}
    return [*lines, *_at_most(_table("Rules that fail", failing)), "  --rules lists them all."]


def _table(title: str, rows: Mapping[str, Counter[Share]]) -> list[str]:
    width = max(map(len, [title, *rows]))
    lines = [f"  {title:<{width}}{''.join(f'{each:>9}' for each in get_args(Share))}  passing"]
    for name, shares in rows.items():
        applicable = shares.total() - shares["n/a"]
        # Rounded down, so that only all is 100%.
        percent = f"{100 * shares['pass'] // applicable}%" if applicable else "-"
        counts = "".join(f"{shares[each]:>9}" for each in get_args(Share))
        lines.append(f"  {name:<{width}}{counts}{percent:>9}")
    return lines if rows else []


def _changes(standing: Standing, gate: Gate) -> list[str]:
    listed = defaultdict(list)
    for each in standing.marked():
        if change := gate.changes.get(each.check):
            before = gate.before(each.check)
            line = f"    {each.check}: {f'{before} -> ' if before else ''}{each.verdict}"
            is_rest = each.record and each.record.besides_rows and not each.check.row
            listed[change].append(f"{line}, besides its rows" if is_rest else line)
    # New failures are the news among what is new.
    listed["new"].sort(key=lambda line: line.endswith(" pass"))
    counts = ", ".join(f"{len(listed[change])} {words}" for change, words in _CHANGES.items())
    lines = [f"  Against the baseline {gate.name}: {counts}"]
    if gate.unlike:
        lines.append(
            f"  It is of another configuration, {gate.full_name}, whose failures it excuses; "
            f"they differ in {' and '.join(gate.unlike)}."
        )
    if gate.unselected:
        lines.append(f"  {gate.unselected} of its results are outside this selection.")
    if gate.unrun:
        lines.append(f"  {gate.unrun} of its passes did NOT run now, since there is no GPU.")
    if gate.inapplicable:
        lines.append(f"  {gate.inapplicable} of its passes do NOT apply to this compiler.")
    for change, words in _CHANGES.items():
        if listed[change] and change != "still failing":
            lines += [f"  {words.capitalize()}:", *_at_most(listed[change], "    ")]
    return lines
