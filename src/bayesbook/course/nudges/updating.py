"""Nudges for words about Bayes' rule and the weight of a prior."""

import re

from bayesbook.course import ideas
from bayesbook.marking.declare import Nudge
from bayesbook.marking.prose import Rule, claims, lacks, mentions, normalised
from bayesbook.marking.scope import Scope
from bayesbook.models import beta_binomial

_DATA = r"(?:data|sample|survey|observations?|likelihood)"
_WINS = r"(?:\w+ ){0,2}(?:outweigh|dominat|win|beat|stronger|overpower|overrid|more weight|heavier)"
_NEARER = r"\b(?:closer?|near(?:er)?|more near)(?: to| of)?(?: the| one| a)? "
_SIDES_WITH_PRIOR = claims(
    _NEARER + r"(?:prior|0\.50?\b|half|1/2|50%|middle|cent)(?!.{0,30}(?:against|anymore))",
    rf"{_DATA} (?:\w+ ){{1,2}}(?:less|weaker|smaller) (?:\w+ )?than (?:the )?prior",
    r"prior (?:\w+ ){1,2}(?:more|bigger|larger) (?:\w+ )?than (?:the )?" + _DATA,
    rf"\bprior (?:is |has |gets )?{_WINS}(?!\w* by)(?!ed)|prior \w+ (?:most|three quarters) of",
    r"is (?:a |so )(?:really |very )?(?:strong|concentrated)(?: prior)?(?:,| and)",
    rf"{_DATA} (?:do|does|is|are) (not) (?:outweigh|(?:\w+ )?enough)",
)
_SIDES_WITH_DATA = claims(_NEARER + rf"(?:raw|observed|{_DATA})", rf"{_DATA} {_WINS}(?!ed)")
_SAMPLE_IS_LARGER = Rule(lambda _, scope: scope["trials"] > sum(scope["prior"].parameters))
_NO_WEIGHING = lacks(
    r"weigh|worth|pseudo|imagin|fake|virtual|phantom|ghost|pretend|effective|equivalent|inform",
    r"we[ae]k|str[oe]ng|vague|diffuse|wide|broad|flat|light|heav|mild|gentle|loose|soft|commit",
    r"\bmore\b|\bless\b|few|bigg|larg|small|little|tiny|only|just|times|triple|outnumber|exceed",
    r"domina|beat|win|over|swamp|drown|pull|tug|influen|conf|sure|certain|precis|sharp|narrow",
    r"\bvs\b|versus|against|compar|than|[<>]|\d:\d|quarter|%|\b4\b|four|count|enough|most",
)


def _names_a_wrong_beta(text: str, scope: Scope) -> bool:
    """One that looks like an attempt at the posterior, and not a prior to compare with."""
    prior = scope["prior"]
    posterior = beta_binomial(prior, scope["successes"], scope["trials"])
    named = re.findall(r"beta ?\((\d{1,4}), ?(\d{1,4})\)", normalised(text))
    others = {(int(a), int(b)) for a, b in named if a != b} - {prior.parameters}
    return bool(others) and posterior.parameters not in others


def _misstates_the_priors_worth(text: str, scope: Scope) -> bool:
    worth = r"prior[^.\d]{0,25}(?:worth|counts (?:as|for)|like)(?: only| just| about)? (\d[\d.]*)"
    stated = re.findall(worth + r"\b(?![+/%]| ?(?:\+|and|succ|bik|yes))", normalised(text))
    return bool(stated) and not re.search(rf"\b{sum(scope['prior'].parameters):g}\b|four", text)


