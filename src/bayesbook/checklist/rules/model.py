"""Box 1: a prior and a likelihood, each with a reason."""

import re
from collections.abc import Sequence

from bayesbook.checklist.boxes import MODEL
from bayesbook.checklist.findings import Finding, fact, written
from bayesbook.checklist.report import Passage, Report
from bayesbook.checklist.rules import sensitivity
from bayesbook.checklist.rules.search import (
    FAMILY,
    NUMBER,
    PRIOR,
    PRIOR_WORD,
    Pattern,
    beside,
    calls,
    gap,
    has_slot,
    having,
    in_slot,
    near,
    under,
    with_source,
    without,
    words,
)

_PRIOR_FAMILY = (
    r"(?:half.?|inverse.?|inv.?|log.?)?(?:beta|gamma|normal|gaussian|uniform|unif|cauchy"
    r"|exponential|exp|student.?t|dirichlet|laplace|lkj|horseshoe|jeffreys'?|flat|n|u|t)"
)
_SPREAD = rf"{_PRIOR_FAMILY} ?[(\[] ?(?:\w{{1,9}} ?= ?)?{NUMBER}"

PRIOR_WRITTEN = words(
    _SPREAD,
    rf"{_PRIOR_FAMILY}(?: distribution)?(?: as (?:the|our|my|a))? {PRIOR_WORD}",
    r"(?:beta|gamma|normal|uniform|cauchy|exponential) distribution",
    rf"(?:cent(?:er|r)ed (?:at|on|around)|standard deviation of|mean of) {NUMBER}",
)
# With a bar before it, as in "theta | y ~ Beta(9, 4)", this would be a posterior.
PARAMETER_DRAWN = re.compile(rf"(?:^|[^| ] )[^| ]{{1,20}} ~ {_SPREAD}")
PRIOR_OR_PARAMETER = re.compile(
    rf"{PRIOR.pattern}|{PARAMETER_DRAWN.pattern}|\b(?:chose|picked|used?|took) (?:an? )?{_SPREAD}"
)
PRIOR_IN_CODE = re.compile(
    r"\b(?:set_prior|prior_summary|[Pp]rior|(?:plot|summarize)_(?:beta|gamma|normal)\w{0,9}"
    r"|beta_binomial|gamma_poisson|normal_normal|analyse) ?\("
    r"|\b(?:intercept|slopes) ?= ?(?:Normal\(|\{)"
    r"|prior\w{0,20} ?(?:=|<-) ?(?:[\d{\[\"']|[\w.:]{1,30}\()|~ ?\w{3,16} ?\( ?-?[\d.]"
    r"|\bpm\.(?!Model|Data|Mutable|Determ)[A-Z]\w{2,20}\((?![^\n]{0,200}observed)"
)
LIKELIHOOD_WRITTEN = words(
    rf"{FAMILY}\)?{gap(2)}(?:likelihood|regression|model|glm|family|outcome|noise|error|data)",
    rf"(?:likelihood|data model|sampling (?:model|distribution)):?{gap(10)}{FAMILY}",
    rf"(?:model+(?:ed)?|treat(?:ed)?){gap(8)}(?:as|with|using|by){gap(2)}{FAMILY}",
    rf"(?:errors?|residuals|noise|outcome|response){gap(5)}(?:is|are|be) {FAMILY}",
    r"(?:binomial|bernoulli|poisson)\b|normally distributed",
    r"(?:bin|binom|bern|pois|negbin) ?\(",
    r"(?<=~ )(?:n|normal|lognormal) ?\( ?(?:mu|alpha|beta|theta)",
)
LIKELIHOOD_IN_CODE = re.compile(
    r"\b(?:family|likelihood) ?(?:=|<-)|, ?observed ?="
    r"|~ ?d?(?:bin|bern|pois|neg|norm\w{0,2}\( ?[a-z])"
)
IMPLIES_LIKELIHOOD = calls(
    r"(?:Binomial|Poisson|Normal)Data(?:\.of)?|regression|partial_pooling",
    r"stan_\w{2,9}|brm|bmb\.Model|bas\.g?lm|[dr]binom|[dr]pois",
    r"\w{0,12}(?:beta_binomial|gamma_poisson|normal_normal)",
)
# A marginal or log likelihood is a figure computed from the model, not the choice of one.
LIKELIHOOD = re.compile(rf"(?<!marginal )(?<!log[ -])\blikelihood\b|{LIKELIHOOD_WRITTEN.pattern}")

