"""The Python for common R that the workbook does not run."""

_PYPLOT = "import matplotlib.pyplot as plt; "
_PANDAS = "import pandas as pd; "
_SPECIAL = "from scipy import special; "
_MATH = "import math; "
_SAME_IN_NUMPY = "median prod cumsum cumprod diff sort floor sign log10 log2 log1p sin cos"
_OTHER_FAMILIES = {
    "unif": ("2, 5", "uniform(2, 5 - 2)"),
    "exp": ("4", "expon(scale=1/4)"),
    "t": ("9", "t(9)"),
    "chisq": ("9", "chi2(9)"),
    "cauchy": ("0, 2", "cauchy(0, 2)"),
    "logis": ("0, 1", "logistic(0, 1)"),
    "lnorm": ("1, 2", "lognorm(2, scale=np.exp(1))"),
    "nbinom": ("5, 0.4", "nbinom(5, 0.4)"),
    "geom": ("0.4", "nbinom(1, 0.4)"),
}


def _family_pairs(family: str, arguments: str, frozen: str) -> dict[str, str]:
    height = "pmf" if frozen.startswith("nbinom") else "pdf"
    uses = [("d", height, "x"), ("p", "cdf", "x"), ("q", "ppf", "0.25"), ("r", "rvs", "2000")]
    return {
        f"{prefix}{family}({first}, {arguments})": f"stats.{frozen}.{method}({first})"
        for prefix, method, first in uses
    }


# A use in R, and the same in Python that runs after the set-up cell.
PAIRS = {
    "NULL": "None",
    "NA": "np.nan",
    "NaN": "np.nan",
    "Inf": "np.inf",
    "T": "True",
    "F": "False",
    "pi": "np.pi",
    **{f"{name}(x)": f"np.{name}(x)" for name in _SAME_IN_NUMPY.split()},
    "length(x)": "len(x)",
    "unique(x)": "list(dict.fromkeys(x))",
    "var(x)": "np.var(x, ddof=1)",
    "cor(x, y)": "np.corrcoef(x, y)[0, 1]",
    "cov(x, y)": "np.cov(x, y)[0, 1]",
    "IQR(x)": "stats.iqr(x)",
    "weighted.mean(x, y)": "np.average(x, weights=y)",
    "ceiling(x)": "np.ceil(x)",
    "signif(0.61803, 3)": 'float(f"{0.61803:.3g}")',
    "rev(x)": "np.flip(x)",
    "pmin(x, 1)": "np.minimum(x, 1)",
    "pmax(x, 0)": "np.maximum(x, 0)",
    "head(x)": "x[:6]",
    "tail(x)": "x[-6:]",
    "rep(x, 3)": "np.tile(x, 3)",
    "numeric(5)": "np.zeros(5)",
    "seq_len(5)": "np.arange(1, 5 + 1)",
    "is.na(x)": "np.isnan(x)",
    "as.numeric(x)": "np.array(x, dtype=float)",
    "ifelse(x > 2, 1, 0)": "np.where(np.array(x) > 2, 1, 0)",
    "x[which(y > 2)]": "np.array(x)[np.array(y) > 2]",
    "x[which.max(y)]": "x[np.argmax(y)]",
    "x[which.min(y)]": "x[np.argmin(y)]",
    "sapply(x, sqrt)": "np.array([np.sqrt(each) for each in x])",
    "replicate(100, mean(x))": "np.array([np.mean(x) for _ in range(100)])",
    "matrix(x, nrow = 2)": 'np.reshape(x, (2, -1), order="F")',
    "cbind(x, y)": "np.column_stack([x, y])",
    "rbind(x, y)": "np.vstack([x, y])",
    "sample(x, 100, replace = TRUE, prob = y)": "np.random.choice(x, 100, p=y / np.sum(y))",
    "choose(10, 3)": _MATH + "math.comb(10, 3)",
    "factorial(5)": _MATH + "math.factorial(5)",
    "lgamma(x)": _SPECIAL + "special.gammaln(x)",
    "lbeta(3, 4)": _SPECIAL + "special.betaln(3, 4)",
    'cat("Mean:", 2.5)': 'print("Mean:", 2.5)',
    'paste("Mean:", 2.5)': 'f"Mean: {2.5}"',
    'paste0("Mean:", 2.5)': 'f"Mean:{2.5}"',
    'sprintf("%.2f", 2.5)': 'f"{2.5:.2f}"',
    "plot(x, y)": _PYPLOT + 'plt.plot(x, y, "o")',
    "points(x, y)": _PYPLOT + 'plt.plot(x, y, "o")',
    "lines(x, y)": _PYPLOT + "plt.plot(x, y)",
    "abline(v = 2)": _PYPLOT + "plt.axvline(2)",
    "barplot(x)": _PYPLOT + "plt.bar(range(len(x)), x)",
    "boxplot(x)": _PYPLOT + "plt.boxplot(x)",
    "curve(dbeta(x, 3, 4))": "from bayesbook import plots; plots.distributions(Beta(3, 4))",
    "density(x)": "from bayesbook import plots; plots.draws(x)",
    "table(x)": _PANDAS + "pd.Series(x).value_counts().sort_index()",
    "summary(x)": _PANDAS + "pd.Series(x).describe()",
    "data.frame(x = x, y = y)": _PANDAS + 'pd.DataFrame({"x": x, "y": y})',
    'read.csv("data.csv")': _PANDAS + 'pd.read_csv("data.csv")',
    "nrow(data)": "len(data)",
    "ncol(data)": "data.shape[1]",
    "dim(data)": "data.shape",
    **dict.fromkeys(
        ("lm(y ~ x, data)", "stan_glm(y ~ x, data = data)"),
        'from bayesbook.models import regression; regression(data, "y", "x")',
    ),
    **{
        r: python
        for family, (arguments, frozen) in _OTHER_FAMILIES.items()
        for r, python in _family_pairs(family, arguments, frozen).items()
    },
}
_NO_PACKAGES = (
    "R's packages don't run here, and the set-up cell loads all you need. Delete the `{}` line."
)
_TIPS = {
    r.removeprefix("x[").partition("(")[0]: f"For R's `{r}`, write `{python}`."
    for r, python in PAIRS.items()
} | {r: _NO_PACKAGES.format(r) for r in ["library", "require", "install.packages"]}


def tip_for(name: str) -> str | None:
    """What to write in place of an R function or constant, such as "length" or "read.csv"."""
    return _TIPS.get(name) or _TIPS.get(name.replace("_", "."))
