# Writes figures.json: simulated tables, and rstanarm's posteriors for them from 40,000 draws.
# Run it in this folder with `Rscript make.R`. A case with no `sds` has rstanarm's default priors.
suppressMessages(library(rstanarm))
set.seed(20)

noise <- function(n, mean = 0, sd = 1) round(rnorm(n, mean, sd), 2)
yes <- function(log_odds) rbinom(length(log_odds), 1, plogis(log_odds))
many <- function(n, k) setNames(as.data.frame(matrix(noise(n * k), n)), paste0("x", 1:k))
case <- function(family, formula, data, sds = NULL) {
  list(family = family, formula = formula, data = data, sds = sds)
}

cases <- list(
  "separated" = case("binomial", "y ~ x + z",
    within(data.frame(x = noise(25), z = noise(25)), y <- +(x + z / 2 > 0.2)), c(5, 5)),
  "separated, wide prior" = case("binomial", "y ~ x",
    within(data.frame(x = noise(40)), y <- +(x > -0.3)), 50),
  "one category all no" = case("binomial", "y ~ x + g",
    within(data.frame(x = noise(60), g = rep(c("A", "B", "C"), 20)), y <- yes(x) * (g != "C"))),
  "rare" = case("binomial", "y ~ x + z",
    data.frame(x = noise(250), z = rbinom(250, 1, 0.3), y = c(1, 1, rep(0, 248)))),
  "collinear" = case("binomial", "y ~ x + z",
    within(data.frame(x = noise(80)), { z <- x + noise(80, 0, 0.03); y <- yes(x) }), c(2.5, 2.5)),
  "unscaled" = case("binomial", "y ~ income + year",
    within(data.frame(income = round(rlnorm(120, 11, 0.6)), year = sample(2001:2020, 120, TRUE)),
      y <- yes(income / 4e4 - 2 + (year - 2010) / 9))),
  "small" = case("binomial", "y ~ x", data.frame(x = noise(6), y = c(0, 1, 1, 0, 1, 1))),
  "many predictors" = case("binomial", "y ~ .", within(many(120, 20), y <- yes(x1 - x2))),
  "transformed" = case("binomial", "y ~ log(x) * g + I(z^2)",
    within(data.frame(x = round(runif(90, 1, 9), 1), z = noise(90), g = rep(c("a", "b"), 45)),
      y <- yes(log(x) * (g == "b") - z^2 / 2))),
  "trials" = case("binomial", "cbind(y, n - y) ~ x",
    within(data.frame(x = 1:8, n = 12), y <- rbinom(8, 12, plogis(x - 5)))),
  "exposure" = case("poisson", "y ~ x + g + offset(log(hours))",
    within(data.frame(x = noise(50), g = rep(c("a", "b"), 25), hours = sample(1:40, 50, TRUE)),
      y <- rpois(50, hours * exp(x / 2 - 2)))),
  "rare counts" = case("poisson", "y ~ x + g",
    data.frame(x = noise(40), g = rep(c("a", "b"), each = 20), y = c(1, 2, rep(0, 38)))),
  "large counts" = case("poisson", "y ~ year",
    within(data.frame(year = 1991:2020), y <- rpois(30, 140 * exp((year - 2005) / 9)))),
  "overdispersed" = case("negative_binomial", "y ~ x + g + offset(log(hours))",
    within(data.frame(x = noise(70), g = rep(c("a", "b"), 35), hours = sample(1:9, 70, TRUE)),
      y <- rnbinom(70, mu = hours * exp(x / 2), size = 0.7))),
  "overdispersed, small" = case("negative_binomial", "y ~ x",
    data.frame(x = noise(10), y = c(0, 0, 14, 1, 0, 3, 0, 0, 41, 2)), 1),
  "overdispersed, empty group" = case("negative_binomial", "y ~ g",
    data.frame(g = rep(0:1, each = 12), y = c(rnbinom(12, mu = 4, size = 1), rep(0, 12))), 2.5),
  "not overdispersed" = case("negative_binomial", "y ~ .",
    within(many(80, 6), y <- rpois(80, exp(1 + x1 / 3)))),
  "line" = case("normal", "y ~ x * g",
    within(data.frame(x = noise(45, 5, 2), g = rep(c("A", "B", "C"), 15)), y <- noise(45, 3 * x, 4)))
)

families <- list(
  normal = gaussian(), binomial = binomial(), poisson = poisson(),
  negative_binomial = neg_binomial_2()
)

json <- function(x) {
  if (is.null(x)) return("null")
  if (is.list(x)) return(sprintf("{%s}", toString(sprintf('"%s": %s', names(x), sapply(x, json)))))
  each <- if (is.character(x)) sprintf('"%s"', x) else as.character(signif(x, 7))
  if (length(x) == 1) each else sprintf("[%s]", paste(each, collapse = ","))
}

fitted_case <- function(name, case) {
  prior <- if (is.null(case$sds)) normal(0, 2.5, autoscale = TRUE) else normal(0, case$sds)
  fit <- stan_glm(as.formula(case$formula), families[[case$family]], case$data,
    prior = prior, iter = 11000, warmup = 1000, seed = 1, refresh = 0)
  case$posterior <- lapply(as.data.frame(fit), function(draws) {
    list(mean = mean(draws), sd = sd(draws), interval = unname(quantile(draws, c(0.05, 0.95))))
  })
  json(c(list(name = name), case))
}

lines <- mapply(fitted_case, names(cases), cases)
writeLines(c("[", paste(lines, collapse = ",\n"), "]"), "figures.json")