BECAUSE = words(
    r"because|since\b|(?<=, )as\b|as (?:we|i|it|they|there|the|each|this|these|our)\b",
    r"so\b|therefore|thus|hence|due to|given (?:that|the)|reason|rationale|justif|motivat",
    r"in order to|(?:which|that|this) is why|suit|appropriate|natural|makes? sense|(?:good|ideal) ",
    r"to (?:allow|avoid|account|capture|keep|ensure|handle|stop|prevent|accommodate|deal)",
)
BELIEF = words(
    r"reflect|believ|belief|expect\b|expected to|knowledge|know\b|plausib|encod|express|agnostic",
    r"based on|according to|informed by|(?:taken|comes?|derived) from|literature|historical",
    rf"(?:previous|earlier|past|prior|published|last|national){gap(1)}"
    r"(?:stud|research|survey|year|season|experience|work|report|data|term|semester|trial)",
    r"(?:no|little|limited|lack of|much|enough|any) (?:\w{1,12} )?(?:information|idea|opinion)",
    r"let(?:s|ting)? the data|data (?:to )?(?:speak|dominate|drive)|rules? out|ruling out|unlikely",
    r"regulari[sz]|overfit|worth|guess|suspect|think|typical|realistic|allow(?:s|ing)|surpris",
    r"match|in line with|told|pilot|expert|doubt|weight of|equivalent to|rarely|usually|favou?r",
    r"which (?:cent|puts|places|gives|means|says|keeps)|cannot|can't|never|unsure|uncertain about",
    r"must be (?:positive|non)|equally likely|experience|room for|ignoran|flexib|conjuga",
    r"(?:wide|broad|large) enough|recommend|scale of the|so that|to (?:avoid|keep|ensure|prevent)",
)
KIND_OF_DATA = words(
    r"binary|dichotomous|yes.(?:or.)?no|success(?:es)? or|either\b|two (?:possible )?outcomes",
    r"counts?\b|count data|continuous|non.?negative|whole numbers?|integer|discrete|ordered",
    r"independent(?:ly)?\b(?! var)|fixed number|symmetric|bell.shaped|skew|overdispers|outliers",
    r"tails?\b|events|counted|measurements?\b|real.valued",
    rf"number of(?!{gap(1)}(?:samples|draws|iterations|chains|parameters|predictors|variables))",
    r"hit or miss|w[io]n or los|pass(?:ed)? or fail|heads or tails|presen\w{1,2} or absen",
    r"(?:roughly|approximately|looks?|appears?) (?:to be )?(?:normal|linear)|unimodal",
    r"0 (?:or|and) 1|0/1|or not\b|(?:steady|constant) rate",
    r"(?:strictly|are|always) positive|bounded",
)
DATA_DESCRIBED = words(
    rf"(?:is|are|was|were|has|have|be|being|as|with){gap(3)}{KIND_OF_DATA.pattern}"
)
ABOUT_RESULTS = words(
    r"posterior (?:mean|median|is|was|shift|mov)|credible|converge|results?\b|pareto|elpd|loo\b",
    r"bayes factor|null (?:model|hypothesis)|(?:could|should|might) (?:be|have been) (?:bett|impr)",
)
AFTER_THE_MODEL = words(
    r"conclu|discussion|problems?\W*+$|limitation|improvement|reflection|diagnos|converge",
    r"predictive|comparison|referenc",
)
AUTHOR_CHOOSES = words(
    rf"(?:we|i){gap(2)}(?:cho[os]|us[ei]|select|assum|assign|set|put|plac|pick|opt|specif|g[ai]ve)",
    rf"(?:was|were|is|are){gap(1)}(?:chosen|used|selected|assigned|set|placed|specified|given)",
    r"(?:our|my) (?:choice|prior)",
)
ARGUING = words(
    r"because|since|suit|appropr|natural choice|reasonable|justif|which is why|(?:as|given) the ",
    r"(?:so|therefore|hence|thus),? (?:we|i|an?|the|\w+ are)\b",
    r"to (?:allow|account|capture|handle|stop|prevent|avoid|accommodate|deal|keep|ensure)",
)
# What is left of a sentence without these is what it says beyond naming the choice.
BARE_CHOICE = words(
    rf"(?:{FAMILY}|{_PRIOR_FAMILY}|priors?|likelihood|model\w{{0,4}}|distribution|regression|data"
    r"|i|we|my|our|the|an?|is|are|am|was|will|it|its|this|that|for|of|on|with|and|as|to|at|here"
    r"|us\w{1,3}|cho\w{2,5}|pick\w{0,2}|t[ao]\w{2,3}|go|went|have|has|both|slope|intercept|mean"
    r"|sd|standard|deviation|shape|rate|alpha|a|b|negative|parameters?|cent\w{3,5}|because"
    r"|proportion|share|theta|unknown|true|outcome|variable|default|simple|just|decided|set|put)\b"
)
# To know nothing beforehand is a reason for a prior. To doubt the prior is not.
KNOWS_NOTHING = words(r"(?:idea|know|sure) (?:of |at all )?(?:how|what|much|any|about)|idea\W*+$")
DOUBTS_THE_CHOICE = words(
    r"(?:what|which|about|how)(?: \w{1,9})? (?:prior|likel|this\b|it\b|that\b|to (?!expect))"
)
SENTENCES_THAT_FOLLOW = 3


