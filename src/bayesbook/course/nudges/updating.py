"""Nudges for words about Bayes' rule and the weight of a prior."""

from bayesbook.course.mistakes.own_words import nudges
from bayesbook.marking.prose import Rule, claims, lacks, mentions, quotes
from bayesbook.models import Beta

_DATA = r"(data|sample|survey|observ\w+|likelihood|raw rate|evidence)"
_PRIOR = r"(prior|beta ?\(2, ?2\)|(initial|starting|original) \w+)"
_WINS = r"((outweigh|dominate|win|beat|override)s?|(strong|heavi|bigg|larg|hard)er|more|most)\b"
_LOSES = r"(?<!prior is )(less|weaker|smaller|fewer|too? (small|few|weak)|NOT (enough|outweigh))"
_NEAR = r"(?<!hold it )\b(closer?|near(er)?|(stay|lean|land)s? (at|by|towards?))( to| of)? "
_WORTH = r"prior (\w+ ){0,2}(worth|counts as) (only |just )?(?=\d+\b(?! ?[+/%]| (and|suc)))"


def _favors(winner: str, loser: str) -> Rule:
    return claims(_NEAR + winner, f"SUBJECT {winner} … {_WINS}", f"SUBJECT {loser} … {_LOSES}")


def _figures(prior: Beta, successes: int, trials: int) -> list[float]:
    """The three means, the weights, the gaps between the means, and the second shapes."""
    both = prior.weight + trials
    means = [prior.mean(), successes / trials, (prior.alpha + successes) / both]
    weights = [prior.weight / both, trials / both, prior.weight / trials, trials / prior.weight]
    gaps = [abs(one - other) for one in means for other in means]
    return [*means, *weights, *gaps, prior.beta, prior.beta + trials - successes]


_SAMPLE_IS_LARGER = Rule(lambda _, scope: scope["trials"] > scope["prior"].weight)
_FOR_PRIOR = _favors(_PRIOR, _DATA) | quotes(_NEAR, lambda prior: [prior.mean()])
_FOR_PRIOR |= claims(rf"{_PRIOR} is (so )?(strong|concentr)|mostly prior|^prior( mean)?(,|$)")
_FOR_DATA = _favors(_DATA, _PRIOR) | quotes(_NEAR, lambda successes, trials: [successes / trials])
_NO_WEIGHING = lacks(
    r"weigh|worth|pseudo|imagin|fake|pretend|effective|equivalent|inform|we[ae]k|str[oe]ng|vague",
    r"diffuse|wide|broad|flat|light|heav|mild|gentle|loose|too |(more|less)\b(?! (clos|near))|few",
    r"bigg|larg|small|little|tiny|only|times|\dx|triple|outnumber|exceed|domina|beat|win|overp",
    r"overw|swamp|drown|influen|\bsure|confiden|certain|precis|sharp|\bvs\b|versus|against|compar",
    r"[<>]|\d:\d|quarter|\b4\b|\bn\b|count|enough|most(?! (stud|peo))|pull\w* harder",
    rf"major|mainly|share|(prior|both).*{_DATA}|{_DATA}.*prior",
)

POSTERIOR_MEAN = nudges(
    data_always_win=(
        "Would a sample of this size outweigh *any* prior, however strong?",
        r"mean (can|will) NOT be (closer|nearer)|it always does",
        rf"({_DATA}|posteriors?|mean|bayes\w*) … always (?!.*between)|every time|by defini",
        r"more (accurate|important|reliable)\b|any prior|NOT matter (what|how|which)|regardless",
        r"(is|are) (just|only) (guess|opinion|made up)|subjective|objective|whatever prior",
    ),
    prior_discarded=(
        "If the prior played no part, the posterior mean would equal the raw rate. Does it?",
        r"only (depends on|uses|looks at) (new )?(data|sample)|prior only matters (before|if)",
        r"prior (\w+ )?(contributes|adds|means) NOT($|,| at| so| to)|(zero|NOT) effect",
        r"prior … (ignored|irrelevant|discarded|thrown|replaced|erased|gone|forgot|zero|disappear)",
        r"\b(ignor|discard|forget|throw|replac|eras|overwrit|wip|drop|cancel)\w* (\w+ )?prior",
        r"(mean|\bit) (is (just|exactly|same as|equal to)|equals|becomes) (raw|sample|obs|5/12)",
        claims(r"SUBJECT prior … NOT (\w+ )?(matter|count|[ea]ffect|influence|role|part)")
        & ~mentions(r"much|enough|less|\blot\b|compared|than"),
    ),
    unweighted_average=(
        "Do the prior and the sample really have equal weight?",
        r"half.?way|mid.?(point|way)|\bequally|(equal|same) (weigh|say|dist|infl|pull)|count same",
        r"each gets? 0\.5|dead cent|splits? difference",
        claims(r"average|\) ?/ ?2\b|in middle of") & ~mentions(r"weight|\b4\b|more|bigger"),
    ),
    weights_reversed=(
        "Compare what the prior is worth with the sample size. Do your words agree with that?",
        ~_SAMPLE_IS_LARGER & _FOR_DATA & ~_FOR_PRIOR,
        _SAMPLE_IS_LARGER & claims(rf"SUBJECT prior (is|has|had) (stronger|more \w+) than {_DATA}"),
        _SAMPLE_IS_LARGER
        & _FOR_PRIOR
        & ~_FOR_DATA
        & ~claims(r"(is|too|only) (weak|wor)|more data"),
    ),
    prior_worth_misjudged=(
        "How many observations is this prior worth? Look at both of its shapes.",
        quotes(_WORTH, lambda prior: [prior.weight], other=True),
    ),
    wrong_posterior_quoted=(
        "Do all the numbers that you quote come from this prior and these data?",
        quotes(r"(?!50/50)(?=0\.|\d+(%|/\d))", _figures, other=True),
        quotes(r"beta ?\((?!(?P<same>\d+), ?(?P=same)\))\d+, ?", _figures, other=True),
    ),
    weights_not_compared=(
        "What decides how far the mean moves? Try giving a size to the prior and to the data.",
        claims(
            r"random|bias|central limit|\bclt\b|significan|prior (is|was) wrong|skew|conjug|recent",
            r"law of large|symmetric|(smaller|lower) number|whichever is|(less than|below) 0\.5",
            r"coinciden|by (chance|luck)|newer|(came|comes) (last|later|after|first)|\b30\b",
        )
        & ~mentions(r"weigh|worth|\b4\b|weak"),
        _NO_WEIGHING,
    ),
)

