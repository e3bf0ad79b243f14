"""Finds the code that draws random numbers, and whether a seed reaches it."""

import re
from functools import lru_cache
from typing import NamedTuple

from bayesbook.checklist.report import CodeStatement, Report
from bayesbook.checklist.rules.search import Pattern, calls, having

R_SEED = re.compile(r"\b(?:set\.seed|with_seed|local_seed) ?\( ?+(?!NULL|\)|Sys\.time)")
NUMPY_SEED = re.compile(r"\b(?:np|numpy)\.random\.seed\( ?+(?!None|\))")
STDLIB_SEED = re.compile(r"(?<![\w.])random\.seed\( ?+(?!None|\))")
JAGS_SEED = re.compile(r"\.RNG\.seed")
OWN_SEED = re.compile(
    r"[(,] ?(?:[\w.]{0,12}seed|random_state|rng) ?= ?+(?!None|NULL|NA\b|Sys\.time)"
    r"|(?:PRNGKey|random\.key)\(|\brng\.\w|\b(?:rng\w{0,9}|\w{0,9}key_?) ?[,)]"
)

R_SAMPLER = calls(
    r"stan|stan_(?!model|trace|plot|hist|dens|ac|rhat|ess|diag|scat|rdump)\w{2,12}",
    r"brm|brm_multiple|sampling|vb|ulam|map2stan|jags|jags\.parallel|nimbleMCMC|runMCMC",
    r"MCMCglmm|metrop|blm|bcfa|bsem|bart|wbart|lmBF|spLM|(?<=\$)(?:sample|variational)",
)
JAGS_SAMPLER = calls(r"jags\.model|run\.jags")
PYTHON_SAMPLER = re.compile(
    r"\b(?:pm|pymc3?)\.(?:sample|fit|sample_smc)\(|\bsample_\w{0,9}nuts\("
    r"|(?<![\w.])sample\(.{0,200}\b(?:random_seed|tune|chains|step) ?="
)
STAN_SAMPLER = re.compile(r"\.sampling\(|\bstan\.build\(|\bpystan\.stan\(")
# What these methods do depends on the object, so each counts only where its library is in use.
METHOD_SAMPLERS = {
    "bambi": re.compile(r"\.fit\((?! ?[Xx]\w{0,12} ?[,)\[])"),
    "cmdstanpy": re.compile(r"\.sample\( ?(?!n ?=|frac|\d)"),
    "numpyro": re.compile(r"mcmc\w{0,9}\.run\("),
}
OTHER_LIBRARY_FIT = re.compile(r"\b(?:smf?\.\w++\(|stats\.|sklearn\.|ols\b|scaler\b).{0,300}?fit\(")

R_DRAW = calls(
    r"r(?:norm|beta|binom|gamma|pois|unif|exp|nbinom|t|chisq|lnorm|cauchy|multinom|dirichlet)",
    r"(?<![$.])sample|sample\.int|sample_n|sample_frac|slice_sample|mvrnorm|rmvnorm|initial_split",
    r"posterior_predict|(?:add_)?predicted_draws|createDataPartition",
)
NUMPY_DRAW = re.compile(
    r"\b(?:np|numpy)\.random\.(?!seed|default_rng|RandomState|Generator|SeedSequence|PCG)\w++\("
    r"|\.(?:rvs|replicates)\(|(?<!plots)\.draws\(|plots\.(?:lines|overlay)\(|metropolis\(prior"
    r"|(?<![\w.])predictive_check\(|\.sample\( ?(?:n ?=|frac|\d)|\btrain_test_split\("
)
STDLIB_DRAW = re.compile(r"(?<![\w.])random\.(?:random|choices?|sample|gauss|uniform|randint)\(")
PREDICTIVE_DRAW = re.compile(
    r"\b(?:sample_posterior|sample_prior|(?<=\.)prior)_predictive\("
    r"""|\.predict\([^()]{0,80}kind ?= ?["'](?:response|pps)["']"""
)
FRESH_GENERATOR = re.compile(r"\b(?:default_rng|RandomState)\( ?(?:None)? ?\)")
IMPORT = re.compile(r"(?:import|from) (\w++)")


class Randomness(NamedTuple):
    """A kind of random code, and the seed set earlier that reaches it, if any does."""

    pattern: Pattern
    seed: Pattern | None
    remedy: str
    fits: bool = False


