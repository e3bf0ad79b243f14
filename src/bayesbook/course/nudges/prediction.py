"""Nudges for words about predictive distributions and predictive checks."""

from bayesbook.course import ideas
from bayesbook.marking.declare import Nudge
from bayesbook.marking.prose import claims, lacks, mentions

_POSTERIOR = r"(?<!than the )(?<!than )(?<!of the )posterior(?! pred)"
_WIDER = (
    r"(?:wider|broader|fatter|more (?:wide|spread|uncertain|vari)|(?:larger|bigger|greater) \w+)"
)
_IS = r"(?: \w+)?? (?:is|has|will be|ends up being|would be)(?: the| a| much)? "

WIDER = (
    Nudge(
        "posterior_called_wider",
        "Even if you knew the true share exactly, could you say what the next group will do?",
        claims(
            _POSTERIOR + _IS + _WIDER,
            rf"^(?:the |its the )?{_POSTERIOR}(?:,|$| because| since| as)",
            rf"predict\w+{_IS}(?:narrow|tight|less (?!prec|cert|sure|conc)|smaller"
            r"|more precise|(not) wider)",
            r"mak\w+ it (?:tight|narrow)|prior is (?:the )?wide|\bposterior wider"
            r"|(?:are|is) shorter"
            r"|\bits (?:\w+ ){1,2}is smaller|\bso (?:the )?posterior$",
            r"(?:noise|uncertainty|variability) (?:\w+ ){0,2}(?:removed|cancel|averages out)",
            r"(?:smooth|averag|cancel)\w* out the (?:noise|uncertainty)",
        ),
        title="Picked the narrower distribution as the wider one",
        idea=ideas.PREDICTIVE_WIDTH,
    ),
    Nudge(
        "same_width",
        "Is each of the two uncertain about just the same things?",
        claims(r"same (?:width|spread|variance|sd)|equally wide|(?:are|both) (?:the same|equal)")
        | claims(r"(?:equal|identical) (?:width|spread|var)|^either|could be wider|^it depends")
        | mentions(r"^neither(?:[,.]|$| is wider| one)"),
        title="Said that the two distributions are equally wide",
        idea=ideas.PREDICTIVE_WIDTH,
    ),
    Nudge(
        "parameter_for_data",
        "Which of the two is about the unknown share, and which about new observations?",
        claims(
            rf"{_POSTERIOR} (?:is about|describes|is for|has|includes|predicts|adds) (?:an? |the )?"
            r"(?:future|new|next|sampling|both|noise)"
        ),
        title="Mixed up the parameter and new observations",
        idea=ideas.PARAMETER_OR_DATA,
    ),
    Nudge(
        "one_source_only",
        "How many separate things are you unsure of when you predict?",
        claims(
            r"(?:only|just) (?:has |from |the )*sampling|uncertainty alone|plug|fix\w* theta",
            r"(no) (?:randomness|noise|sampling)|predictive (?:has only|is only|only has)"
            r"|theta is known|(?:noise|randomness) plays (no)\b",
            r"predictive does (not) (?:add|include|have)",
        )
        & ~claims(r"predictive (?:\w+ ){1,2}both"),
        title="Named only one source of uncertainty in a prediction",
        idea=ideas.PREDICTIVE_WIDTH,
    ),
    Nudge(
        "no_sampling_noise",
        "Suppose that you knew the share exactly. What would still make the next group vary?",
        claims(r"monte carlo|simulation error|random number")
        | claims(r"biased|discrete|(?:uses|from) the prior|will change")
        | claims(r"prior (?:twice|two times)|(?:only|just|simply) because|outliers|purely")
        | lacks(
            r"nois|random|chance|luck|fluke|sampling|vari(?:ab|at|es|ance)|vary|differ|binomial",
            r"\btwo\b|both|\b2 |double|twice|extra|add|plus|\+|on top|also|as well|too\b|coin"
            r"|dice|turn",
            r"aleator|mixture|layer|fluctuat|scatter|wobbl|even (?:if|with|know)|still|individual",
        ),
        title="Did not mention the randomness of new data",
        idea=ideas.PREDICTIVE_WIDTH,
    ),
)

