"""The phrases that several boxes need."""

from bayesbook.checklist.rules.search import gap, words

NUMBER = r"-?(?<![\w.])(?:\d++(?:[.,]\d++)?|\.\d++)"
PRIOR_WORD = r"(?:hyper)?priors?\b(?! (?:to|work|research|stud|year|season|literature|predictive))"
PRIOR = words(PRIOR_WORD)
BAYESIAN = words(r"posterior|credible|bayesian")
FAMILY = (
    r"(?:binomial|bernoulli|poisson|normal|gaussian|logistic|logit|probit|linear|multinomial"
    r"|categorical|ordinal|log.?normal|exponential|weibull|student.?s?.?t|gamma|beta)"
)
_ACT = (
    r"(?:run|ran|perform|do\b|done|conduct|tr[yi]|check|test|explor|examin|assess|carr[yi]|includ"
    r"|compar|investigat|consider|attempt|experiment|add\b|us(?:e|ed|ing)\b|refit|var(?:y|ied)\b)"
)
NOT_DONE = words(
    rf"(?:not|never|\w{{2,6}}n't|without|unable to|yet to|time to) (?:yet |been |also )*+{_ACT}",
    rf"(?:could|should|might|would){gap(3)}{_ACT}|(?:more|out of) time|beyond the scope",
    r"no (?:formal )?(?:prior )?(?:sensitivity analys|posterior.predictive|other prior)",
    r"(?:future|further) (?:work|research|stud|analys)|in (?:the )?future|next steps?\b",
    r"(?:would|could|might) be (?:interesting|useful|worth|good|nice)|skipp?(?:ed)?\b",
)
# What was done, or what it is for, as opposed to what it showed.
ONLY_THE_AIM = words(
    r"(?:to|will|can|now) (?:check|see|assess|evaluate|test|examine|compare|investigate|determine)"
    rf"{gap(12)}(?:whether|if|how)\b|how (?:well|close|similar|sensitive|robust)|the idea\b",
    r"^(?:in order )?to (?:check|assess|evaluate|test|examine|ensure|verify)\b|the function\b",
    r"^(?:so |here |first |now |next )?(?:i|we) (?:also |can )?(?:simulat|re-?[fr]|r[au]n|dr[ae]w"
    r"|plot|use|tr[yi]|cho|pick|check|compar)(?!.{0,200}\b(?:and|but|which|so)\b)",
    r"should (?:look|be|resemble|match)|^if (?:the|our|a)\b|(?:is|are) (?:used|important) to",
    rf"(?:is|are) an?{gap(2)}(?:way|method|tool|technique)|(?:goal|aim|purpose){gap(6)}is to",
    r"^(?:here|below) is (?:the|my|our|a)\b",
)
