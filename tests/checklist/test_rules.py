import pytest

from bayesbook.checklist.boxes import (
    CHECK,
    CONCLUSION,
    FIT,
    INTERVAL,
    MODEL,
    REPRODUCIBLE,
    SENSITIVITY,
)


def r(code, options=""):
    return f"\n\n```{{r{options}}}\n{code}\n```\n\n"


def python(code):
    return f"\n\n```{{python}}\n{code}\n```\n\n"


FITTED = r("fit <- stan_glm(y ~ x, data = d, seed = 1)")
READING = "The simulated data look much like the observed data."
PYMC = "import pymc as pm\nimport numpy as np\n"
ENDING = "Under the Poisson model calls rose last winter, although we watched only one office."
PRIOR = "We chose a Beta(3, 5) prior because few seeds sprouted last spring.\n\n"
GIBBS = "A Gibbs sampler draws from the posterior."
CONCLUDED = FITTED + "## Conclusion\n\n" + ENDING

BOX_CASES = [
    (MODEL, "found", PRIOR + "Each tray is pass or fail, so the likelihood is Binomial."),
    (
        MODEL,
        "missing",
        PRIOR + "The model is Binomial. The number of draws is large, so it is slow.",
    ),
    (MODEL, "missing", PRIOR + "A normal model.\n\n# Odds\nThe log likelihood suits this job."),
    (
        MODEL,
        "missing",
        "A Poisson model, as these are counts. We think our Gamma(2, 1) prior could be improved.",
    ),
    (MODEL, "missing", r("m <- stan_glm(y ~ x, family = poisson, prior = normal(0, 1))")),
    (MODEL, "missing", FITTED),
    (FIT, "unsure", FITTED + r("other <- stan_glm(y ~ z, data = d)")),
    (FIT, "unsure", "We ran MCMC overnight." + r("f <- stan(m, seed = 1)", ", eval=FALSE")),
    (INTERVAL, "missing", FITTED + "Held-out coverage of the 90% credible interval is 0.87."),
    (INTERVAL, "missing", FITTED + "Before seeing the data, our 80% interval ran from 2 to 6."),
    (CHECK, "missing", "A predictive check tests a model.\n\n```{stan}\nb ~ normal(0, 1);\n```"),
    (
        CHECK,
        "found",
        "Now a predictive check. The real counts fall inside the bands.\n\nThe program:"
        "\n\n```{stan}\nnew = poisson_rng(rate);\n```",
    ),
    (
        SENSITIVITY,
        "missing",
        r("m <- jags.model(f)")
        + "## Differing priors\n\nNow a Cauchy prior."
        + r("m <- jags.model(g)"),
    ),
    (
        CONCLUSION,
        "missing",
        FITTED + "## Conclusion\n\nCalls rose last winter in each of the three offices we watched.",
    ),
    (CONCLUSION, "missing", FITTED + "## Conclusions about convergence\n\n" + ENDING),
    (
        CONCLUSION,
        "missing",
        FITTED * 2 + "## Summary\n\n" + ENDING.removeprefix("Under ") + "\n\n## Refit" + FITTED,
    ),
    (CHECK, "missing", FITTED + r("pp_check(fit)") + "This asks how close they are to the data."),
    (INTERVAL, "found", python(PYMC + "t = pm.sample(random_seed=1)\npm.forestplot(t)")),
    (INTERVAL, "found", r("m <- jags.model(f)\nchains <- coda.samples(m, 'p')\nsummary(chains)")),
    (INTERVAL, "found", r("out <- bugs(d, model.file = f)\nout$summary")),
    (INTERVAL, "missing", FITTED + "|    Part 2 explains what a credible interval is."),
    (CHECK, "missing", FITTED + r("pp_check(fit)") + "PPCs are a good way to judge a fit."),
    (
        SENSITIVITY,
        "found",
        FITTED
        + r("b <- stan_glm(y ~ x, data = d, prior = p, seed = 1)")
        + "The difference in slope between the flat and the sceptical prior is small.",
    ),
    (SENSITIVITY, "missing", FITTED + "Textbooks describe informative and vague priors."),
    (CONCLUSION, "found", CONCLUDED + " There is more that we wanted to add in here."),
    (CONCLUSION, "found", CONCLUDED + " Weekends have to be added to the rota."),
    (CONCLUSION, "unsure", CONCLUDED + "\n\nFigures to be added later."),
    (CONCLUSION, "unsure", CONCLUDED + "\n\nAdd the figures here."),
    (FIT, "found", r("set.seed(1)\nfit <- brm(y ~ x, data = d)")),
    (FIT, "missing", r("fit <- brm(y ~ x, data = d)\nset.seed(1)")),
    (FIT, "missing", r("# set.seed(1)\nfit <- brm(y ~ x, data = d)")),
    (FIT, "missing", r("set.seed(1)", ", eval=FALSE") + r("fit <- brm(y ~ x, data = d)")),
    (FIT, "missing", r("set.seed(1)\nm <- jags.model(f, data = d)")),
    (FIT, "found", r('m <- jags.model(f, inits = list(".RNG.seed" = 1))')),
    (FIT, "unsure", r('a <- jags.model(f, inits = list(".RNG.seed" = 1))\nb <- jags.model(g)')),
    (FIT, "missing", python(PYMC + "np.random.seed(1)\ntrace = pm.sample()")),
    (FIT, "missing", python(PYMC + "trace = pm.sample(random_seed=None)")),
    (FIT, "found", python(PYMC + "trace = pm.sample(\n    500,\n    random_seed=SEED,\n)")),
    (FIT, "missing", r("knitr::opts_chunk$set(eval = FALSE)") + FITTED),
    (FIT, "missing", "---\nexecute:\n  eval: false\n---\n" + FITTED),
    (FIT, "missing", "```r\nfit <- stan_glm(y ~ x, seed = 1)\n```"),
    (FIT, "missing", r("m <- stan_glm(y ~ x, prior_PD = TRUE, seed = 1)")),
    (FIT, "found", "We draw from the posterior." + r("set.seed(1)\nx <- rbeta(1e4, 13, 8)")),
    (FIT, "missing", "We draw from the posterior." + r("x <- rbeta(1e4, 13, 8)\nset.seed(1)")),
    (FIT, "missing", "Pain before and after." + r("post_score <- pre_score + change")),
    (FIT, "found", python("from bayesbook.models import regression\nf = regression(d, 'y', 'x')")),
    (INTERVAL, "missing", FITTED + "The slope is `r round(b, 1)`."),
    (INTERVAL, "found", FITTED + "The slope is `r b` (90% credible interval `r lo` to `r hi`)."),
    (INTERVAL, "found", FITTED + "The slope is 1.7 (90% CrI 1.1, 2.3).\n# End\nThe slope is 1.7."),
    (INTERVAL, "missing", FITTED + "A credible interval is a range of likely values."),
    (INTERVAL, "missing", FITTED + "The 90% prediction interval for a new case is 3 to 9."),
    (CHECK, "found", FITTED + r("pp_check(fit)") + READING),
    (CHECK, "found", python("plots.replicates(fit, random_state=1)") + READING),
    (CHECK, "missing", FITTED + r("pp_check(fit)")),
    (CHECK, "missing", FITTED + r("# pp_check(fit)")),
    (CHECK, "missing", FITTED + "<!--" + r("pp_check(fit)") + READING + "-->"),
    (CHECK, "missing", r('m <- brm(y ~ x, sample_prior = "only")\npp_check(m)') + READING),
    (CHECK, "missing", FITTED + "## Prior predictive check" + r("pp_check(m0)") + READING),
    (SENSITIVITY, "missing", FITTED + "## Sensitivity\n\nThe sensitivity is 0.9, much the same."),
    (
        SENSITIVITY,
        "missing",
        FITTED + r("caret::sensitivity(guess, truth)") + "The rate is stable.",
    ),
    (SENSITIVITY, "unsure", FITTED + "We tried a wider prior and the results were the same."),
    (
        SENSITIVITY,
        "found",
        FITTED
        + r("b <- update(fit, prior = normal(0, 9))")
        + "A vague prior barely moves the slope.",
    ),
    (SENSITIVITY, "found", "With a flat prior the posterior mean is 0.58 instead of 0.57."),
    (CHECK, "missing", "We simulate from the prior." + r("y <- rbinom(99, 20, p)") + READING),
    (CONCLUSION, "missing", "## Conclusion\n\n" + ENDING.replace("calls rose", "[FINDING]")),
    (CONCLUSION, "missing", "## Conclusion\n\nYour answer should be like this: " + ENDING),
    (CONCLUSION, "found", FITTED + "## Discussion\n\n" + ENDING),
    (CONCLUSION, "found", FITTED + "**Conclusion.** " + ENDING),
    (CONCLUSION, "missing", FITTED + "## Conclusion\n\nTODO: " + ENDING),
    (CONCLUSION, "missing", FITTED + "## Conclusion\n\n<!-- " + ENDING + " -->"),
    (CONCLUSION, "unsure", FITTED + "## Conclusion\n\n" + ENDING + "\n\n[Add the figures]"),
    (FIT, "found", r("f <- stan(m, seed = 1)", ', fig.cap="Shown with eval=FALSE, then run"')),
    (FIT, "found", r('#| fig-cap: "Set eval: false to skip"\nf <- stan(m, seed = 1)')),
    (FIT, "found", "---\nparams:\n  eval: false\n---\n" + FITTED),
    (FIT, "missing", r("#| eval: no\nf <- stan(m, seed = 1)")),
    (FIT, "missing", "---\nexecute: {enabled: false}\n---\n" + FITTED),
    (FIT, "missing", "---\nknitr:\n  opts_chunk:\n    eval: no\n---\n" + FITTED),
    (
        FIT,
        "found",
        r("opts_chunk$set(eval = F)") + r("opts_chunk$set(eval = T)", ", eval=T") + FITTED,
    ),
    (FIT, "found", r("f <- readRDS('f.rds')") + r("f <- brm(y ~ x, seed = 1)", ", eval=FALSE")),
    (INTERVAL, "missing", FITTED + r("ends <- posterior_interval(fit)")),
    (INTERVAL, "found", FITTED + r("ends <- posterior_interval(fit)\nt <- round(ends)\nkable(t)")),
    (INTERVAL, "missing", FITTED + r("#| output: false\nposterior_interval(fit)")),
    (INTERVAL, "missing", FITTED + r("posterior_interval(fit)", ", include=FALSE")),
    (INTERVAL, "found", FITTED + r("mcmc_areas(fit)", ", results='hide'")),
    (INTERVAL, "missing", python(PYMC + "t = pm.sample()\naz.summary(t)\nx = 1")),
    (
        SENSITIVITY,
        "missing",
        r("a <- stan_glm(y ~ x, prior = normal(0, 1))\nb <- update(a, prior = normal(0, 1))")
        + "We tried another prior, and the results are the same.",
    ),
    (FIT, "found", GIBBS + python("rng = default_rng(1)\nx = rng.normal()\ny = rng.gamma(x)")),
    (FIT, "missing", GIBBS + python("rng = default_rng()\nx = rng.normal()\ny = rng.gamma(x)")),
    (REPRODUCIBLE, "found", FITTED + r("sessionInfo()")),
    (REPRODUCIBLE, "missing", FITTED + r("library(sessioninfo)")),
    (REPRODUCIBLE, "missing", python("import session_info")),
    (REPRODUCIBLE, "missing", python("%load_ext watermark")),
    (REPRODUCIBLE, "missing", r("x <- rnorm(3)\nsessionInfo()")),
]

