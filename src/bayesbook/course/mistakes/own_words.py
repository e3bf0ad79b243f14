"""The mistakes that a student's own words can suggest. The rules are in `course/nudges/`."""

from functools import reduce
from operator import or_

from bayesbook.course import ideas
from bayesbook.marking.declare import Idea, Nudge
from bayesbook.marking.prose import Rule, claims

_TITLES: dict[Idea, dict[str, str]] = {
    ideas.PRIOR_IGNORED: {
        "data_always_win": "Thought that data always outweigh any prior",
        "prior_discarded": "Thought that the prior plays no part once data arrive",
    },
    ideas.WEIGHTS: {
        "unweighted_average": "Gave equal weight to sources of unequal size",
        "weights_reversed": "Described the weights of prior and data the wrong way round",
        "prior_worth_misjudged": "Misjudged how many observations the prior is worth",
        "weights_not_compared": "Did not compare the prior's weight with the sample's",
    },
    ideas.BETA_UPDATE: {
        "wrong_posterior_quoted": "Named a posterior that these data do not give",
    },
    ideas.CONSTANT: {
        "drops_prior": 'Thought that "proportional to" drops the prior',
        "drops_likelihood": 'Thought that "proportional to" drops the likelihood',
        "constant_is_one": "Thought that the normalizing constant equals 1",
        "constant_in_the_data": "Thought that the dropped factor is the same for all data",
        "constant_is_negligible": "Thought that the dropped factor is too small to matter",
        "shape_thought_to_change": "Thought that rescaling changes the posterior's shape",
        "no_reason_it_is_safe": "Did not say why the factor can be dropped",
    },
    ideas.PROBABILITY_AS_BELIEF: {
        "no_probability_allowed": "Said that a fixed unknown can have no probability",
    },
    ideas.CREDIBLE_OR_CONFIDENCE: {
        "confidence_reading": "Described a credible interval as a confidence interval",
        "confidence_wording": 'Used the word "confident" for a credible interval',
    },
    ideas.INTERVAL_SUBJECT: {
        "share_of_the_data": "Read an interval as a range for the observations",
        "about_the_next_sample": "Read an interval as a prediction of the next sample",
        "about_the_model": "Read an interval's level as the chance that the model is right",
        "about_the_estimate": "Put the probability on the estimate itself",
    },
    ideas.BARE_ESTIMATE: {
        "certainty_claimed": "Claimed certainty for an interval",
    },
    ideas.COPIED: {
        "wrong_interval_quoted": "Quoted an interval other than the question's",
        "lecture_rounding": "Copied a rounded interval from the lecture notes",
    },
    ideas.DATA_IGNORED: {
        "wrong_distribution_sampled": "Described drawing from the wrong distribution",
        "prior_predictive": "Simulated data from the prior, before any update",
    },
    ideas.SIMULATION_ERROR: {
        "too_few_draws": "Used too few draws",
        "standard_error_interval": "Built an interval from the standard error of the draws",
        "expects_exact_match": "Expected a simulation to match the formula exactly",
    },
    ideas.INTERVAL_LEVEL: {
        "wrong_level": "Built an interval that holds the wrong probability",
    },
    ideas.INTERVAL_METHOD: {
        "no_quantiles": "Did not say how draws give an interval's ends",
    },
    ideas.PREDICTIVE_WIDTH: {
        "posterior_called_wider": "Picked the narrower distribution as the wider one",
        "same_width": "Said that the two distributions are equally wide",
        "one_source_only": "Named only one source of uncertainty in a prediction",
        "no_sampling_noise": "Did not mention the randomness of new data",
    },
    ideas.PARAMETER_OR_DATA: {
        "parameter_for_data": "Mixed up the parameter and new observations",
        "compares_parameter": "Checked parameter values in place of simulated data",
    },
    ideas.PLUG_IN: {
        "plug_in_prediction": "Fixed the unknown at one value when predicting",
    },
    ideas.FAILED_CHECK: {
        "blames_the_data": "Blamed the data for a failed check",
        "mismatch_is_fine": "Saw no problem in a failed check",
    },
    ideas.CHECK_AS_PROOF: {
        "check_as_proof": "Took a passed check as proof of the model",
    },
    ideas.SIMULATION_STEPS: {
        "replicates_misread": "Misdescribed what the simulated data sets should look like",
    },
    ideas.CHOOSING_A_FAMILY: {
        "prior_as_likelihood": "Mixed up the prior's family and the likelihood's",
        "support_mismatch": "Chose a prior that covers the wrong values",
        "likelihood_misfits_data": "Named a likelihood that cannot produce the data",
        "impossible_parameters": "Gave a distribution parameters that it cannot have",
    },
    ideas.STATING_THE_MODEL: {
        "prior_hidden": "Did not state the prior",
        "no_likelihood": "Did not state the likelihood",
    },
    ideas.P_VALUES: {
        "significance_reading": "Described a Bayesian step as a significance test",
    },
    ideas.REPORT_BOXES: {
        "gap_passed_over": "Overlooked a box that is missing",
    },
}
_IDEA_OF = {tag: idea for idea, titles in _TITLES.items() for tag in titles}


def nudges(**rows: tuple[str, *tuple[str | Rule, ...]]) -> list[Nudge]:
    """For each tag, a question and the signs that raise it. A string is a pattern for `claims`."""
    return [_nudge(tag, *row) for tag, row in rows.items()]


def _nudge(tag: str, question: str, *signs: str | Rule) -> Nudge:
    rule = reduce(or_, (claims(sign) if isinstance(sign, str) else sign for sign in signs))
    return Nudge(tag, question, rule, title=_TITLES[_IDEA_OF[tag]][tag], idea=_IDEA_OF[tag])
