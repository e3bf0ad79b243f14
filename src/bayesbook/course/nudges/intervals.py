"""Nudges for words about what an interval means, and how to simulate one."""

from bayesbook.course.mistakes.own_words import nudges
from bayesbook.marking.prose import claims, lacks, mentions, quotes

_CHANCE = r"(chance|probability|prob|likely|sure|certain)( is \S+)?( that| of)?"
_MOST = r"((?<![\d.])(80|9\d)%|(\d\d?|nine) (out of|in|of) (every )?100?|most)"
_METHOD = r"(procedure|method|process|technique|approach|formula)"
_TRUTH = r"(theta|param|true|truth|real|rate|propor|share|slope|unknown|\bp\b)"
# Someone who makes the direct claim, and draws a contrast, names the other readings to reject them.
_CONTRAST = mentions(r"\b(here|ours|this one|instead|bayes|credible|not?\b|but|confidence|freq)")
_CONTRAST &= claims(rf"{_CHANCE} (\S+ )?{_TRUTH}|{_TRUTH}\S* … (in|betw|has|is \d).*{_CHANCE}")


def _shares(level: float) -> list[float]:
    return [level, 1 - level, (1 - level) / 2]


CREDIBLE = nudges(
    no_probability_allowed=(
        "For a Bayesian, can a fixed but unknown number have a probability?",
        r"either … (in|inside|contains|is|does|caught)\b.* or … (NOT|out)|\b(0|zero)%? or (1|one)",
        r"NOT (\w+ ){0,2}(have|has|give|put|assign) probabilit|NOT probability (can|for)",
        claims(r"(theta|parameter|value) is fixed") & ~mentions(r"belie|uncertain|unknown"),
    ),
    confidence_reading=(
        "Is your probability about a method used many times, or about the parameter itself?",
        r"reject null|^(you ?are|your|youre) right|see NOT (mistake|error)",
        r"(friend|they) (is|are|was|has it|got it) (\w+ )?(right|correct)|\bi agree",
        mentions(r"(?<!not )(means?|are|is) same( thing| as conf)|nothing (is )?wrong"),
        claims(
            rf"{_METHOD} … (captur|catch|caught|work|succe|cover|fail|right|correct|reliab|\d\d%)",
            rf"{_CHANCE} {_METHOD}|(about|in) {_METHOD}|\d% (accura|reliab|right)|p.value|signific",
            r"\b(repeat|redid|redo|re.?r[au]n)|\bagain\b|long.run|\d times out|\d of interv",
            rf"({_MOST}|many|100|lots?) (of )?(\w+ ){{0,2}}(intervals|times?|samples|surveys)",
        )
        & ~_CONTRAST,
    ),
    confidence_wording=(
        '"Confident" is the word for a confidence interval. What can you say with a posterior?',
        claims(r"\d% confiden|confiden\w+ (level|of \d)") & ~claims(r"probability|chance"),
    ),
    share_of_the_data=(
        "Does the interval describe single observations, or the parameter behind them?",
        r"random(ly)? (\w+ )?(student|person|observation)",
        claims(rf"{_MOST} (of )?(all )?(data|stud|people|observ|sample|popul|respon|(\w+ )?scor)")
        & ~_CONTRAST,
    ),
    about_the_next_sample=(
        "A new sample also varies by chance. Is this interval a prediction?",
        claims(r"(next|future|new|another) (sample|survey|class|stud|observ|data)") & ~_CONTRAST,
    ),
    about_the_model=(
        "The calculation assumes the model and uses the data. What is left uncertain?",
        rf"{_CHANCE} (model|prior|data|sample is|analysis|getting|seeing|observing|we (did|got))",
        r"before (seeing|looking|any)|p\((data|y) ?\||\d% of prior|how accurate|whatever prior",
        r"(model|prior|distribution) (that )?(is|has|explains|fits) \d\d%|(wrong|right) prior",
    ),
    about_the_estimate=(
        "You already know your estimate. Which quantity are you unsure of, and over what range?",
        rf"{_CHANCE} ((posterior|sample|observed) (mean|prop|rate)|estimate|mean is 0|0\.\d+ is)",
        rf"{_TRUTH}\w* (equals|is) (exactly )?0\.\d+($| with)|exactly 0\.|\bhat|equally likely",
        r"(^|that )(sample|observed) (prop|mean|rate)\w* (is|lies|has)|(every|each) value.*\d\d%",
    ),
    certainty_claimed=(
        "How much of the posterior is inside the interval, and how much is outside?",
        r"definitely|guarantee|for (sure|certain|fact)|100%|(must|has to) (be|lie)|\bprove|imposs",
        r"\b(90%|0\.90?\b)[^%\d,]{0,50}(outside|elsewhere|NOT (in|between))|outside[^%,]*90%",
        claims(r"\b10% [^%\d,]*(inside|between|below|under)") & ~mentions(r"\b(5%|or|not|outside)"),
        quotes(r"(?=\d\d% (prob|chance))|probability (of |is )?|y\) = ", _shares, other=True),
    ),
)
OTHER_ENDS = nudges(
    wrong_interval_quoted=(
        "Are the ends that you quote the ones in the question?",
        quotes(r"(between|from|\d and) (?=0\.)", lambda lower, upper: [lower, upper], other=True),
    )
)