PLOTTED = FITTED + r("pp_check(fit)") + "## Densities" + r("p1") + "## Maxima" + r("p2") * 4
REFITTED = FITTED + r("b <- update(fit, prior = normal(0, 9))") + r("coef(fit)") + r("coef(b)")
BINARY = "## Data\n\nThe outcome is binary.\n\n## Prior\n\n" + PRIOR + "## Fit\n\n"
RANGED = "## Results" + FITTED + "The slope's 90% credible interval is 1.1 to 2.3."


def ending_with(name, earlier=""):
    named = ENDING.replace("the Poisson model", name)
    return earlier + FITTED.replace("fit <-", "fit_2 <-") + "## Conclusion\n\n" + named


BOX_CASES += [
    (MODEL, "found", BINARY + "The likelihood is Bernoulli."),
    (MODEL, "missing", BINARY + "The likelihood is Poisson."),
    (MODEL, "found", PRIOR + "For the number of sprouts, take y ~ Binomial(40, p)."),
    (INTERVAL, "found", FITTED + r('fit$stan_summary[, c("2.5%", "97.5%")]')),
    (INTERVAL, "missing", FITTED + r('ends <- fit$stan_summary[, c("2.5%", "97.5%")]')),
    (INTERVAL, "found", FITTED + r('g + geom_errorbar(e) + ggtitle("90% credible intervals")')),
    (INTERVAL, "found", RANGED + "\n\\\nPhoto goes here"),
    (INTERVAL, "unsure", RANGED + " Width goes here."),
    (INTERVAL, "unsure", RANGED + "\n\nTODO: redo the interval."),
    (CHECK, "found", PLOTTED + "The model reproduces both humps of the histogram."),
    (CHECK, "missing", PLOTTED + "Does the model reproduce both humps of the histogram?"),
    (CHECK, "missing", PLOTTED + "We will see whether the model reproduces both humps."),
    (CHECK, "missing", PLOTTED + "Rents are higher near the river than in the old town."),
    (SENSITIVITY, "found", REFITTED + "The slope stays where it was."),
    (SENSITIVITY, "found", REFITTED + "## Remarks\n\nThe prior hardly affects the slope."),
    (SENSITIVITY, "missing", REFITTED + "I am not sure that the slope stays where it was."),
    (SENSITIVITY, "missing", REFITTED + "## Towns\n\nThe mean rent is similar in both towns."),
    (CONCLUSION, "found", ending_with("the weather model", "## Weather model")),
    (CONCLUSION, "missing", ending_with("the weather model")),
    (CONCLUSION, "found", ending_with("the Ricker model")),
    (CONCLUSION, "found", ending_with("`fit_2`")),
    (CONCLUSION, "missing", ending_with("our Bayesian model", "We fit a Bayesian model.")),
]


