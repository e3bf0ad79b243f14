"""Box 1: a prior and a likelihood, each with a reason."""

import re

from bayesbook.checklist.boxes import MODEL
from bayesbook.checklist.findings import Finding, fact, written
from bayesbook.checklist.report import Passage, Report
from bayesbook.checklist.rules.search import beside, gap, having, under, with_source, without, words
from bayesbook.checklist.rules.vocabulary import FAMILY, NUMBER, PRIOR, PRIOR_WORD

_PRIOR_FAMILY = (
    r"(?:half.?|inverse.?|inv.?|log.?)?(?:beta|gamma|normal|gaussian|uniform|unif|cauchy"
    r"|exponential|exp|student.?t|dirichlet|laplace|lkj|horseshoe|jeffreys'?|flat|n|u|t)"
)
_SPREAD = rf"{_PRIOR_FAMILY} ?[(\[] ?(?:\w{{1,9}} ?= ?)?{NUMBER}"
PRIOR_WRITTEN = words(
    rf"{_SPREAD}|{_PRIOR_FAMILY}(?: distribution)?(?: as (?:the|our|my|a))? {PRIOR_WORD}",
    r"(?:beta|gamma|normal|uniform|cauchy|exponential) distribution",
    rf"(?:cent(?:er|r)ed (?:at|on|around)|standard deviation of|mean of) {NUMBER}",
)
# With a bar before it, as in "theta | y ~ Beta(9, 4)", this would be a posterior.
ON_THE_PRIOR = re.compile(
    rf"{PRIOR.pattern}|(?:^|[^| ] )[^| ]{{1,20}} ~ {_SPREAD}"
    rf"|(?:^|\b(?:chose|picked|used?|took|hence|flat:) (?:an? )?){_SPREAD}"
)
PRIOR_IN_CODE = re.compile(
    r"\b(?:set_prior|prior_summary|[Pp]rior|\w{0,12}(?:beta_binomial|gamma_poisson|normal_normal)"
    r"|plot_(?:beta|gamma|normal)|analyse) ?\(|\b(?:intercept|slopes) ?= ?(?:Normal\(|\{)"
    r"|prior\w{0,20} ?(?:=|<-) ?(?:[\d{\[\"']|[\w.:]{1,30}\()|~ ?\w{3,16} ?\( ?-?[\d.]"
    r"|\bpm\.(?!Model|Data|Mutable|Determ)[A-Z]\w{2,20}\((?![^\n]{0,200}observed)"
)
LIKELIHOOD_WRITTEN = words(
    rf"{FAMILY}\)?{gap(2)}(?:likelihood|regression|model|glm|family|outcome|noise|error|data)",
    rf"(?:likelihood|data model|sampling (?:model|distribution)):?{gap(10)}{FAMILY}",
    rf"(?:model+(?:ed)?|treat(?:ed)?){gap(8)}(?:as|with|using|by){gap(2)}{FAMILY}",
    rf"(?:errors?|residuals|noise|outcome|response){gap(5)}(?:is|are|be|follows? an?) {FAMILY}",
    r"(?:binomial|bernoulli|poisson)\b|normally distributed|(?:bin|binom|bern|pois|negbin) ?\(",
    r"(?<=~ )(?:n|normal|lognormal) ?\( ?(?:mu|alpha|beta|theta)",
)
LIKELIHOOD_IN_CODE = re.compile(
    r"\b(?:family|likelihood) ?(?:=|<-)|, ?observed ?="
    r"|~ ?d?(?:bin|bern|pois|neg|norm\w{0,2}\( ?[a-z])"
    r"|(?:Data|Data\.of|regression|pooling|stan_\w{2,9}|brm|bmb\.Model|bas\.g?lm|[dr]binom|[dr]pois"
    r"|beta_binomial|gamma_poisson|normal_normal)\("
)
# A marginal or log likelihood is a figure computed from the model, not the choice of one.
LIKELIHOOD = re.compile(rf"(?<!marginal )(?<!log[ -])\blikelihood\b|{LIKELIHOOD_WRITTEN.pattern}")
BECAUSE = words(
    r"because|since\b|(?<=, )as\b|as (?:we|i|it|they|there|each|the \w{1,12} (?:is|are))\b|due to",
    r"(?<=, )so\b|so (?:that|we|i)\b",
    r"therefore|thus|hence|given (?:that|the)|reason|rationale|justif|motivat|is why|led us",
    r"suit|appropriate|natural (?:choice|to)|makes? sense|(?:good|ideal) (?:choice|for|fit for)",
    r"to (?:allow|avoid|account|capture|keep|ensure|handle|stop|prevent|accommodate|deal)",
)
ARGUING = words(r"because|since\b|justif|reasons?\b|rationale|suit|appropriate")
BELIEF = words(
    r"reflect|believ|belief|expect\b|knowledge|know\b|plausib|encod|express|agnostic|based on",
    r"according to|informed by|(?:taken|comes?|derived) from|literature|historical|regulari[sz]",
    r"(?:previous|earlier|past|published|last|national) |let(?:s|ting)? the data|recommend",
    rf"(?:no|little|limited|lack of|much|enough|any){gap(2)}(?:information|idea|opinion)|overfit",
    r"data (?:to )?(?:speak|dominate|drive)|rul\w{1,3} (?:\w+ )?out|unlikely|worth|guess|think",
    r"suspect|surpris|doubt|favou?r|in line with|flexib",
    r"typical|realistic|allow(?:s|ing)|match|told|pilot|expert|weight of|rarely|usually|never",
    r"unsure|uncertain about|must be (?:positive|non)|equally likely|experience|ignoran|conjuga",
    r"(?:wide|broad|large) enough|which (?:cent|puts|places|gives|means|says|keeps)|cannot|can't",
)
_KIND_OF_DATA = (
    r"(?:binary|dichotomous|yes.(?:or.)?no|success(?:es)? or|two (?:possible )?outcomes|counts?\b"
    r"|continuous|non.?negative|whole numbers?|integer|discrete|ordered|symmetric|bell.shaped|skew"
    r"|overdispers|0 (?:or|and) 1|0/1|\w{2,9} or (?:not|miss|los|fail|tails|absen)|unimodal"
    r"|(?:roughly|approximately) (?:normal|linear)|strictly positive|bounded|measurements?\b"
    r"|(?:long|heavy|fat)(?: \w{4,5})?.tail)"
)
DATA_DESCRIBED = words(rf"(?:is|are|was|were|has|have|be|being|looks?|with){gap(3)}{_KIND_OF_DATA}")
OF_THE_DATA = words(
    _KIND_OF_DATA, r"as independent|independent(?:ly| tri| of)|either|outliers|counting"
)
_OUTCOME = r"(?:outcome|response|dependent variable|target)s?"
# To say what type the outcome is gives a reason, wherever the family that suits it is named.
SUITED = {
    words(rf"(?:{kind}) {_OUTCOME}|{_OUTCOME}{gap(6)}(?:is|are){gap(2)}(?:{kind})"): words(family)
    for kind, family in (
        (r"binary|dichotomous|yes.(?:or.)?no|0/1", "binom|bern|logistic|logit|probit"),
        (r"counts?", "pois|negative.binomial"),
        (r"continuous", "normal|gaussian|linear"),
    )
}
COUNTED = words(
    r"number of (?!draws|iter|chains|trials|samples|obs|param|pred).{0,200}?(?:binom|pois)"
)
LOOKING_BACK = words(
    r"posterior (?:mean|median|is|was|shift|mov)|credible|converge|results?\b|pareto|elpd|loo\b",
    r"bayes factor|null (?:model|hypothesis)|(?:could|should|might) (?:be|have been) (?:bett|impr)",
)
AFTER_THE_MODEL = words(
    r"conclu|discussion|problems?\W*+$|limitation|improvement|reflection|diagnos|converge",
    r"(?<!prior )predictive|comparison|referenc|sensitiv",
)
AUTHOR_CHOOSES = words(r"cho[os]|us(?:e|ed|ing)\b|select|assum|assign|set\b|put\b|plac|pick|specif")
# What is left of a sentence without these is what it says beyond naming the choice.
BARE_CHOICE = words(
    rf"(?:{FAMILY}|{_PRIOR_FAMILY}|priors?|likelihood|model\w{{0,4}}|distribution|regression|data"
    r"|our|the|are|was|will|its|this|that|for|with|and|here|us\w{1,3}|cho\w{2,5}|pick\w{0,2}|just"
    r"|t[ao]\w{2,3}|went|have|has|both|slope|intercept|mean|standard|deviation|shape|rate|alpha|set"
    r"|negative|parameters?|cent\w{3,5}|because|proportion|share|theta|unknown|true|outcome|put)\b"
)
# To know nothing beforehand is a reason for a prior. To doubt the prior is not.
KNOWS_NOTHING = words(
    r"(?:idea|know|sure) (?:of |at all )?(?:how|what|much|any|about|bef)|idea\W*+$"
)
DOUBTS_THE_CHOICE = words(r"(?:what|which|about|how) (?:th[ia]|it\b|to (?!ex))|prior|likelihood")
SENTENCES_THAT_FOLLOW = 3