CHECK = (
    Nudge(
        "prior_predictive",
        "Which distribution stands for the model *after* it has seen the data?",
        claims(
            r"(?:from|using|with) (?:the |our )?prior\b(?! (?:and|or))|prior predictive|prior draws"
        )
        & ~claims(r"from (?:the )?posterior")
        | claims(r"(?:from|~) beta ?\(2, ?2\)"),
        title="Simulated data from the prior, before any update",
        idea=ideas.DATA_IGNORED,
    ),
    Nudge(
        "plug_in_prediction",
        "If one value of the share serves every replicate, what becomes of your doubt about it?",
        claims(r"\b(?:fix|plug)\w* (?:in )?(?:theta|p\b|the (?:rate|share))|posterior mean")
        | claims(r"\bmle\b|\d as the (?:rate|share|prob)"),
        title="Fixed the unknown at one value when predicting",
        idea=ideas.PLUG_IN,
    ),
    Nudge(
        "blames_the_data",
        "The data happened, and the model is your invention. Which of them is on trial?",
        claims(
            r"(?:remov|delet|drop|discard|throw|replac|chang|adjust)\w* (?:out "
            r"|away )?(?:the |our )?"
            r"(?:outlier|data|observ|sample|survey)",
            r"(?<!about )(?<!of )(?<!for )(?:the|our) (?:real )?(?:data|sample|survey) "
            r"(?:is|are|was|were|(?:must|should) be) (?:wrong|bad|fault|flawed|bias|unrel|adjust)",
            r"data thats? (?:is )?wrong|\blied\b|exclude|data instead",
            r"new (?:data|surveys) until|(?:redo|repeat) the survey",
        ),
        title="Blamed the data for a failed check",
        idea=ideas.FAILED_CHECK,
    ),
    Nudge(
        "mismatch_is_fine",
        "If the model almost never produces data like yours, what does that say about it?",
        claims(
            r"(?:more|increase the) (?:simulations|draws|replicates|iterations)"
            r"|keep the model|(nothing) to change",
            r"(no) (?:reason|need) to (?:revise|change|touch|worry)|seeds? (?:un)?til|copying",
            r"model stands|mismatch is (?:expected|normal|fine)",
            r"(?:tells you|means) (nothing)|(?:differ|mismatch)\w* is good",
            r"overfit|significant\b|always right|bayes\w* (?:theorem|rule)|(?:only"
            r"|just) (?:random|ch)",
            r"(?:alike|similar|\bmatch),? (?:then )?the model is (?:bad|wrong|inadequate|poor)",
            r"(?:different|mismatch)\w* (?:\w+ ){0,4}model is (?:good|fine|right|working)",
        ),
        title="Saw no problem in a failed check",
        idea=ideas.FAILED_CHECK,
    ),
    Nudge(
        "check_as_proof",
        "Could a different model pass the same check?",
        claims(r"\bprove|guarantee|model is (?:definitely|certainly|the true)"),
        title="Took a passed check as proof of the model",
        idea=ideas.CHECK_AS_PROOF,
    ),
    Nudge(
        "replicates_misread",
        "Think of the whole pile of replicates. How many, how large, and how alike should they be?",
        claims(
            r"every (?:\w+ ){1,5}(?:must|should)|a single (?:survey|rep|data|count)"
            r"|\bof (?:10|100)\b(?!,0)"
        )
        | claims(r"(?:with|to) each other|simulate (?:just |only )?(?:one|once)\b(?! .{0,30}each)"),
        title="Misdescribed what the simulated data sets should look like",
        idea=ideas.SIMULATION_STEPS,
    ),
    Nudge(
        "compares_parameter",
        "What new *data* does your check make, and what real data does it set them beside?",
        claims(r"closed.form|trace ?plot|r.?hat|(?:against|with|to) the prior\b(?! (?:and|or))")
        | claims(r"inside the credible|try (?:several|different|other) priors and see")
        | claims(
            r"(?:simulated|their) (?:\S+ )?interval is close|two posteriors|true theta|flat prior"
        )
        | lacks(
            r"simul|replic|rep\b|fake|synthetic|pretend|generat|produc|predict|rerun|binom|count",
            r"new|artificial|imagin|virtual|made.up|mock|out of|survey|data ?sets|bik|outcome"
            r"|\by\b",
        ),
        title="Checked parameter values in place of simulated data",
        idea=ideas.PARAMETER_OR_DATA,
    ),
)
