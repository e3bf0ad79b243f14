from bayesbook.marking.syllabus import Topic

FIRST_STEPS = Topic("first-steps", "First steps in a notebook", ())
BELIEF = Topic("belief", "Belief and updating", (1,))
BETA_BINOMIAL = Topic("beta-binomial", "The Beta-Binomial model", (3,))
CONJUGATE_PAIRS = Topic("conjugate-pairs", "Other conjugate pairs", (5,))
SIMULATION = Topic("simulation", "Grids and simulation", (6, 7))
SUMMARIES = Topic("summaries", "Summaries and credible intervals", (8,))
