"""Arithmetic that an author writes over columns and slots, such as a price."""

import ast
import operator
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_ALLOWED = (ast.BinOp, ast.Name, ast.Load, *_OPERATORS)
_REMEDY = "A formula holds names, numbers, brackets and + - * /"


class Formula:
    def __init__(self, text: str) -> None:
        try:
            self._tree = ast.parse(text.strip(), mode="eval").body
        except (SyntaxError, ValueError):
            raise ValueError(f'cannot read "{text}". {_REMEDY}.') from None
        nodes = list(ast.walk(self._tree))
        for node in nodes:
            is_number = isinstance(node, ast.Constant) and isinstance(node.value, int | float)
            if not is_number and not isinstance(node, _ALLOWED):
                raise ValueError(f'cannot use "{text}". {_REMEDY}.')
        self.names = {node.id for node in nodes if isinstance(node, ast.Name)}

    def __call__(self, values: Mapping[str, Any]) -> Any:
        """Works on numbers and on arrays alike. A name without a value counts as 0."""
        return _evaluate(self._tree, values)


@cache
def formula(text: str) -> Formula:
    return Formula(text)


def _evaluate(node: ast.expr, values: Mapping[str, Any]) -> Any:
    if isinstance(node, ast.BinOp):
        operate = _OPERATORS[type(node.op)]
        return operate(_evaluate(node.left, values), _evaluate(node.right, values))
    return values.get(node.id, 0) if isinstance(node, ast.Name) else ast.literal_eval(node)