def judge(report: Report) -> Finding:
    in_template = has_slot(report, MODEL)
    prose = _on_the_model(report)
    on_prior = _about(prose, PRIOR_OR_PARAMETER, rival=LIKELIHOOD)
    code = report.code + report.unrun_code
    priors = having(on_prior, PRIOR_WRITTEN) + having(prose, PARAMETER_DRAWN)
    priors += with_source(code, PRIOR_IN_CODE)
    named = having(prose, LIKELIHOOD_WRITTEN)
    likelihoods = named + with_source(code, LIKELIHOOD_IN_CODE) + having(code, IMPLIES_LIKELIHOOD)
    if in_template:
        why_likelihood, why_prior = _answers(prose)
    else:
        why_prior = _reasons_for_prior(on_prior, priors)
        on_likelihood = _about(prose, LIKELIHOOD, rival=PRIOR) + beside(prose, named, 1, 0)
        why_likelihood = _reasons_for_likelihood(on_likelihood)
    needs = (
        fact("A likelihood is given", likelihoods, "Name the likelihood."),
        written(
            "A reason for the likelihood",
            why_likelihood,
            "Say what it is about your data that makes the likelihood suit.",
            perhaps=having(near(prose, named, 0, 0), words("each|every")) if why_prior else [],
        ),
        fact("A prior is given", priors, "Write out the prior with its numbers, even a default."),
        written(
            "A reason for the prior",
            why_prior,
            "Say why you chose your prior.",
            perhaps=without(on_prior, priors + named) if why_likelihood and not in_template else [],
        ),
    )
    return Finding(MODEL, needs)


def _on_the_model(report: Report) -> list[Passage]:
    """A reason is given when the choice is made, not in looking back on it."""
    ignorance = having(report.asides, KNOWS_NOTHING, unless=DOUBTS_THE_CHOICE)
    prose = sorted(report.prose + ignorance, key=lambda s: (s.block, s.lines[0].number))
    if has_slot(report, MODEL):
        return in_slot(report, MODEL, prose)
    later = without(under(prose, AFTER_THE_MODEL), under(prose, words("priors?$")))
    return without(prose, later + sensitivity.its_section(report))


def _answers(prose: list[Passage]) -> tuple[list[Passage], list[Passage]]:
    """The reasons given to our template's two questions: on the likelihood, then on the prior."""
    answers: tuple[list[Passage], list[Passage]] = [], []
    of_prior, block = False, None
    for sentence in prose:
        prior = PRIOR.search(sentence.text) or re.search(rf"\b{_SPREAD}", sentence.text)
        likelihood = LIKELIHOOD.search(sentence.text)
        if prior and likelihood and BECAUSE.search(sentence.text):
            answers[0].extend(_reasons_for_likelihood([sentence]))
        if prior or likelihood:
            of_prior = bool(prior) and not (likelihood and KIND_OF_DATA.search(sentence.text))
        elif sentence.block != block and answers[0]:
            of_prior = True
        block = sentence.block
        if re.search(r"[a-z]{3}", BARE_CHOICE.sub("", sentence.text)):
            answers[of_prior].append(sentence)
    return answers[0], answers[1] or _reasons_for_prior(having(prose, PRIOR), prose)


def _about(prose: Sequence[Passage], topic: Pattern, rival: Pattern) -> list[Passage]:
    """Sentences that name the topic, or that closely follow it, or its heading, naming no rival."""
    about, section, left = [], None, 0
    for sentence in prose:
        if sentence.section is not section:
            section = sentence.section
            left = SENTENCES_THAT_FOLLOW if topic.search(section.title) else 0
        if topic.search(sentence.text):
            left = SENTENCES_THAT_FOLLOW + 1
        elif left and rival.search(sentence.text):
            left = 0
        if left:
            about.append(sentence)
            left -= 1
    return about


def _reasons_for_prior(on_prior: list[Passage], priors: list[Passage]) -> list[Passage]:
    """A reason stands by the prior, or the choosing of it, and not in talk of priors at large."""
    chosen = priors + having(on_prior, PRIOR, AUTHOR_CHOOSES)
    choices = having(beside(on_prior, chosen, 1, 1), unless=ABOUT_RESULTS)
    naming_it = having(choices, PRIOR_OR_PARAMETER) + having(
        choices, words("because|since|justif|reason")
    )
    return having(choices, BELIEF) + having(naming_it, BECAUSE, unless=LIKELIHOOD)


def _reasons_for_likelihood(on_likelihood: list[Passage]) -> list[Passage]:
    choices = having(on_likelihood, unless=ABOUT_RESULTS)
    described = having(choices, KIND_OF_DATA, BECAUSE) + having(choices, DATA_DESCRIBED)
    described = without(described, having(described, PRIOR, unless=LIKELIHOOD))
    return described + having(choices, LIKELIHOOD, ARGUING, unless=PRIOR)
