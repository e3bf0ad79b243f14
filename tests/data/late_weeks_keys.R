# The keys of scarce, onesided, leaders and staffing, in base R, from the numbers in their stories.
# Rscript tests/data/late_weeks_keys.R > tests/data/late_weeks_keys.csv
key <- function(part, seed, values) {
  if (is.numeric(values)) values <- signif(values, 10)
  data.frame(part, seed, values = paste(values, collapse = " "))
}

scarce <- function(seed, y, n) {
  margin <- 1.96 * sqrt(y * (n - y) / n^3)
  fault <- if (y / n < margin) "below_zero" else if (y / n + margin > 1) "above_one" else "in_range"
  rbind(key("scarce_margin", seed, margin),
        key("scarce_fault", seed, paste0("wald_", fault)),
        key("scarce_exact", seed, binom.test(y, n)$conf.int))
}

onesided <- function(seed, a, b, null, y, n) {
  p <- binom.test(y, n, null, alternative = "greater")$p.value
  rbind(key("onesided_pvalue", seed, p),
        key("onesided_below", seed, pbeta(null, a + y, b + n - y)),
        key("onesided_conclusion", seed, if (p < 0.05) "null_rejected" else "null_not_rejected"))
}

leaders <- function(seed, a, b, y, n) {
  estimates <- (a + y) / (a + b + n)
  highest <- c("north", "east", "south")[which.max(estimates)]
  j <- which.min(n)
  rbind(key("leaders_estimates", seed, estimates),
        key("leaders_highest", seed, paste0(highest, "_ranked_first")),
        key("leaders_interval", seed, qbeta(c(0.05, 0.95), a + y[j], b + n[j] - y[j])))
}

# The Poisson's tail is averaged over the posterior by integration, and the losses compared directly.
staffing <- function(seed, ours, theirs, total, hours, limit, false_alarm, miss) {
  busy <- sapply(list(ours, theirs), function(prior) integrate(function(rate) {
    ppois(limit, rate, lower.tail = FALSE) * dgamma(rate, prior[1] + total, prior[2] + hours)
  }, 0, 40, rel.tol = 1e-10)$value)
  calls <- (1 - busy) * false_alarm < busy * miss
  verdicts <- c("both_priors_wait", "only_our_prior_acts", "only_their_prior_acts", "both_priors_act")
  rbind(key("staffing_busy", seed, busy[1]),
        key("staffing_other", seed, busy[2]),
        key("staffing_verdict", seed, verdicts[1 + calls[1] + 2 * calls[2]]))
}

# A seed of NA is the notebook's own problem.
write.csv(row.names = FALSE, na = "", quote = FALSE, rbind(
  scarce(NA, 2, 31),
  scarce(1, 39, 40),
  scarce(2, 26, 31),
  onesided(NA, 2, 4, 0.3, 15, 35),
  onesided(1, 3, 3, 0.25, 22, 60),
  onesided(3, 3, 3, 0.25, 19, 62),
  leaders(NA, 7, 12, c(7, 4, 41), c(18, 5, 63)),
  leaders(1, 9, 8, c(15, 6, 5), c(48, 13, 6)),
  leaders(2, 5, 8, c(4, 33, 4), c(13, 50, 5)),
  staffing(NA, c(8, 2), c(21, 3), 19, 3, 7, 60, 180),
  staffing(1, c(12, 2), c(15, 3), 10, 3, 7, 60, 330),
  staffing(2, c(3, 1), c(24, 3), 9, 3, 5, 80, 420)
))