POSTERIOR_MEAN = (
    Nudge(
        "data_always_win",
        "Would a sample of this size overturn *any* prior, however strong?",
        claims(
            rf"{_DATA} (?:\w+ )?always|always (?:\w+ ){{0,4}}{_DATA}|any prior|every time",
            r"(no) matter (?:what|how|which)|regardless of|whatever (?:the )?prior|can (never) be",
        ),
        title="Thought that data always outweigh any prior",
        idea=ideas.PRIOR_IGNORED,
    ),
    Nudge(
        "prior_discarded",
        "If the prior played no part, the posterior mean would equal the raw rate. Does it?",
        claims(
            r"prior .{0,20}\b(not|no) (?:longer )?(?:matter|count|effect|influence|role|used)",
            r"prior (?:contributes|adds|does|counts for|means) (nothing)",
            r"(?:prior|beta).{0,25}(?:ignored|irrelevant|discarded|thrown|replaced"
            r"|zero (?:eff|wei|inf))",
            r"(?:ignor|discard|forget|throw|replac)\w* (?:\w+ ){0,2}prior",
        ),
        title="Thought that the prior plays no part once data arrive",
        idea=ideas.PRIOR_IGNORED,
    ),
    Nudge(
        "unweighted_average",
        "Do the prior and the sample really have an equal say?",
        claims(r"half ?way|midpoint|midway|equal(?:ly)? (?:weigh|close|say)|\bequally|same weight"),
        title="Gave equal weight to sources of unequal size",
        idea=ideas.WEIGHTS,
    ),
    Nudge(
        "weights_reversed",
        "Set what the prior is worth beside the sample's size. Do your words agree with that?",
        (_SAMPLE_IS_LARGER & _SIDES_WITH_PRIOR) | (~_SAMPLE_IS_LARGER & _SIDES_WITH_DATA),
        title="Described the weights of prior and data the wrong way round",
        idea=ideas.WEIGHTS,
    ),
    Nudge(
        "prior_worth_misjudged",
        "How many observations is this prior worth? Look at both of its shapes.",
        Rule(_misstates_the_priors_worth),
        title="Misjudged how many observations the prior is worth",
        idea=ideas.WEIGHTS,
    ),
    Nudge(
        "wrong_posterior_quoted",
        "Is the Beta that you name the posterior for these data?",
        Rule(_names_a_wrong_beta),
        title="Named a posterior that these data do not give",
        idea=ideas.BETA_UPDATE,
    ),
    Nudge(
        "weights_not_compared",
        "What decides how far the mean moves: can you put a size on the prior, and on the data?",
        claims(r"random|unbiased|central limit|\bclt\b|significan|prior (?:is|was) wrong")
        | claims(r"more (?:non|fail)\S* (?:\w+ )?than|law of large|true value|symmetric")
        | claims(r"coinciden|by (?:chance|luck)|recent|newer|came (?:last|later|after)")
        | _NO_WEIGHING,
        title="Did not compare the prior's weight with the sample's",
        idea=ideas.WEIGHTS,
    ),
)

_DROPS = r"\b(?:drop|omit|remov|ignor|hid|lose|skip|leav\w* out|left out|throw\w* (?:away|out))\w*"
_GOES = r"(?: is| gets| was)?(?: whats)? (?:dropped|omit|remov|ignor|left out|hidden|go[en]|cancel)"
_THE = r"(?:the |both )?(?:binomial |whole )?"


def _drops(piece: str) -> Rule:
    named = rf"{_THE}(?<!marginal )(?<!times ){piece}(?! pred| times| and| x| \*| prob\w* of the d)"
    return claims(
        rf"{_DROPS} {named}",
        rf"(?:^|, |but |so ){named}{_GOES}",
        rf"^(?:its |it is )?{named}(?:,|$| of bayes)",
    )


