if (any(table$y < 0 | table$y %% 1 != 0)) stop(outcome, " must hold counts: 0, 1, 2 and so on.")
