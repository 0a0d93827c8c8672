"""Spells a `match` on plain values as `if` and `elif`."""

import ast


def as_tests(statement: ast.Match, number: int) -> list[ast.stmt] | None:
    """None if a pattern takes its subject apart or names it. `number` is unique in the function."""
    name, chain = f"_subject_{number}", list[ast.stmt]()
    for case in reversed(statement.cases):
        if (test := _test_of(case.pattern, name)) is None:
            return None
        test = ast.BoolOp(ast.And(), [test, case.guard]) if case.guard else test
        chain = [ast.copy_location(ast.If(test, case.body, chain), case.pattern)]
    subject = ast.copy_location(ast.Assign([ast.Name(name, ast.Store())], statement.subject), statement)
    return [subject, *chain]


def _test_of(pattern: ast.pattern, subject: str) -> ast.expr | None:
    match pattern:
        case ast.MatchValue(value):
            return ast.copy_location(ast.Compare(ast.Name(subject, ast.Load()), [ast.Eq()], [value]), pattern)
        case ast.MatchAs(None, None):
            return ast.Constant(True)
        case ast.MatchOr(patterns):
            tests = [test for each in patterns if (test := _test_of(each, subject))]
            return ast.BoolOp(ast.Or(), tests) if len(tests) == len(patterns) else None
    return None
