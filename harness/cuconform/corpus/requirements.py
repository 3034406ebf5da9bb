"""From expectations and deviations as they are written to the outcomes that are judged against."""

from typing import get_args

from msgspec import structs

from cuconform.corpus import schema
from cuconform.corpus.case import Case
from cuconform.corpus.expectations import Expectations
from cuconform.model.required import Phase, RequiredBuild, RequiredRun, Row, Wanted
from cuconform.model.toolchain import Identity


def of_build(
    build: schema.Build, case: Case, identity: Identity, expectations: Expectations
) -> RequiredBuild:
    def wanted(message: schema.Message) -> Wanted:
        file, line = case.markers[message.at][0] if message.at else ("", 0)
        name = message.diagnostic
        usual = ["front-end"] if name else [*get_args(Phase), "unknown"]
        return Wanted(
            name=name or f"`{message.says}`",
            wordings=expectations.wordings(name, identity) if name else (message.says,),
            phases=tuple(message.phase or usual),
            file=file,
            line=line,
            naming=message.naming,
        )

    wrong = build if isinstance(build, schema.WrongBuild) else None
    errors = tuple(map(wanted, build.error))
    # The words of a warning that no known compiler gives cannot be in the catalogue.
    in_any_words = (structs.replace(each, wordings=(".",)) for each in errors)
    return RequiredBuild(
        errors=errors,
        follow_on=tuple(map(wanted, build.follow_on)),
        warnings=tuple(map(wanted, build.warning)),
        # A deviation is exact: if it builds, it names every warning.
        no_other_warnings=build.silent or bool(wrong and not build.error),
        ptx_has=tuple(build.ptx.has) if build.ptx else (),
        ptx_lacks=tuple(build.ptx.lacks) if build.ptx else (),
        crash=wrong.crash if wrong else "",
        may_accept=build.optional,
        warnings_instead=tuple(in_any_words) if build.or_warning else (),
        forbidden_warnings=tuple(
            Wanted(name, expectations.wordings(name, identity), get_args(Phase))
            for name in build.no_warning
        ),
    )


def of_run(run: schema.Run) -> RequiredRun:
    # `stdout: text` and a block without a final newline mean a whole line too.
    stdout = run.stdout.removesuffix("\n") + "\n" if run.stdout else ""
    return RequiredRun(
        stdout=stdout,
        exit=run.exit,
        crash=run.crash if isinstance(run, schema.WrongRun) else "",
        rows={
            name: Row(" ".join(row.split())) if isinstance(row, str) else row.row()
            for name, row in run.rows.items()
        },
        alternatives={label: tuple(others) for label, others in run.alternatives.items()},
        optional=tuple(run.optional),
    )
