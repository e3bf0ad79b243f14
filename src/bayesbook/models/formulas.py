"""R's model formulas, read by formulaic.

formulaic evaluates terms as Python, so each column is first given a plain stand-in name, and
R's few spellings that mean something else there are put right.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import columns
from bayesbook.models.formula_terms import FUNCTIONS, refuse_other_code
from bayesbook.models.inputs import Array

EXAMPLE = '"score ~ hours + section"'
STAND_IN = re.compile(r"column_(\d+)_")
OFFSET = re.compile(r"offset\(\s*log\(\s*column_(\d+)_\s*\)\s*\)")
FACTOR = re.compile(r"\b(?:factor|C)\(\s*column_(\d+)_\s*[,)]")
PAIR = re.compile(r"cbind\((.+),(.+)\)")
# A slope is better called sectionA than relevel(section, ref='B')A.
ORDERED = re.compile(
    r"\b(?:relevel|factor)\((column_\d+_|factor\(column_\d+_\)), (?:[^()]|\([^()]*\))*\)"
)
SPELLINGS = {"^": "**", "as.factor": "factor", "TRUE": "True", "FALSE": "False"}
TOKENS = r"""`[^`]*`|"[^"]*"|'[^']*'|\d[\w.]*|\.\d+|\^|[^\W\d][\w.]*|\."""
NOT_A_COLUMN = re.compile(r"\s*(\(|=(?!=))")  # what follows a function's or an argument's name


class Formula:
    """One formula, in terms of the columns of one table."""

    def __init__(self, text: str, known: Sequence[object]) -> None:
        self._text, self._known = text, [str(name).strip() for name in known]
        sides = self._with_stand_ins(text).split("~")
        if len(sides) != 2 or not all(map(str.strip, sides)):
            raise UserError(f"A formula has the outcome, then ~, then the predictors: {EXAMPLE}.")
        self._left, right = map(str.strip, sides)
        offset = OFFSET.search(right)
        self.exposure = self._known[int(offset[1])] if offset else None
        taken = self._positions(self._left + (offset[0] if offset else ""))
        rest = " + ".join(f"column_{i}_" for i in range(len(known)) if i not in taken) or "1"
        self._right = OFFSET.sub("1", right, count=1).replace("every_other_", f"({rest})")
        self._refuse_lookalikes()
        self.factors = {self._known[int(i)] for i in FACTOR.findall(self._right)}
        self._spec: Any = None

    @property
    def outcomes(self) -> list[str]:
        """What is left of the ~ as it was written: one term, or the two in cbind(yes, no)."""
        return [self._shown(term) for term in self._outcome_terms()]

    @property
    def outcome_columns(self) -> list[str]:
        return [self._known[i] for i in self._positions(self._left)]

    @property
    def predictor_columns(self) -> list[str]:
        """The columns that the predictors use, less any that a minus sign took away."""
        written = list(map(str, self._parsed(self._right)))
        if "1" not in written:
            raise UserError(
                "These models always have an intercept, so take the 0 or -1 out of the formula. "
                "For each category's own average, use fit.mean_response(...)."
            )
        return [self._known[i] for i in self._positions(" ".join(written))]

    def outcome_values(self, values: Mapping[str, Any]) -> list[Array]:
        """The outcome's terms, worked out from its columns."""
        terms = (self._parsed(f"0 + I({term})") for term in self._outcome_terms())
        return [np.asarray(self._matrix(term, values))[:, 0] for term in terms]

    def terms(self, values: Mapping[str, Any], rows: int) -> Array:
        """A row for each predictor. The first call fixes what scale() and poly() mean."""
        matrix = self._matrix(self._spec or self._parsed(self._right), values, rows)
        self._spec = matrix.model_spec
        return np.asarray(matrix, dtype=float).T[1:]

    @property
    def names(self) -> list[str]:
        """The predictors' names, as R gives them."""
        bare = [re.sub(r"\[(?:T\.)?(.*?)\](?=:|$)", r"\1", n) for n in self._spec.column_names[1:]]
        return [self._shown(ORDERED.sub(r"\1", name)) for name in bare]

    def _parsed(self, terms: str) -> Any:
        import formulaic

        def parse() -> Any:
            formula = formulaic.Formula(f"~ {terms}")
            for factor in (factor for term in formula for factor in term.factors):
                if factor.eval_method is factor.EvalMethod.PYTHON:
                    refuse_other_code(factor.expr)
            return formula

        return self._try(parse)

    def _matrix(self, spec: Any, values: Mapping[str, Any], rows: int | None = None) -> Any:
        import pandas as pd
        from formulaic import model_matrix

        named = {f"column_{self._known.index(name)}_": column for name, column in values.items()}
        table = pd.DataFrame(named, index=None if rows is None else range(rows), copy=False)
        options: dict[str, Any] = {"output": "numpy", "na_action": "ignore"}
        with np.errstate(all="ignore"):  # the caller says which term has no value
            return self._try(lambda: model_matrix(spec, table, context=FUNCTIONS, **options))

    def _try(self, step: Any) -> Any:
        try:
            return step()
        except Exception as error:  # formulaic's errors share no base with NumPy's
            cause = error.__cause__ or error
            if isinstance(cause, UserError):
                raise cause from None
            reason = self._shown(str(cause).partition("\n")[0]).rstrip(".")
            raise UserError(
                f"The formula {self._text!r} could not be worked out ({reason}). "
                f"Write it like {EXAMPLE}, and use functions such as log() on numbers only."
            ) from None

    def _with_stand_ins(self, text: str) -> str:
        spaced = [n for n in self._known if n[:1].isalpha() and not n.isidentifier()]
        whole = [rf"{re.escape(name)}(?!\w)" for name in sorted(spaced, key=len, reverse=True)]

        def stand_in(token: re.Match[str]) -> str:
            word = token[0]
            name = word.strip("`").strip()
            called = NOT_A_COLUMN.match(text, token.end())
            if name in self._known and (word[0] == "`" or (not called and not word[0].isdigit())):
                return f"column_{self._known.index(name)}_"
            if word == ".":
                return "every_other_"
            if word in SPELLINGS or called or not (word[0] in "`_" or word[0].isalpha()):
                return SPELLINGS.get(word, word)
            if word in ("True", "False"):
                return word
            raise columns.no_column(name, self._known)

        return re.sub("|".join([*whole, TOKENS]), stand_in, text)

    def _refuse_lookalikes(self) -> None:
        """What R's users write, and that would silently mean something else here."""
        outside_calls = self._right
        while (shorter := re.sub(r"\w+\([^()]*\)", "call", outside_calls)) != outside_calls:
            outside_calls = shorter
        if power := re.search(r"(column_\d+_)\s*\*\*\s*(\d+)", outside_calls):
            name = self._shown(power[1])
            raise UserError(f"In a formula, a power goes inside I(): write I({name}^{power[2]}).")
        if "|" in outside_calls:
            raise UserError(
                "regression has no terms like (1 | group). Use the group as a plain predictor, "
                "or pool the groups with partial_pooling(data, outcome, group)."
            )
        if "offset(" in self._right:
            raise UserError('Give an offset as exposure="hours", or as offset(log(hours)).')

    def _outcome_terms(self) -> Sequence[str]:
        pair = PAIR.fullmatch(self._left)
        return [term.strip() for term in pair.groups()] if pair else [self._left]

    def _shown(self, text: str) -> str:
        powers = re.sub(r" ?\*\* ?", "^", text)
        return STAND_IN.sub(lambda found: self._known[int(found[1])], powers)

    @staticmethod
    def _positions(text: str) -> list[int]:
        return list(dict.fromkeys(map(int, STAND_IN.findall(text))))
