# The keys of the count, measurement, two-group and sampler exercises of weeks 4 to 7, in R, from
# the numbers in their stories.
# Rscript tests/data/conjugate_and_chain_keys.R > tests/data/conjugate_and_chain_keys.csv
keys <- function(id, seed, ...) {
  values <- sapply(list(...), function(v) paste(if (is.numeric(v)) signif(v, 10) else v, collapse = " "))
  data.frame(part = paste0(id, "_", names(values)), seed, values)
}
ends <- function(level) c(1 - level, 1 + level) / 2
area <- function(f, from, to) integrate(f, from, to, rel.tol = 1e-11)$value
quantiles <- function(cdf, p, range) {
  sapply(p, function(each) uniroot(function(x) cdf(x) - each, range, tol = 1e-11)$root)
}

# Summaries of prior times likelihood by integration, with no conjugate formula.
integrated <- function(log_height, range) {
  top <- optimize(log_height, range, maximum = TRUE)$objective
  height <- function(x) exp(sapply(x, log_height) - top)
  total <- area(height, range[1], range[2])
  average <- function(g) area(function(x) g(x) * height(x), range[1], range[2]) / total
  center <- average(identity)
  cdf <- function(x) area(height, range[1], x) / total
  list(mean = center, sd = sqrt(average(function(x) (x - center)^2)), average = average,
       interval = function(level) quantiles(cdf, ends(level), range))
}
normal_fit <- function(m, s, ybar, n, sigma) integrated(
  function(mu) dnorm(mu, m, s, log = TRUE) + dnorm(ybar, mu, sigma / sqrt(n), log = TRUE),
  m + c(-8, 8) * s
)

logbook <- function(seed, s, r, y, supposed, count) {
  f <- integrated(function(l) dgamma(l, s, r, log = TRUE) + sum(dpois(y, l, log = TRUE)), c(0.01, 15))
  keys("logbook", seed, chance = dpois(count, supposed),
       posterior = c(f$mean^2, f$mean) / f$sd^2, mean = f$mean)
}

swayed <- function(seed, yours, theirs, n, total, floor, ceiling) {
  both <- sapply(list(yours, theirs), function(p) qgamma(ends(0.9), p[1] + total, rate = p[2] + n))
  verdicts <- c("holds_under_none", "depends_on_prior", "holds_under_all")
  keys("swayed", seed, yours = both[, 1], theirs = both[, 2],
       above = verdicts[1 + sum(both[1, ] > floor)], below = verdicts[1 + sum(both[2, ] < ceiling)])
}

twogroups <- function(seed, prior, n1, y1, n2, y2) {
  a <- prior + c(y1, n1 - y1)
  b <- prior + c(y2, n2 - y2)
  cdf <- function(d) area(function(t) pbeta(t + d, a[1], a[2]) * dbeta(t, b[1], b[2]), 0, 1)
  gap <- quantiles(cdf, ends(0.9), c(-0.7, 0.7))
  higher <- if (gap[1] > 0) "first" else if (gap[2] < 0) "second" else "either"
  keys("twogroups", seed, first = a, second = b, interval = gap, chance = 1 - cdf(0),
       reading = paste0(higher, "_group_higher"))
}

weighing <- function(seed, m, s, sigma, y, level) {
  f <- normal_fit(m, s, mean(y), length(y), sigma)
  to_sample <- abs(f$mean - mean(y)) < abs(f$mean - m)
  keys("weighing", seed, precisions = c(1 / s^2, length(y) / sigma^2), posterior = c(f$mean, f$sd),
       interval = f$interval(level),
       closer = if (to_sample) "sample_outweighs_prior" else "prior_outweighs_sample")
}

nextvalue <- function(seed, m, s, sigma, n, ybar, mark) {
  f <- normal_fit(m, s, ybar, n, sigma)
  chance <- f$average(function(mu) pnorm(mark, mu, sigma, lower.tail = FALSE))
  less <- pnorm(mark, f$mean, f$sd, lower.tail = FALSE) < chance
  keys("nextvalue", seed, posterior = c(f$mean, f$sd),
       predictive = c(f$mean, sqrt(f$average(function(mu) sigma^2 + (mu - f$mean)^2))),
       chance = chance, compared = paste0("mean_", if (less) "less" else "more", "_likely_above"))
}

fourchains <- function(seed, m, s, n, total, chains, steps) {
  f <- integrated(function(l) dnorm(l, m, s, log = TRUE) + dpois(total, n * l, log = TRUE), c(1, 14))
  keys("fourchains", seed, kept = chains * steps / 2, mean = f$mean, interval = f$interval(0.9))
}

# A sampler of its own, judged by the posterior package.
tracing <- function(seed, prior, n, y, sizes) {
  set.seed(7)
  log_height <- function(t) {
    if (t <= 0 || t >= 1) -Inf else dbeta(t, prior[1], prior[2], log = TRUE) + dbinom(y, n, t, log = TRUE)
  }
  chain <- function(start, size) Reduce(function(here, step) {
    there <- rnorm(1, here, size)
    if (log(runif(1)) < log_height(there) - log_height(here)) there else here
  }, 1:3999, start, accumulate = TRUE)[2001:4000]
  reading <- function(size) {
    draws <- sapply(qbeta(c(0.001, 0.2, 0.8, 0.999), y + 1, n - y + 1), chain, size = size)
    if (posterior::rhat(draws) <= 1.01 && posterior::ess_bulk(draws) >= 400) "chains_mix run_accepted"
    else if (mean(diff(draws) != 0) > 0.5) "chains_drift larger_steps"
    else "chains_stick smaller_steps"
  }
  keys("tracing", seed, first = reading(sizes[1]), second = reading(sizes[2]))
}

trusted <- function(seed, r_hat, size, sd, effective) {
  usable <- paste0(c("first", "second", "third", "fourth"), "_run_usable")[r_hat <= 1.01 & size >= 400]
  keys("trusted", seed, usable = sort(usable), error = sd / sqrt(effective))
}

# A seed of NA is the notebook's own problem.
write.csv(row.names = FALSE, na = "", quote = FALSE, rbind(
  logbook(NA, 12, 2, c(2, 0, 4, 3, 1, 5, 2), 2.5, 4),
  logbook(1, 4, 3, c(3, 3, 5, 3, 1, 5, 0, 3), 2.8, 1),
  swayed(NA, c(4, 1), c(42, 6), 8, 31, 3.5, 7),
  swayed(1, c(5, 1), c(48, 8), 7, 25, 3.3, 4),
  twogroups(NA, c(2, 3), 41, 23, 52, 22),
  twogroups(1, c(2, 2), 50, 32, 65, 27),
  weighing(NA, 55, 2, 6, c(64, 57, 68, 59, 62), 0.9),
  weighing(2, 40, 4, 5, c(35, 24, 35, 28, 35), 0.8),
  nextvalue(NA, 40, 6, 7, 3, 47, 54),
  nextvalue(2, 40, 5, 6, 3, 31, 25),
  fourchains(NA, 6, 0.8, 12, 49, 4, 12000),
  fourchains(1, 6, 1, 20, 164, 5, 10000),
  tracing(NA, c(3, 3), 2400, 890, c(0.7, 0.02)),
  tracing(2, c(3, 2), 400, 112, c(0.0007, 2)),
  trusted(NA, c(1.007, 1.002, 1.034, 1.004), c(260, 1730, 480, 910), 0.62, 1150),
  trusted(1, c(1.009, 1.042, 1.277, 1.002), c(270, 520, 14, 2110), 0.35, 1000)
))
