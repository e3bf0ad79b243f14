"""Nudges for words about what an interval means, and how to simulate one."""

import re

from bayesbook.course import ideas
from bayesbook.marking.declare import Nudge
from bayesbook.marking.prose import Rule, claims, lacks, mentions, normalised
from bayesbook.marking.scope import Scope

_CHANCE = r"(?:chance|probability|likely|sure|certain)"


def _quotes_another_level(text: str, scope: Scope) -> bool:
    levels = re.findall(rf"\b(80|90|95|99)% (?:posterior )?{_CHANCE}", normalised(text))
    return bool(levels) and str(round(100 * scope["level"])) not in levels


def _quotes_other_ends(text: str, scope: Scope) -> bool:
    quoted = re.findall(r"(?:between|from) (0\.\d+) (?:and|to) (0\.\d+)", normalised(text))
    given = (round(scope["lower"], 2), round(scope["upper"], 2))
    return bool(quoted) and given not in {(float(lower), float(upper)) for lower, upper in quoted}


CREDIBLE = (
    Nudge(
        "no_probability_allowed",
        "For a Bayesian, can a fixed but unknown number have a probability?",
        mentions(
            r"either (?:\w+ ){0,2}(?:in|inside|contains)\b.{0,40}\bor (?:\w+ ){0,2}(?:not|out)"
        )
        & ~mentions("frequentist|classical|confidence")
        | claims(r"0 or 1|zero or one|parameters? (?:do|does|can) (not) have|(no) probability can"),
        title="Said that a fixed unknown can have no probability",
        idea=ideas.PROBABILITY_AS_BELIEF,
    ),
    Nudge(
        "confidence_reading",
        "Is your probability about a method used many times, or about the unknown itself?",
        claims(
            r"(?:procedure|method|process) (?:\w+ ){0,2}(?:captur|catch|caught|work|succe|cover)",
            rf"(?:procedure|method|technique) has an? \S+ {_CHANCE}|over repeated",
            r"(?:procedure|method) is (?:right|correct)|\bin the (?:procedure|method|process)",
            r"(?:survey|sample|run it|do it|did it|did this) again|% accurate|\bnull\b|p.value",
            r"significance",
            r"\b(?:repeat|redid|redo|reran)\w* (?:the|this|it)|(?:many|repeated"
            r"|100) (?:samples|rep)",
            r"of (?:the |all |our |such |these )?(?:credible )?intervals|\d (?:out )?of 100 (?:sam"
            r"|int|tim|stud)|long.run|% of (?:the )?time",
            r"friend (?:is|was|has it|got it) (?:\w+ )?(?:right|correct)|\bi agree",
        )
        | mentions(
            r"(?:are|is|means?) (?:the )?same thing|nothing wrong|see (?:any|no) (?:mistake|error)"
        ),
        title="Described a credible interval as a confidence interval",
        idea=ideas.CREDIBLE_OR_CONFIDENCE,
    ),
    Nudge(
        "share_of_the_data",
        "Does the interval describe individual observations, or the unknown behind them?",
        claims(
            r"\b(?:(?:80|90|95)% of|nine (?:out of|in) ten) (?:the |all |our )?"
            r"(?:data|students|people|observ|sample|population|respon|indiv|likelihood)",
            r"(?:random(?:ly)?|single) (?:\w+ )?(?:student|person|observation)",
        ),
        title="Read an interval as a range for the observations",
        idea=ideas.INTERVAL_SUBJECT,
    ),
    Nudge(
        "about_the_next_sample",
        "A new sample brings noise of its own. Is this interval a prediction?",
        claims(r"(?:next|future|new|another) (?:sample|survey|class|study|observ|data|student)"),
        title="Read an interval as a prediction of the next sample",
        idea=ideas.INTERVAL_SUBJECT,
    ),
    Nudge(
        "about_the_model",
        "The calculation takes the model for granted. What is left uncertain?",
        claims(
            rf"{_CHANCE} (?:that )?(?:the|our|my) (?:model|prior|data|analysis)\b",
            r"before (?:seeing|looking)|probability of the data|model explains|how accurate"
            r"|its the prior",
            r"model (?:that )?has a \d|\bprior (?:puts|gives|says|assigns)|p\((?:data|y) ?\|",
            rf"{_CHANCE} of (?:getting|seeing|observing)|(?:wrong|right|correct) (?:prior"
            r"|model)|of the prior|(?:any"
            r"|whatever) prior",
        ),
        title="Read an interval's level as the chance that the model is right",
        idea=ideas.INTERVAL_SUBJECT,
    ),
    Nudge(
        "about_the_estimate",
        "You already know your estimate. Which quantity are you unsure of, and over what range?",
        claims(
            rf"{_CHANCE} (?:that )?(?:the|our) (?:(?:posterior|sample|observed) \w+"
            r"|estimate)\b",
            r"(?:parameter|theta|rate|proportion|value) (?:equals|is exactly) 0"
            r"|true \w+ is 0\.\d+$",
            r"(?:^|the )(?:sample|observed) (?:proportion|rate|mean) (?:is|lies) (?:in|between)",
            r"(?:every|each|any) (?:value|number|point)\b.{0,50}\b(?:80|90|95)%",
        ),
        title="Put the probability on the estimate itself",
        idea=ideas.INTERVAL_SUBJECT,
    ),
    Nudge(
        "certainty_claimed",
        "How much of the posterior lies inside the interval, and how much outside?",
        claims(r"definitely|guarantee|for (?:sure|certain)|100%|must (?:be|lie) (?:in|betw)")
        | claims(r"\b(?:90%|0\.90?\b)[^%\d]{0,50}(?:outside|elsewhere|(not) (?:in|between))")
        | claims(rf"\b10% {_CHANCE}[^%\d]{{0,50}}\b(?:inside|between|within)")
        | claims(r"another 10%")
        | Rule(_quotes_another_level),
        title="Claimed certainty for an interval",
        idea=ideas.BARE_ESTIMATE,
    ),
)
OTHER_ENDS = Nudge(
    "wrong_interval_quoted",
    "Are the ends that you quote the ones in the question?",
    Rule(_quotes_other_ends),
    title="Quoted an interval other than the question's",
    idea=ideas.COPIED,
)

