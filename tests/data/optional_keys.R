# The optional weeks' answers, recomputed in R. From the top of the repository:
#   Rscript tests/data/optional_keys.R > tests/data/optional_keys.csv
suppressMessages(library(rstanarm))
key <- function(part, values) cat(sprintf("%s,%s\n", part, paste(signif(values, 6), collapse = " ")))
fit <- function(...) as.matrix(stan_glm(..., iter = 11000, warmup = 1000, seed = 1, refresh = 0))
table_of <- function(name) read.csv(file.path("src/bayesbook/course/data", name))

key("logodds_line", -2.6 + 0.35 * 4)
key("logodds_odds", exp(-2.6 + 0.35 * 4))
key("logodds_chance", plogis(-2.6 + 0.35 * 4))
key("multiplier_interval", exp(c(-0.06, 0.21))^3)
key("exposed_rate", exp(0.7 + 0.18 * 5))
key("exposed_total", exp(0.7 + 0.18 * 5 + log(3)))
key("spreadout_index", 7.1^2 / 14)
key("spreadout_variance", sum((0:2000 - 14)^2 * dnbinom(0:2000, size = 5, mu = 14)))

draws <- fit(plane == "yes" ~ income, family = binomial, data = table_of("trips.csv"))
key("travelers_interval", quantile(exp(15 * draws[, 2]), c(0.1, 0.9)))
key("travelers_chance", mean(plogis(draws[, 1] + 60 * draws[, 2])))
draws <- fit(visits ~ free_care, family = neg_binomial_2, data = table_of("doctor_visits.csv"))
key("checkups_interval", quantile(exp(draws[, 2]), c(0.05, 0.95)))

rows <- function(group, minutes) data.frame(group = strsplit(group, "")[[1]], minutes)
# A grid over both sds, with a flat prior on the center and exponential priors on the sds.
pooled_draws <- function(data, scale, size = 400000) {
  means <- tapply(data$minutes, data$group, mean)
  n <- tapply(data$minutes, data$group, length)
  within <- sum((data$minutes - means[data$group])^2)
  grid <- expand.grid(sigma = seq(2, 14, 0.05), tau = seq(0.025, 60, 0.05))
  v <- outer(grid$sigma^2, n, "/") + grid$tau^2
  precision <- rowSums(1 / v)
  center <- drop((1 / v) %*% means) / precision
  height <- -(sum(n) - length(n)) * log(grid$sigma) - within / (2 * grid$sigma^2) -
    (log(precision) + rowSums(log(v) + outer(center, means, "-")^2 / v)) / 2 -
    (grid$sigma + grid$tau) / scale
  at <- sample(nrow(grid), size, TRUE, exp(height - max(height)))
  sigma <- grid$sigma[at]
  tau <- grid$tau[at]
  mu <- rnorm(size, center[at], 1 / sqrt(precision[at]))
  group <- function(name) {
    both <- n[[name]] / sigma^2 + 1 / tau^2
    rnorm(size, (n[[name]] * means[[name]] / sigma^2 + mu / tau^2) / both, 1 / sqrt(both))
  }
  list(group = group, new = rnorm(size, mu, tau), noise = rnorm(size, 0, sigma))
}
set.seed(1)
data <- rows("AAAAAABBBBBBBBBCCCDDDDDDDDDDDDDDEEEE", c(
  39, 52, 38, 55, 50, 46, 31, 37, 48, 45, 44, 32, 46, 38, 34, 44, 56, 57,
  60, 62, 47, 52, 49, 53, 57, 47, 41, 42, 60, 47, 47, 44, 47, 45, 57, 48))
key("rawrows_means", tapply(data$minutes, data$group, mean))
key("rawrows_overall", mean(data$minutes))
data <- rows("AAAAAABBBBBBBBBBBBBBCCCCCCCCCDDDDEEE", c(
  65, 52, 65, 60, 56, 50, 77, 72, 60, 73, 70, 74, 67, 82, 66, 72, 69, 70,
  69, 71, 65, 67, 58, 62, 65, 71, 60, 61, 59, 64, 65, 63, 52, 78, 81, 62))
draws <- pooled_draws(data, sd(data$minutes))$group("E")
key("hierarchy_estimate", mean(draws))
key("hierarchy_interval", quantile(draws, c(0.05, 0.95)))
data <- rows("AAABBBBBBBBBBBBBBCCCCDDDDDDDDDEEEEEE", c(
  61, 56, 64, 61, 52, 54, 48, 59, 56, 50, 50, 61, 48, 54, 50, 52, 67, 53,
  48, 48, 52, 60, 60, 59, 59, 59, 62, 67, 57, 65, 53, 59, 48, 51, 52, 43))
draws <- pooled_draws(data, sd(data$minutes))
key("onemore_known", quantile(draws$group("B") + draws$noise, c(0.1, 0.9)))
key("onemore_unseen", quantile(draws$new + draws$noise, c(0.1, 0.9)))
