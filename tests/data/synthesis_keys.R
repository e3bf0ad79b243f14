# The keys of holdsup, fivemoves, shrunk and fullrun, in base R, from the numbers in their stories.
# Rscript tests/data/synthesis_keys.R > tests/data/synthesis_keys.csv
key <- function(part, seed, values) {
  data.frame(part, seed, values = paste(signif(values, 10), collapse = " "))
}
ends <- c(0.05, 0.95)

holdsup <- function(seed, a, b, y, n, cutoff) rbind(
  key("holdsup_means", seed, (a + y) / (a + b + n)),
  key("holdsup_chances", seed, pbeta(cutoff, a + y, b + n - y, lower.tail = FALSE))
)

shrunk <- function(seed, overall, own, pooled) {
  key("shrunk_fractions", seed, abs(own - pooled) / abs(own - overall))
}

# The posterior of either model, with the mean and sd of the total of `future` new observations.
fit <- function(guess, worth, y, future) {
  n <- length(y)
  a <- guess * worth + sum(y)
  if (all(y <= 1)) {
    b <- (1 - guess) * worth + n - sum(y)
    k <- 0:future
    p <- choose(future, k) * beta(a + k, b + future - k) / beta(a, b)
    model <- list(prior = c(guess, 1 - guess) * worth, interval = qbeta(ends, a, b),
                  above = function(x) 1 - pbeta(x, a, b))
  } else {
    b <- worth + n
    k <- 0:5000
    p <- dnbinom(k, size = a, prob = b / (b + future))
    model <- list(prior = c(guess, 1) * worth, interval = qgamma(ends, a, rate = b),
                  above = function(x) 1 - pgamma(x, a, rate = b))
  }
  expected <- sum(k * p)
  c(model, list(posterior = c(a, b), mean = a / (worth + n),
                total = c(expected, sqrt(sum((k - expected)^2 * p)))))
}

summarize <- function(id, seed, f) {
  parts <- c("prior", "posterior", "mean", "interval")
  do.call(rbind, lapply(parts, function(part) key(paste0(id, "_", part), seed, f[[part]])))
}

fivemoves <- function(seed, guess, worth, y, rival, future) {
  f <- fit(guess, worth, y, future)
  rbind(summarize("fivemoves", seed, f),
        key("fivemoves_other_mean", seed, fit(rival, worth, y, future)$mean),
        key("fivemoves_totals", seed, f$total))
}

# The check's key is 1 if the runs, or the variance over the mean, stand out from 20,000 replicates.
fails_check <- function(y, shapes) {
  set.seed(15)
  n <- length(y)
  binary <- all(y <= 1)
  statistic <- function(v) if (binary) length(rle(v)$lengths) else var(v) / mean(v)
  replicated <- replicate(20000, statistic(
    if (binary) rbinom(n, 1, rbeta(1, shapes[1], shapes[2]))
    else rpois(n, rgamma(1, shapes[1], rate = shapes[2]))
  ))
  2 * min(mean(replicated >= statistic(y)), mean(replicated <= statistic(y))) < 0.05
}

fullrun <- function(seed, guess, worth, y, future, threshold) {
  f <- fit(guess, worth, y, future)
  rbind(summarize("fullrun", seed, f),
        key("fullrun_expected", seed, f$total[1]),
        key("fullrun_check", seed, as.numeric(fails_check(y, f$posterior))),
        key("fullrun_chance", seed, f$above(threshold)))
}

digits <- function(text) as.integer(strsplit(text, "")[[1]])

# A seed of NA is the notebook's own problem.
write.csv(row.names = FALSE, na = "", quote = FALSE, rbind(
  holdsup(NA, c(3, 4), c(2, 9), 18, 27, 0.5),
  holdsup(1, c(3, 4), c(2, 12), 31, 41, 0.5),
  shrunk(NA, 60, c(79, 53, 75), c(71.6, 57.6, 73.1)),
  shrunk(1, 70, c(89, 61, 52), c(85.5, 67, 58.5)),
  fivemoves(NA, 2.5, 4, c(4, 2, 6, 3, 5, 1, 6, 7, 3, 4, 5), 5.5, 20),
  fivemoves(2, 0.3, 20, digits("101011110100011110000010110101101"), 0.8, 20),
  fullrun(NA, 0.3, 10, digits("0100110000011010011100001001111"), 50, 0.33),
  fullrun(1, 0.2, 10, digits("0000000011111111111111000000000000000"), 80, 0.36),
  fullrun(4, 3, 2, c(3, 5, 8, 3, 1, 3, 3, 2, 2, 5, 7, 6, 5, 0, 4, 5), 25, 3.9),
  fullrun(10, 2.5, 6, c(0, 2, 0, 1, 0, 1, 10, 1, 0, 0, 0, 13, 7, 0, 0, 0, 1), 25, 2.1)
))
