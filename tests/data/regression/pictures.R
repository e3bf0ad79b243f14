# Draws the course's pp_check pictures with rstanarm. Run it from the repository's top folder.
suppressMessages(library(rstanarm))
ggplot2::theme_set(bayesplot::theme_default(base_size = 15))

draw <- function(name, formula, data) {
  fit <- stan_glm(formula, data = data, seed = 15, chains = 1, refresh = 0)
  path <- sprintf("src/bayesbook/course/data/pp_check_%s.png", name)
  ggplot2::ggsave(path, pp_check(fit), width = 5.6, height = 3, dpi = 90, bg = "white")
}

set.seed(15)
draw("study", score ~ hours, read.csv("tests/data/regression/study.csv"))

n <- 400
shapes <- list(
  bell = function(size) sample(qnorm(ppoints(n), 6 * size, size)),
  peaks = function(size) rnorm(n, size * (5 + 4.5 * rbinom(n, 1, 0.45)), size),
  skew = function(size) size * rlnorm(n, 0.3, 0.75),
  outliers = function(size) size * (14 + c(rnorm(n - 12, 0, 0.6), rnorm(12, c(-8, 8), 0.3)))
)
# The order matches `_PICTURES` in the exercise `curves`.
shown <- c("skew", "bell", "peaks", "outliers", "peaks", "skew", "outliers", "bell")
sizes <- c(12, 9, 7, 4, 11, 20, 6, 5)
for (i in seq_along(shown)) {
  x <- runif(n, 1, 10)
  draw(i, y ~ x, data.frame(x, y = shapes[[shown[i]]](sizes[i]) * (1 + 0.01 * (x - 5.5))))
}