PROPORTIONAL = (
    Nudge(
        "drops_prior",
        "Read the short form again. Is the prior really missing from it?",
        _drops(r"(?:prior|(?:our )?initial belief|[fp]\(theta\))"),
        title='Thought that "proportional to" drops the prior',
        idea=ideas.CONSTANT,
    ),
    Nudge(
        "drops_likelihood",
        "Read the short form again. Which pieces are still in it?",
        _drops(
            r"(?:likelihood|posterior|numerator|sample size|l\(theta|[fp]\((?:y|data) ?\| ?theta)"
        ),
        title='Thought that "proportional to" drops the likelihood',
        idea=ideas.CONSTANT,
    ),
    Nudge(
        "constant_is_one",
        "Before any rescaling, does prior times likelihood have area 1?",
        claims(
            r"(?:\)|evidence|denominator|constant|\bit) ?(?:always )?(?:=|is|equals?)(?: to)? ?"
            r"(?:just |always )?(?:1|one)(?=$|,| and| so| any| for)|(?:\) ?=|probability is) ?100%",
            r"(?:evidence|denominator|constant|\(y\)) is (?:\w+ ){0,3}equal to (?:1|one)\b",
            r"(never) (?:need|have) to (?:re)?normali|always ha(?:s|ve) (?:the )?value (?:1|one)\b",
            r"divid\w* by (?:1|one)\b(?! \w)|already (?:\w+ )?(?:integrat|sum|add|normali"
            r"|exact|valid|prob)",
        ),
        title="Thought that the normalizing constant equals 1",
        idea=ideas.CONSTANT,
    ),
    Nudge(
        "constant_in_the_data",
        "Constant as *what* varies? Think of what runs along the posterior's horizontal axis.",
        claims(
            r"(not) (?:depend|chang|vary)\w* (?:on|with) (?:the )?(?:data|y\b|sample)",
            r"(?:independent of|same for (?:\w+ ){1,2})(?: the )?(?:data|sample)",
            r"same (?:\w+ )?(?:whatever|whichever) (?:the )?(?:data|sample)",
            r"(?<!not )depends (?:only )?on (?:the )?(?:theta|parameter)|function of theta alone",
        )
        & ~mentions(
            r"(?:not|nothing|never).{0,30}(?:theta|parameter)|(?:only|keep) .{0,25}that dep"
        ),
        title="Thought that the dropped factor is the same for all data",
        idea=ideas.CONSTANT,
    ),
    Nudge(
        "constant_is_negligible",
        "Is it the *size* of the missing piece that makes it harmless?",
        claims(r"negligible|tiny|(?:so|very|too) small|close to zero|approximat|rounding")
        | claims(r"error term|insignifican|unimportant|small (?:error|number|term|amount)|slowly"),
        title="Thought that the dropped factor is too small to matter",
        idea=ideas.CONSTANT,
    ),
    Nudge(
        "shape_thought_to_change",
        "If you divide a whole curve by one number, what can change, and what can't?",
        claims(r"(?:shift|chang|mov|bias)\w* the (?:posterior )?(?:mean|peak|mode|shape)\b")
        | claims(
            r"(?:\(y\)|evidence|denominator|\bit) (?:chang|var)\w+ (?:\w+ ){0,2}with theta",
            r"\bis different for (?:each|every) (?:\w+ )?(?:theta|param|rate|value)",
        )
        | claims("additive|subtract") & ~mentions(r"\blog"),
        title="Thought that rescaling changes the posterior's shape",
        idea=ideas.CONSTANT,
    ),
    Nudge(
        "no_reason_it_is_safe",
        "What is it about the missing piece that leaves the posterior's shape alone?",
        claims(
            r"only (?:\w+ )?(?:if|when|for) .{0,25}(?:uniform|flat|conjugate|large|big)",
            r"conjugate|(?:big|large|enough) (?:sample|data)"
            r"|cancels? (?:out )?(?:with )?the (?:pr|l)",
            r"double.count|outliers|tails|(nothing) is (?:left|dropped|missing|lost\b.{0,30}equal)",
        )
        | mentions(
            r"hard|difficult|impossible|intractable|complicat|annoy|nobody|easier|saves|by hand"
        )
        & ~mentions(r"theta|paramet|unknown|scal|shape|same|cancel|depend|renormal|ratio"),
        title="Did not say why the factor can be dropped",
        idea=ideas.CONSTANT,
    ),
)
