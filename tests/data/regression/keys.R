# The keys of the newer exercises in weeks 9 to 11, from the numbers in inputs.csv, and some real
# rstanarm output. Run it from the repository's top folder; it writes keys.json.
suppressMessages(library(rstanarm))
here <- function(name) file.path("tests/data/regression", name)
inputs <- read.csv(here("inputs.csv"), colClasses = "character")
birds <- read.csv("src/bayesbook/course/data/penguins.csv")

fitted_to <- function(formula, data) {
  stan_glm(as.formula(formula), data = data, iter = 12000, chains = 2, warmup = 1000,
           seed = 1, refresh = 0)
}
exact <- function(values) list(values = I(unname(values)), within = 1e-9)
# A summary of MCMC draws is held to a share of their sd.
sampled <- function(values, draws, share = 0.06) {
  list(values = I(unname(values)), within = share * sd(draws))
}

keys <- list(
  priortest = function(draw, gap, top, near, far) list(
    value = exact(draw[1] + gap * draw[2] + draw[3]),
    shares = exact(c(mean(near < 0 | near > top), mean(far < 0 | far > top)))
  ),
  printout = function(x, y, at, medians, mad_sds) {
    draws <- as.matrix(fitted_to("y ~ x", data.frame(x, y)))
    list(
      estimates = list(values = c(rbind(apply(draws, 2, median), apply(draws, 2, mad))), within = 0.15),
      slope = exact(medians[2]),
      height = exact(medians[1] + at * medians[2]),
      interval = exact(qnorm(c(0.05, 0.95), medians[2], mad_sds[2]))
    )
  },
  endpoints = function(x, y, prob) {
    fit <- fitted_to("y ~ x", data.frame(x, y))
    ends <- posterior_interval(fit, prob = prob)
    list(
      level = exact(diff(as.numeric(sub("%", "", colnames(ends)))) / 100),
      slope = sampled(ends["x", ], as.matrix(fit)[, "x"])
    )
  },
  penguins = function(group, formula, level) {
    fit <- fitted_to(paste(formula, collapse = " "), birds[birds[[group[1]]] == group[2], ])
    slope <- as.matrix(fit)[, 2]
    list(
      rows = exact(nobs(fit)),
      slope = sampled(mean(slope), slope, 0.03),
      interval = sampled(posterior_interval(fit, prob = level)[2, ], slope)
    )
  },
  revise = function(xs, gs, ys, formula) {
    fit <- fitted_to(paste(formula, collapse = " "), data.frame(x = xs, g = gs, y = ys))
    sigma <- as.matrix(fit)[, "sigma"]
    list(noise = sampled(mean(sigma), sigma, 0.03))
  },
  margin = function(first, second, error) list(ratio = exact((second - first) / error))
)

problems <- lapply(unname(split(inputs, paste(inputs$exercise, inputs$seed))), function(rows) {
  given <- setNames(lapply(strsplit(rows$values, " "), type.convert, as.is = TRUE), rows$name)
  list(exercise = rows$exercise[1], seed = as.integer(rows$seed[1]),
       keys = do.call(keys[[rows$exercise[1]]], given))
})

# The lesson's own fit, then fits with minus signs and with wide numbers.
study <- read.csv(here("study.csv"))
outputs <- Map(function(scores, prob) {
  data <- transform(study, score = scores)
  fit <- stan_glm(score ~ hours, data = data, family = gaussian(), seed = 15, refresh = 0)
  draws <- as.matrix(fit)
  ends <- posterior_interval(fit, prob = prob)
  list(prob = prob, names = colnames(draws), ends = ends,
       estimates = cbind(apply(draws, 2, median), apply(draws, 2, mad)),
       fit = capture.output(print(fit)), intervals = capture.output(print(ends)))
}, list(study$score, (60 - study$score) / 7, -40 * study$score), c(0.9, 0.95, 0.6))

jsonlite::write_json(list(problems = problems, outputs = outputs), here("keys.json"),
                     auto_unbox = TRUE, digits = 12, na = "null", pretty = TRUE)
