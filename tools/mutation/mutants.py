"""The small changes that can be made to a file of rule code."""

import difflib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import libcst as cst
from libcst import matchers
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

# mutmut's kinds that bend a rule. The others reword a text, or crash at once and so flatter the tests.
KINDS = {"number", "name", "assignment.augmented", "operator.unary", "keyword", "operator", "if_expression"}


def dropped_condition(node: cst.BooleanOperation) -> Iterator[cst.BaseExpression]:
    for side in (node.left, node.right):
        yield side.with_changes(lpar=[cst.LeftParen()], rpar=[cst.RightParen()])


OPERATORS = [
    *((applies, operator) for applies, kind, operator in mutation_operators if kind in KINDS),
    (cst.BooleanOperation, dropped_condition),
]


@dataclass
class Mutant:
    path: Path
    line: int
    statement: range
    """The lines of the statement that it is in, up to its own last."""
    module: cst.Module
    old: cst.CSTNode
    new: cst.CSTNode

    @property
    def code(self) -> str:
        return self.module.deep_replace(self.old, self.new).code

    @property
    def diff(self) -> str:
        lines = difflib.unified_diff(self.module.code.splitlines(), self.code.splitlines(), n=0, lineterm="")
        return "\n".join(f"  {line[0]} {line[1:].strip()}" for line in list(lines)[3:])


class _Finder(cst.CSTVisitor):
    METADATA_DEPENDENCIES = (PositionProvider,)

    def __init__(self, path: Path, module: cst.Module) -> None:
        self.path, self.module = path, module
        self.mutants: list[Mutant] = []
        self._first_line = 1

    def on_visit(self, node: cst.CSTNode) -> bool:
        # Types, decorators and the wording of a message are not rules.
        if isinstance(node, cst.Annotation | cst.Decorator | cst.FormattedString) or _is_setting(node):
            return False
        span = self.get_metadata(PositionProvider, node)
        if isinstance(node, cst.BaseStatement):
            self._first_line = span.start.line
        for applies, operator in OPERATORS:
            for new in operator(node) if isinstance(node, applies) else ():
                statement = range(self._first_line, span.end.line + 1)
                self.mutants.append(Mutant(self.path, span.start.line, statement, self.module, node, new))
        return True


def _is_setting(node: cst.CSTNode) -> bool:
    """How a class is stored, or how often random play picks an order."""
    options = map(matchers.Name, ("frozen", "kw_only", "omit_defaults", "array_like", "gc", "dict", "weight"))
    return matchers.matches(node, matchers.Arg(keyword=matchers.OneOf(*options)))


def mutants_of(path: Path) -> list[Mutant]:
    wrapper = MetadataWrapper(cst.parse_module(path.read_text(encoding="utf-8")))
    wrapper.visit(finder := _Finder(path, wrapper.module))
    return finder.mutants
