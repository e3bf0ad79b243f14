"""The course's topics, and where to reread each."""

from bayesbook.marking.syllabus import Topic

FIRST_STEPS = Topic("first-steps", "First steps in a notebook", ())
BELIEF = Topic("belief", "Belief and updating", (1,))
DISCRETE_BAYES = Topic("discrete-bayes", "Discrete Bayes and diagnostic tests", (2,))
LIKELIHOOD = Topic("likelihood", "Prior, likelihood and posterior", (2, 3))
BETA_BINOMIAL = Topic("beta-binomial", "The Beta-Binomial model", (3,))
SENSITIVITY = Topic("sensitivity", "Sensitivity and the order of updates", (4,))
CONJUGATE_PAIRS = Topic("conjugate-pairs", "Other conjugate pairs", (5,))
SIMULATION = Topic("simulation", "Grids and simulation", (6, 7))
SUMMARIES = Topic("summaries", "Summaries and credible intervals", (8,))
PREDICTION = Topic("prediction", "Posterior prediction", (8,))
REGRESSION = Topic("regression", "Regression", (9,))
CHECKING = Topic("checking", "Checking and comparing models", (10,))
PREDICTORS = Topic("predictors", "Regression with more predictors", (11,))
CLASSICAL = Topic("classical", "Bayesian and classical answers", (1, 8))
POOLING = Topic("pooling", "Partial pooling", (15, 16, 17))
DECISIONS = Topic("decisions", "Decisions", (8,))
REPORTING = Topic("reporting", "A finished analysis", (8, 10))
COUNTS = Topic("counts", "Regression for counts", (12,))
YES_OR_NO = Topic("yes-or-no", "Regression for yes-or-no outcomes", (13,))
