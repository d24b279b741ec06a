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

    def __init__(self) -> None:
        self.changes: list[tuple[int, cst.CSTNode, cst.CSTNode]] = []

    def on_visit(self, node: cst.CSTNode) -> bool:
        # Types, decorators and the wording of a message are not rules.
        if isinstance(node, cst.Annotation | cst.Decorator | cst.FormattedString) or _is_setting(node):
            return False
        for applies, operator in OPERATORS:
            if isinstance(node, applies):
                for new in operator(node):
                    self.changes.append((self.get_metadata(PositionProvider, node).start.line, node, new))
        return True


def _is_setting(node: cst.CSTNode) -> bool:
    """How a class is stored, or how often random play picks an order."""
    options = map(matchers.Name, ("frozen", "kw_only", "omit_defaults", "array_like", "gc", "dict", "weight"))
    return matchers.matches(node, matchers.Arg(keyword=matchers.OneOf(*options)))


def mutants_of(path: Path) -> list[Mutant]:
    wrapper, finder = MetadataWrapper(cst.parse_module(path.read_text(encoding="utf-8"))), _Finder()
    wrapper.visit(finder)
    return [Mutant(path, line, wrapper.module, old, new) for line, old, new in finder.changes]