@pytest.mark.parametrize(("box", "status", "text"), BOX_CASES)
def test_box(check, box, status, text):
    assert check(text).boxes[box.number - 1].status == status


def test_a_stray_placeholder_is_a_loose_end(check):
    result = check(RANGED + "\n\nPhoto goes here")
    assert [quote.text for quote in result.loose_ends] == ["Photo goes here"]


def test_advice_quotes_the_placeholder(check):
    assert '"Add the figures here' in check(CONCLUDED + "\n\nAdd the figures here.").boxes[5].advice


TRAPS = [
    ("estimate_without_interval", "The posterior mean is 0.62."),
    ("estimate_without_interval", "We estimate that about 62% of dogs bark."),
    ("estimate_without_interval", "Yield rises by 2.5 kg per extra hour of sun."),
    ("estimate_without_interval", "The posterior median is `{python} round(m, 2)`."),
    ("estimate_without_interval", "The estimated slope was **-1.7**."),
    ("estimate_without_interval", "The posterior is Beta(13, 8), with mean 0.62."),
    ("confidence_for_credible", "The 90% confidence interval is 0.5 to 0.7."),
    ("long_run_reading", "If we repeated the study, 90% of such intervals would contain the rate."),
    ("long_run_reading", "In the long run this interval captures the true value 90% of the time."),
    ("long_run_reading", "There is a 90% chance that the procedure caught the true value."),
    (
        "conclusion_without_model",
        "In conclusion, most dogs in this town bark at the post, we now know.",
    ),
]


