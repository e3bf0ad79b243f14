"""Marking answers given as the Python that a student would type."""

from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
from scipy import stats

import bayesbook
from bayesbook import Beta, Gamma, Normal

NAMES = {"np": np, "pd": pd, "stats": stats, "Decimal": Decimal, "Fraction": Fraction}
NAMES |= {"Beta": Beta, "Gamma": Gamma, "Normal": Normal}


def verdict_on(part, typed, **earlier):
    """Earlier parts come first, so that `typed` can use them."""
    np.random.seed(0)
    answers = {}
    for name, source in [*earlier.items(), (part, typed)]:
        answers[name] = eval(source, NAMES | answers)
    return bayesbook.check(part.partition("_")[0], answers).parts[part]
