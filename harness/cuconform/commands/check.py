"""`cuconform check`"""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from cuconform import paths
from cuconform.commands import options
from cuconform.corpus.case import Case
from cuconform.corpus.plan import plan
from cuconform.corpus.suite import Suite
from cuconform.errors import UserError
from cuconform.results import reference, store
from cuconform.results.rejudge import rejudge


def check(
    filters: options.Filters = None,
    tags: options.Tags = None,
    cases: options.Cases = None,
    expected: options.Expected = None,
    references: options.References = None,
) -> None:
    """Validate the cases; report rule coverage and outdated reference results."""
    suite = Suite(cases or (), expected or ())
    selected = suite.select(filters or (), tags or ())
    if strays := suite.stray_deviations():
        raise UserError("\n".join(strays))
    builds = sum(len(case.variants) for case in selected)
    print(f"{len(selected)} cases are valid ({builds} builds, with variants and fixes)")
    for case in selected:
        if case.spec.draft:
            print(f"  {case.id} is a draft, and is not judged until `draft` is deleted")
    is_ours = [folder.resolve() for folder in suite.folders] == [paths.CASES.resolve()]
    if is_ours and not filters and not tags:
        _report_coverage(suite, selected)
    if references or is_ours:
        _report_references(references or paths.REFERENCE, suite, selected)


def _report_coverage(suite: Suite, cases: Sequence[Case]) -> None:
    cited = {rule for case in cases for rule in case.spec.rule}
    share = len(cited) / len(suite.rules)
    print(f"{len(cited)} of {len(suite.rules)} rules have a case ({share:.0%})")
    for name, rule in suite.rules.items():
        if name not in cited:
            print(f"  no case for {name}: {' '.join(rule.no_case.split()) or 'no reason is given'}")


def _report_references(folder: Path, suite: Suite, cases: Sequence[Case]) -> None:
    behind: defaultdict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    files = reference.files(folder)
    for name, path in files.items():
        results = store.read(path)
        for job, cause in rejudge(
            results, plan(cases, results.header, suite.expectations)
        ).outdated:
            behind[job.case, cause][name] = None
    if not files:
        print("There are no reference results")
    elif not behind:
        print(f"The reference results of {len(files)} toolchains are current")
    else:
        print("These reference results are not current; `cuconform reference` redoes just them:")
    for (case_id, cause), names in sorted(behind.items()):
        where = "every toolchain" if len(names) == len(files) > 1 else ", ".join(names)
        print(f"  {case_id}: {cause} for {where}")