@pytest.mark.parametrize(("tag", "sentence"), TRAPS)
def test_a_trap_in_prose_is_flagged_by_line(check, tag, sentence):
    traps = check(FITTED + sentence).as_json()["traps"]
    assert [(t["trap"], t["line"], t["text"]) for t in traps] == [(tag, 5, sentence)]


@pytest.mark.parametrize(
    ("tag", "code"),
    [
        ("randomness_before_seed", "x = np.random.normal(size=3)\nnp.random.seed(1)"),
        ("randomness_before_seed", "rng = np.random.default_rng()"),
        ("randomness_before_seed", "x = stats.beta(3, 4).rvs(10)"),
        ("absolute_path", r'd = pd.read_csv(r"C:\Users\student01\d.csv")'),
        ("absolute_path", "d = pd.read_csv('/home/student01/d.csv')"),
        ("absolute_path", "d = pd.read_csv('/opt/course/d.csv')"),
        ("absolute_path", "d = pd.read_csv('~/d.csv')"),
    ],
)
def test_a_trap_in_a_notebook_is_flagged_by_cell_and_line(check, tag, code):
    traps = check(["rng = np.random.default_rng(1)", f"# Step two\n{code}"]).as_json()["traps"]
    assert [(t["trap"], t["cell"], t["line"]) for t in traps] == [(tag, 2, 2)]


@pytest.mark.parametrize(
    "text",
    [
        "The posterior mean is 0.62, with 90% credible interval 0.51 to 0.72.",
        "The posterior mean is 0.62.\n\nThe 90% HDI is [0.51, 0.72].",
        "The prior mean is 0.3 and the sample proportion is 0.7.",
        "Unlike a confidence interval, this is a statement about the parameter.",
        "The slope has a Normal prior with scale = 2.5.",
        "We chose credible intervals over confidence intervals.",
        "The frequentist 95% confidence interval is 0.4 to 0.8.",
        "It does not mean that 90% of such intervals would contain the true value.",
        "About 95% of the time, the prediction intervals contain the observed value.",
        r('d <- read.csv("https://example.org/data/d.csv")'),
        r('d <- read.csv(paste0(here, "/data/d.csv"))'),
        r('# d <- read.csv("C:/old/d.csv")'),
        r("draw <- function(n) {\n  rnorm(n)\n}\nset.seed(1)\ndraw(3)"),
        python("rng = np.random.default_rng(1)\nx = stats.norm.rvs(size=3, random_state=rng)"),
    ],
)
def test_sound_writing_is_not_flagged(check, text):
    assert check(FITTED + text).traps == ()