_DROP = r"\b(drop|omit|remov|ignor|hid|los[et]|skip|(leav|left|throw|tak)\w* (out|away|off))\w*"
_THETA = r"(theta|param|rate\b|unknown|\bp\b)"
_KEEPS_SHAPE = rf"{_THETA}|scal|shape|same|cancel|depend|ratio|(is|just) const|recover|later"


def _drops(piece: str) -> Rule:
    named = rf"{piece}(?!\w| pred| times| x|.{{0,3}}[×·]| prob\w* of d| and (lik|prior))"
    gone = r"( is| gets| was)? (dropped|omit|remov|ignor|left o|hidden|go[en]|cancel|missing)"
    return claims(rf"{_DROP} {named}|(^|, |so ){named}{gone}|(^|it is ){named}(,|$| because)")


PROPORTIONAL = nudges(
    drops_prior=(
        "Read the short form again. Is the prior really missing from it?",
        _drops(r"(prior|(initial )?belief|[fp]\(theta\))"),
    ),
    drops_likelihood=(
        "Read the short form again. Which pieces are still in it?",
        _drops(
            r"(likelihood|posterior|numerator|sample size|theta|parameter|[lfp]\(\w+ ?\| ?\w+\))"
        ),
    ),
    constant_is_one=(
        "Before any rescaling, does the likelihood times the prior have area 1?",
        r"(?<!area )(?<!total )(=|\bis|equals|equal to) ?(always |just )?1(?=$|,| so| and| for)",
        r"(?<!area )(\bis|equals|equal to|value) (always )?(one|100%)(?=$|,| so| and)",
        r"NOT (need|have) to (re)?normali|divid\w* by (1|one)$|already (\w+ )?(integ|sum|add|norm)",
    ),
    constant_in_the_data=(
        "It stays the same as *what* changes? Think of the posterior's horizontal axis.",
        r"same (\w+ )?(for (all|any|every)|whatever|no matter) … (data|sample|survey)",
        claims(r"(NOT (depend|chang|vary|involv)\w*|independent) … (data|sample|y\b|prior)")
        & ~mentions(_THETA, r"shape|hypoth|candidate|scal"),
        claims(r"(depends (only )?on|function of) theta") & ~mentions(r"keep|\bno.*theta|that dep"),
    ),
    constant_is_negligible=(
        "Is it the *size* of the missing piece that makes it safe to leave out?",
        claims(r"negligible|tiny|\bsmall|(to|near|almost) zero|approx|close enough|error|unimport")
        & ~claims(rf"(NOT|same|constant|independent|free|every|all) … {_THETA}"),
    ),
    shape_thought_to_change=(
        "If you divide a whole curve by one number, what changes, and what stays the same?",
        r"\b(shift|chang|mov|bias|alter)(es|s)? (posteriors? )?(mean|peak|mode|shape)\b|peak moves",
        r"(\bit|which|evidence|\(y\)) (is different for|(changes|varies) (bit )?with theta)",
        claims(r"additive|subtract|added (on|to)") & ~mentions(r"\blog"),
    ),
    no_reason_it_is_safe=(
        "What is it about the missing piece that leaves the posterior's shape alone?",
        r"(only|safe|fine|ok) (\w+ )?(if|when|for|with|because) … (uniform|flat|conjug|large|big)",
        mentions(r"hard|difficult|impossible|nobody|easier|saves") & ~mentions(_KEEPS_SHAPE),
        r"cancels? (out )?(with )?(pr|lik)|double.count|outliers|NOT (is|gets) (left|dropped|miss)",
        lacks(
            rf"{_THETA}|scal|shape|same|cancel|depend|normali[sz](e|ing|ation)\b(?! (const|fact))",
            r"ratio|relative|resiz|peak|axis|values|divid|kernel|back|later|recover|every|all\b",
            r"(is|just|only|as|being) (\w+ )?(const|number|fixed|multipl|factor)|(\b1|one)\b",
        ),
    ),
)