_DRAW = r"(?:draws?|sampl\w+|simulat\w+|generat\w+|values?|numbers?)"


def _draws_from_another_beta(text: str, scope: Scope) -> bool:
    named = re.findall(r"beta ?\((?:\d{3,}, ?)?(\d{1,3}), ?(\d{1,3})\b", normalised(text))
    return bool(named) and scope["posterior"].parameters not in {(int(a), int(b)) for a, b in named}


_AT_NINETY = Rule(lambda _, scope: scope["level"] == 0.9)

SIMULATION = (
    Nudge(
        "wrong_distribution_sampled",
        "Which distribution is the interval about? Is that the one that you draw from?",
        Rule(_draws_from_another_beta)
        | claims(
            rf"{_DRAW} (?:\w+ ){{0,3}}from (?:the |a )?(?:prior\b(?! times)|normal|binomial|likel)",
            r"predictive|binomial ?\(|binomial count|r(?:binom|norm)|bootstrap|(?:new|a) class",
            r"(?:equal|match|against|with|to) the priors?\b|new students",
            r"(?:of the|take the) (?:heights|densit)|pdf at|uniform (?:numbers|draws|values) bet",
        )
        # One Gamma over a sum of two is a Beta.
        | claims(r"(?:gamma|normal|poisson) ?\(") & ~mentions(r"/ ?\("),
        title="Described drawing from the wrong distribution",
        idea=ideas.DATA_IGNORED,
    ),
    Nudge(
        "too_few_draws",
        "How many of those draws would land in each tail?",
        claims(
            rf"(?:draw|take|sample|simulate|generate|use) (?:just |only )?"
            rf"(?:a single|one|a few|a couple|a handful|five|ten|\d\d?) (?:of |random )?{_DRAW}",
            r"(?:draw|take|simulate|generate) \d\d? (?:theta|rate|share)",
            r"\bdozen|^(?:a few|two|five|ten|twenty|\d\d?) (?:draws|samples|values)",
        ),
        title="Used too few draws",
        idea=ideas.SIMULATION_ERROR,
    ),
    Nudge(
        "wrong_level",
        "How much should the interval leave out in all, and how much in each tail?",
        claims(r"\b(?:min|minimum|smallest|lowest)(?: \w+)? (?:and|to) (?:the )?(?:max|larg|high)")
        & ~mentions(r"\b5%|throw|chop|cut|trim")
        | claims(r"percentile\(.{1,40}, ?[\[(]?0\.")
        | _AT_NINETY
        & claims(
            r"\b(?:2\.5|0\.025|97\.5|0\.975)|\b(?:10th|10%|0\.10?),? (?:and |to )?(?:the )?0?\.?9",
            r"90th|10% (?:\w+ ){1,2}each|\b0\.90? and 0\.10?\b|quartile|\b25th",
            r"(?:first|bottom|lowest) 90%|\b(?:2|two) (?:sd|st)",
        ),
        title="Built an interval that holds the wrong probability",
        idea=ideas.INTERVAL_LEVEL,
    ),
    Nudge(
        "standard_error_interval",
        "More draws shrink a standard error. Should they shrink a credible interval?",
        claims(r"standard errors?|sqrt|√|\bt.(?:interval|test)|\bwald\b|single point")
        | claims(r"interval (?:\w+ ){0,2}(?:shrink|narrower|tighter|smaller)|confidence interval"),
        title="Built an interval from the standard error of the draws",
        idea=ideas.SIMULATION_ERROR,
    ),
    Nudge(
        "expects_exact_match",
        "Draws are random. How close should two right answers be?",
        claims(r"identical|exactly (?:the same|equal|match)|every decimal|must .{0,40}exactly")
        | claims(r"(?:match|equal|agree)\w* (?:\w+ ){0,4}(?:exactly|perfectly)|delet")
        | claims(r"seeds? (?:un)?til|\b(?:all|every) (?:\S+ ){0,3}draws? (?:should|must)")
        | claims(r"\b(?:all|every)(?: \w+){0,2} (?:lies?|falls?|is) (?:with)?in\b|off by even"),
        title="Expected a simulation to match the formula exactly",
        idea=ideas.SIMULATION_ERROR,
    ),
    Nudge(
        "lecture_rounding",
        "Did you compute those ends, or copy the rounded ones from the lecture notes?",
        claims(r"0\.23\b.{1,8}0\.50?\b"),
        title="Copied a rounded interval from the lecture notes",
        idea=ideas.COPIED,
    ),
    Nudge(
        "no_quantiles",
        "How do you get from a pile of draws to the two ends of an interval?",
        claims(r"(?:compar\w+|check|if) (?:that )?(?:the |their )?(?:mean|average|median)\b")
        & ~claims("quantile|percentile")
        | lacks(
            r"tile|\d%|0\.05|\dth|tail|middle|central|sort|cut|trim|interval|end|bound|range"
            r"|limit|%|qbeta|ppf|below"
        ),
        title="Did not say how draws give an interval's ends",
        idea=ideas.INTERVAL_METHOD,
    ),
)