def judge(report: Report) -> Finding:
    ignorance = having(report.asides, KNOWS_NOTHING, unless=DOUBTS_THE_CHOICE)
    ignorance = beside(ignorance, report.prose, 0, 0)
    prose = sorted(report.prose + ignorance, key=lambda s: (s.block, s.lines[0].number))
    if report.has_slot(MODEL):
        prose = report.in_slot(MODEL, prose)
    else:  # A reason is given when the choice is made, not in looking back on it.
        prose = having(without(prose, under(prose, AFTER_THE_MODEL)), unless=LOOKING_BACK)
    on_prior, named = _about(prose, ON_THE_PRIOR, LIKELIHOOD), having(prose, LIKELIHOOD_WRITTEN)
    code = report.code + report.unrun_code
    priors = [*having(on_prior, PRIOR_WRITTEN), *with_source(code, PRIOR_IN_CODE)]
    likelihoods = [*named, *with_source(code, LIKELIHOOD_IN_CODE)]

    choices = beside(on_prior, priors + having(on_prior, PRIOR, AUTHOR_CHOOSES), 1, 1)
    why_prior = having(choices, BELIEF) + having(choices, ARGUING, unless=LIKELIHOOD)
    why_prior += having(choices, ON_THE_PRIOR, BECAUSE, unless=LIKELIHOOD)
    choices = _about(prose, LIKELIHOOD, PRIOR) + beside(prose, named, 1, 0)
    choices = without(choices, having(choices, PRIOR, unless=LIKELIHOOD))
    why_likelihood = having(choices, OF_THE_DATA, BECAUSE) + having(choices, DATA_DESCRIBED)
    why_likelihood += having(named, words(r"(?:we|i|our|my|so)\b"), BECAUSE, unless=PRIOR)
    why_likelihood += beside(having(choices, OF_THE_DATA), having(named, BECAUSE), 0, 0)
    why_likelihood += having(choices, LIKELIHOOD, ARGUING, unless=PRIOR)
    why_likelihood += having(named, OF_THE_DATA) + having(named, COUNTED)
    for kind, family in SUITED.items():
        why_likelihood += having(prose, kind) if having(named, family) else []
    if report.has_slot(MODEL):
        answers = _answers(prose)
        why_likelihood, why_prior = answers[0] + why_likelihood, answers[1] + why_prior
    perhaps = without(on_prior, priors + named) if why_likelihood and not report.slots else []
    suits = "Say what it is about your data that makes the likelihood suit."
    needs = (
        fact("A likelihood is given", likelihoods, "Name the likelihood."),
        written("A reason for the likelihood", why_likelihood, suits),
        fact("A prior is given", priors, "Write out the prior with its numbers, even a default."),
        written("A reason for the prior", why_prior, "Say why you chose your prior.", perhaps),
    )
    return Finding(MODEL, needs)