def _wrong_tails(level: float) -> list[float]:
    return [end for end in (0.025, 0.05, 0.1) if abs(1 - 2 * end - level) > 0.001]


SIMULATION = nudges(
    wrong_distribution_sampled=(
        "Which distribution is the interval about? Is that the one that you draw from?",
        r"(from|of) (binomial|gamma\()(?!.*/)|us(e|ed|ing) prior to|(equal|match) priors",
        r"predictive|binomial ?(\(|count|draw)|r(binom|norm)|bootstrap|class (of|prop)",
        quotes(r"beta ?\((\d{3,}, ?)?\d\d?, ?", lambda posterior: [posterior.beta], other=True),
        claims(r"(from|sample|simulate) (prior|normal|likel|data)|student|heights|dbeta|uniform")
        & ~mentions(r"invers|weight|cdf|(from|get|sample|simulate) (\w+ )?(posterior|beta)"),
    ),
    too_few_draws=(
        "How many of those draws would land in each tail?",
        claims(r"\b(single|one|few|handful|\d\d?) (of )?(draw|sampl|value)|(draw|take) \d\d? \w")
        & ~mentions(r"thousand|million|\d{4}|\dk|\^"),
    ),
    lecture_rounding=(
        "Did you compute those ends, or copy the rough ones from the lecture notes?",
        r"0\.23\b.{1,8}0\.50?\b",
    ),
    wrong_level=(
        "How much should the interval leave out in all, and how much in each tail?",
        r"\b0 (and|to) (0\.90?|90)\b|(take|up to) 90th|2\.5 and 97\.5|0\.90? and 0\.10?\b",
        r"percentile ?\(.{1,40}, ?[\[(]?0\.|quartile|first (\d0%|9000)|1\.96|multiply|\b2 (sd|st)",
        claims(r"\b(min|minimum|smallest|lowest)( \w+)? and (max|larg|high|bigg)|range of draws")
        & ~mentions(r"\b5%|middle|sort|throw|chop|cut|trim|drop|remov"),
        quotes(r"(?=[\d.]+% ((and|to) \d|\w+ (each|both))|0\.\d+(,| and) ?0\.)", _wrong_tails),
        quotes(r"(?=[\d.]+th and 9\d(\.5)?th)", lambda level: [50 - 50 * level], other=True),
    ),
    standard_error_interval=(
        "More draws shrink a standard error. Should they shrink a credible interval?",
        r"standard errors?|\bse\b|sqrt|√|\bt.(interval|test|conf)|\bwald\b|single point|p.value",
        r"mean (±|\+|plus)|(interval|width) … (shrink|narrower|tighter|smaller|wider|zero)",
    ),
    expects_exact_match=(
        "Draws are random. How close should two right answers be?",
        r"(to|must|should|will) be (exactly|perfectly)(?! 90)|every single",
        r"(be|are) identical|(?<!most )(?<!nearly )exact(ly)? (same|equal|match)|every decimal",
        r"(must|has to) equal",
        r"(match|equal|agree|same)\w* … (exactly|perfectly)|any (difference|gap)|off by even|delet",
        r"\b(un)?till? (it|they|\w+ match)|seed (un)?til|formula is (wrong|false)",
        r"\b(all|every) (\S+ ){0,5}(should|must|lies?|falls?|are) (\w+ )?(within|inside|between)",
    ),
    no_quantiles=(
        "How do you get from the draws to the two ends of an interval, and what do you compare?",
        claims(r"\b(mean|average|median|bell)\b")
        & ~claims(r"tile|5%|0\.05|middle|central|ends|tail|and (\S+ )?interval"),
        lacks(r"tile|\d%|0\.\d\d|\dth|tail|middle|central|sort|cut|interval|end|bound|range|ppf|q"),
    ),
)
