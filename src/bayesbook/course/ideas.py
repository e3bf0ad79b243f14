"""The ideas under which mistakes are grouped. Each holds tags that mean nearly the same."""

from bayesbook.marking import general_mistakes as general
from bayesbook.marking.declare import Idea

# The kinds of answer recognize mistakes under these, too.
CHOOSING_A_FAMILY = general.CHOOSING_A_FAMILY
ENTRY_ORDER = general.ENTRY_ORDER
NORMALIZING = general.NORMALIZING
PARAMETER_OR_DATA = general.PARAMETER_OR_DATA
PERCENTAGES = general.PERCENTAGES
RATE_OR_SCALE = general.RATE_OR_SCALE
SIMULATION_ERROR = general.SIMULATION_ERROR
STEP_ORDER = general.STEP_ORDER

ARITHMETIC = Idea("arithmetic", "Typing a calculation")
RUNNING_CELLS = Idea("running-cells", "Running a cell after editing it")
ODDS = Idea("odds", "Mixing up odds and probabilities")
UPSIDE_DOWN = Idea("upside-down", "Taking a ratio or difference the wrong way round")
OPPOSITE_EVENT = Idea("opposite-event", "Working with the opposite event or tail")
WEIGHTED_AVERAGE = Idea("weighted-average", "Weighting values by their probabilities")
CENTERS = Idea("centers", "Mixing up the mean, median and mode")
PROBABILITY_AS_BELIEF = Idea("probability-as-belief", "Giving probabilities to fixed unknowns")
NOTATION = Idea("notation", "Matching symbols and terms to what they mean")
SPREAD_OF_BELIEF = Idea("spread-of-belief", "Reading certainty from a distribution's spread")
BARE_ESTIMATE = Idea("bare-estimate", "Reporting a result without its uncertainty")
PRIOR_IGNORED = Idea("prior-ignored", "Leaving the prior out of an update")
DATA_IGNORED = Idea("data-ignored", "Using the prior where the data should count")
SEQUENTIAL = Idea("sequential", "Using each piece of information exactly once")
ORDER_OF_DATA = Idea("order-of-data", "Thinking that the order of the data matters")
COMBINING = Idea("combining", "Combining the prior with the likelihood")
ZERO_PROBABILITY = Idea("zero-probability", "Treating unlikely and impossible alike")
LIKELIHOOD_AS_BELIEF = Idea(
    "likelihood-as-belief", "Reading the likelihood as a distribution for the unknown"
)
CONDITIONING = Idea("conditioning", "Mixing up what is given and what is asked")
TEST_RATES = Idea("test-rates", "Mixing up a test's error rates")
BASE_RATE = Idea("base-rate", "Allowing for the base rate")
DEPENDENCE = Idea("dependence", "Treating linked things as independent")
COUNT_OR_SHARE = Idea("count-or-share", "Mixing up counts and shares")
BINOMIAL_CHANCE = Idea("binomial-chance", "Working out a likelihood")
HEIGHT_OR_AREA = Idea("height-or-area", "Mixing up a curve's heights, areas and positions")
CONSTANT = Idea("constant", 'What "proportional to" leaves out')
EVIDENCE = Idea("evidence", "Comparing models by their evidence")
BETA_UPDATE = Idea("beta-update", "Putting successes and failures into a Beta's shapes")
COPIED = Idea("copied", "Using the lesson's numbers in place of the question's")
WEIGHTS = Idea("weights", "Weighing the prior against the data")
VARIANCE_OR_SD = Idea("variance-or-sd", "Mixing up variances and standard deviations")
BUILDING_A_PRIOR = Idea("building-a-prior", "Turning a belief into a prior's parameters")
INTERVAL_LEVEL = Idea("interval-level", "Matching an interval to its level")
INTERVAL_METHOD = Idea("interval-method", "Finding the ends of a credible interval")
TAILS = Idea("tails", "Counting the right outcomes in a tail")
ROUNDING_UP = Idea("rounding-up", "Finding the smallest number that is enough")
SENSITIVITY = Idea("sensitivity", "Judging and reporting sensitivity to the prior")
GAMMA_UPDATE = Idea("gamma-update", "Putting counts and time into a Gamma's parameters")
PLUG_IN = Idea("plug-in", "Predicting as if the parameter were known")
PREDICTIVE_WIDTH = Idea("predictive-width", "What makes a prediction wide or narrow")
GRIDS = Idea("grids", "Using a grid in place of a formula")
SAMPLER = Idea("sampler", "How a sampler takes a step")
CHAIN_CHECKS = Idea("chain-checks", "Telling good chains from bad")
SIMULATION_STEPS = Idea("simulation-steps", "The steps of a simulation")
CREDIBLE_OR_CONFIDENCE = Idea(
    "credible-or-confidence", "Mixing up credible and confidence intervals"
)
INTERVAL_SUBJECT = Idea("interval-subject", "Saying what a credible interval is about")
STATING_THE_MODEL = Idea("stating-the-model", "Saying which model a result depends on")
READING_A_LINE = Idea("reading-a-line", "Reading a line's intercept, slope and noise")
R_OUTPUT = Idea("r-output", "Reading the rows and columns that rstanarm prints")
PRIOR_CHECK = Idea("prior-check", "Testing priors by what they predict")
GAPS = Idea("gaps", "Choosing the rows of a table, and dealing with gaps")
LOG_SCALE = Idea("log-scale", "Working on the log scale")
CAUSATION = Idea("causation", "Reading an association as a cause")
INDICATORS = Idea("indicators", "Putting a group into a regression")
INTERACTIONS = Idea("interactions", "Letting slopes differ between groups")
ADJUSTING = Idea("adjusting", "What a second predictor changes")
EXTRAPOLATION = Idea("extrapolation", "Predicting outside the data")
CHECK_AS_PROOF = Idea("check-as-proof", "Taking a passed check as proof")
READING_A_CHECK = Idea("reading-a-check", "Reading the result of a predictive check")
FAILED_CHECK = Idea("failed-check", "What to do after a failed check")
CHECK_STATISTIC = Idea("check-statistic", "Choosing a statistic that can show the flaw")
HELD_OUT = Idea("held-out", "Comparing models on held-out data")
P_VALUES = Idea("p-values", "What a p-value says")
COVERAGE = Idea("coverage", "How often an interval catches the truth")
KINDS_OF_POOLING = Idea("kinds-of-pooling", "Telling complete, partial and no pooling apart")
SHRINKAGE = Idea("shrinkage", "How far a group's estimate moves, and toward what")
TWO_LEVELS = Idea("two-levels", "Mixing up the levels of a hierarchical model")
EXPECTED_LOSS = Idea("expected-loss", "Working out and comparing expected losses")
UNEQUAL_COSTS = Idea("unequal-costs", "Allowing for errors that cost different amounts")
VALUE_OF_INFORMATION = Idea("value-of-information", "What information is worth")
REPORT_BOXES = Idea("report-boxes", "What each part of a finished report does")
RATIOS = Idea("ratios", "Reading an odds ratio or a rate ratio")
EXPOSURE = Idea("exposure", "Allowing for how long a count runs")
OVERDISPERSION = Idea("overdispersion", "Counts that vary more than a Poisson allows")