def _answers(prose: list[Passage]) -> tuple[list[Passage], list[Passage]]:
    """The reasons given to our template's two questions: on the likelihood, then on the prior."""
    answers: tuple[list[Passage], list[Passage]] = [], []
    of_prior, block = False, None
    for sentence in prose:
        prior, likelihood = ON_THE_PRIOR.search(sentence.text), LIKELIHOOD.search(sentence.text)
        if prior or likelihood:
            of_prior = bool(prior) and not (likelihood and OF_THE_DATA.search(sentence.text))
        elif sentence.block != block and answers[0]:
            of_prior = True
        block = sentence.block
        if re.search(r"[a-z]{3}", BARE_CHOICE.sub("", sentence.text)):
            answers[of_prior].append(sentence)
    return answers


def _about(prose: list[Passage], topic: re.Pattern[str], rival: re.Pattern[str]) -> list[Passage]:
    """Sentences that name the topic, or that closely follow it, or its heading, naming no rival."""
    about, section, left = [], None, 0
    for sentence in prose:
        if sentence.section is not section:
            section = sentence.section
            left = 3 * SENTENCES_THAT_FOLLOW if topic.search(section.title) else 0
        if topic.search(sentence.text):
            left = max(left, SENTENCES_THAT_FOLLOW + 1)
        elif left and rival.search(sentence.text):
            left = 0
        if left:
            about.append(sentence)
            left -= 1
    return about
