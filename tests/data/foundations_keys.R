# The keys of unlabeled, normalizer and betaname, in base R, from the numbers in their stories.
# Rscript tests/data/foundations_keys.R > tests/data/foundations_keys.csv
key <- function(name, seed, values) {
  data.frame(name, seed, values = paste(signif(values, 10), collapse = " "))
}

unlabeled <- function(seed, theta, weights, y, n) {
  prior <- round(weights / sum(weights), 3)
  likelihood <- round(dbinom(y, n, theta), 3)
  rbind(
    key("unlabeled_posterior", seed, round(prior * likelihood / sum(prior * likelihood), 3)),
    key("unlabeled_constant", seed, sum(prior * likelihood))
  )
}

normalizer <- function(seed, a, b, y, n, theta) {
  area <- integrate(function(t) dbeta(t, a, b) * dbinom(y, n, t), 0, 1)$value
  printed <- signif(c(dbeta(theta, a, b), dbinom(y, n, theta), area), 3)
  rbind(
    key("normalizer_constant", seed, printed[3]),
    key("normalizer_posterior", seed, printed[1] * printed[2] / printed[3]),
    key("normalizer_direction", seed, +(dbeta(theta, a + y, b + n - y) > dbeta(theta, a, b)))
  )
}

# Both are found from the curves, with no rule about adding or subtracting 1.
betaname <- function(seed, powers, friend) {
  theta <- seq(0.05, 0.95, by = 0.05)
  pairs <- expand.grid(1:60, 1:60)
  proportional <- function(curve, target) {
    spread <- apply(pairs, 1, function(pair) sd(log(curve(pair) / target)))
    unlist(pairs[which.min(spread), ])
  }
  rbind(
    key("betaname_posterior", seed, proportional(
      function(pair) dbeta(theta, pair[1], pair[2]), theta^powers[1] * (1 - theta)^powers[2]
    )),
    key("betaname_observed", seed, proportional(
      function(pair) dunif(theta) * dbinom(pair[1], sum(pair), theta),
      dbeta(theta, friend[1], friend[2])
    ))
  )
}

write.csv(row.names = FALSE, quote = FALSE, rbind(
  unlabeled("", c(0.25, 0.45, 0.65), c(8, 6, 3), 4, 7),
  unlabeled(1, c(0.35, 0.55, 0.75), c(4, 7, 6), 4, 6),
  unlabeled(3, c(0.2, 0.4, 0.6), c(2, 6, 5), 3, 7),
  normalizer("", 3, 4, 11, 16, 0.6),
  normalizer(1, 5, 3, 6, 9, 0.6),
  normalizer(2, 2, 2, 10, 13, 0.5),
  betaname("", c(14, 22), c(27, 12)),
  betaname(1, c(19, 7), c(36, 40)),
  betaname(2, c(7, 31), c(15, 7))
))