_SET_SEED = "Call set.seed() with a fixed number before this line."
_RANDOM_SEED = "Give this call a seed of its own, as in random_seed=1: no earlier seed reaches it."
_OWN_SEED = "Give this call a seed, as in seed = 1."
_JAGS_INITS = "Put .RNG.seed in this call's inits: no other seed reaches JAGS."
R_SOURCES = (
    Randomness(re.compile(rf"^(?!.*init).*?{JAGS_SAMPLER.pattern}"), None, _JAGS_INITS, fits=True),
    Randomness(JAGS_SAMPLER, JAGS_SEED, _JAGS_INITS, fits=True),
    Randomness(R_SAMPLER, R_SEED, _OWN_SEED, fits=True),
    Randomness(R_DRAW, R_SEED, _SET_SEED),
)
PYTHON_SOURCES = (
    Randomness(calls("run_mcmc"), NUMPY_SEED, "Call np.random.seed() first.", fits=True),
    Randomness(STAN_SAMPLER, None, _OWN_SEED, fits=True),
    Randomness(FRESH_GENERATOR, None, "Give the generator a fixed number, as in default_rng(1)."),
    Randomness(PREDICTIVE_DRAW, None, _RANDOM_SEED),
    Randomness(NUMPY_DRAW, NUMPY_SEED, "Use a seeded generator, or call np.random.seed() first."),
    Randomness(STDLIB_DRAW, STDLIB_SEED, "Call random.seed() with a fixed number first."),
)
SEEDS = (R_SEED, NUMPY_SEED, STDLIB_SEED, JAGS_SEED)


class Draw(NamedTuple):
    statement: CodeStatement
    source: Randomness
    seed: CodeStatement | None


@lru_cache(maxsize=1)  # Two boxes and a trap ask about the same report in turn.
def draws(report: Report) -> list[Draw]:
    python_sources = _python_sources(report.code)
    seeds: dict[Pattern | None, CodeStatement] = {}
    bundles: dict[str, CodeStatement] = {}
    drawn = []
    for statement in _in_running_order(report.code):
        if "seed" in statement.source.lower():
            seeds |= {seed: statement for seed in SEEDS if seed.search(statement.text)}
            bundles |= dict.fromkeys(statement.targets, statement)
        sources = python_sources if statement.language == "python" else R_SOURCES
        source = next((s for s in sources if s.pattern.search(statement.text)), None)
        if source and not (source.fits and OTHER_LIBRARY_FIT.search(statement.text)):
            own = statement if OWN_SEED.search(statement.text) else None
            unpacked = re.search(r"\*\*(\w++)\)", statement.text)
            bundled = bundles.get(unpacked[1]) if unpacked else None
            drawn.append(Draw(statement, source, own or bundled or seeds.get(source.seed)))
    return drawn


def _python_sources(code: list[CodeStatement]) -> tuple[Randomness, ...]:
    imported = {match[1] for statement in code if (match := IMPORT.match(statement.text))}
    # PyMC 3 took its seed from NumPy's; later versions do not.
    pymc_seed = NUMPY_SEED if "pymc3" in imported else None
    sources = [Randomness(PYTHON_SAMPLER, pymc_seed, _RANDOM_SEED, fits=True)]
    methods = [pattern for library, pattern in METHOD_SAMPLERS.items() if library in imported]
    sources += [Randomness(method, None, _RANDOM_SEED, fits=True) for method in methods]
    # A generator's draws carry its seed. One with no seed is blamed where it is made.
    seeded = [] if having(code, FRESH_GENERATOR) else [Randomness(calls(r"rng\.\w+"), None, "")]
    return (*sources, *PYTHON_SOURCES, *seeded)


def _in_running_order(code: list[CodeStatement]) -> list[CodeStatement]:
    """A function's body draws nothing until it is called, so it moves down to its first call."""
    ordered: list[CodeStatement] = []
    waiting: dict[str, list[CodeStatement]] = {}
    for statement in code:
        if statement.function:
            waiting.setdefault(statement.function, []).append(statement)
            continue
        for name in re.findall(r"[\w.]++", statement.text) if waiting else ():
            ordered += waiting.pop(name, [])
        ordered.append(statement)
    return ordered + [statement for uncalled in waiting.values() for statement in uncalled]


def unseeded(report: Report) -> list[Draw]:
    return [draw for draw in draws(report) if draw.seed is None]
