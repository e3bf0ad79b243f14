"""The mistakes that the kinds of answer recognize by themselves, in any exercise."""

from bayesbook.marking.labels import Idea, MistakeLabel

CHOOSING_A_FAMILY = Idea("choosing-a-family", "Choosing a distribution that suits the values")
ENTRY_ORDER = Idea("entry-order", "Listing answers in the order asked for")
NORMALIZING = Idea("normalizing", "Making probabilities total 1")
PARAMETER_OR_DATA = Idea("parameter-or-data", "Mixing up the parameter and new data")
PERCENTAGES = Idea("percentages", "Writing a probability as a number from 0 to 1")
RATE_OR_SCALE = Idea("rate-or-scale", "Reading a Gamma's shape and rate")
SIMULATION_ERROR = Idea("simulation-error", "What the number of draws does and does not change")
STEP_ORDER = Idea("step-order", "Putting steps in order")

GENERAL_MISTAKES = {
    tag: MistakeLabel(tag, title, idea)
    for tag, title, idea in [
        ("entries_out_of_order", "Listed the entries in another order", ENTRY_ORDER),
        ("location_for_rate", "Gave SciPy a rate where it reads a shift", RATE_OR_SCALE),
        ("not_normalised", "Did not rescale the probabilities to total 1", NORMALIZING),
        ("one_value_repeated", "Repeated one value in place of random draws", SIMULATION_ERROR),
        ("parameter_for_data", "Mixed up the parameter and new observations", PARAMETER_OR_DATA),
        ("percent_for_proportion", "Gave a percentage in place of a proportion", PERCENTAGES),
        ("predictive_for_posterior", "Drew new data in place of the parameter", PARAMETER_OR_DATA),
        ("prior_on_data", "Chose a distribution for counts as the prior", CHOOSING_A_FAMILY),
        ("steps_out_of_order", "Put the steps in the wrong order", STEP_ORDER),
        ("support_mismatch", "Chose a prior that covers the wrong values", CHOOSING_A_FAMILY),
        ("too_few_draws", "Used too few draws", SIMULATION_ERROR),
        ("wrong_family", "Gave a distribution from the wrong family", CHOOSING_A_FAMILY),
    ]
}
