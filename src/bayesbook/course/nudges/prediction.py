"""Nudges for words about predictive distributions and predictive checks."""

from bayesbook.course.mistakes.own_words import nudges
from bayesbook.marking.prose import claims, lacks, mentions

_POSTERIOR = r"SUBJECT posterior(?!.pred)( for theta| distribution| one)?"
_IS = r" ((is|has|have|will|be|ends|up|being|would|should|must|still|always|bit|much) )*"
_WIDE = r"(wide|broad|fatter|more (wide|spread|uncertain|vari)|(larger|bigger|greater)\b)"
_NARROW = r"(narrow|tight|thinn|less (spread|wide|var|unc)|smaller|more (prec|narr)|NOT wider)"

WIDER = nudges(
    posterior_called_wider=(
        "Even if you knew the proportion exactly, could you say what the next group will do?",
        rf"{_POSTERIOR}{_IS}{_WIDE}|SUBJECT predict\w+( one| distribution)?{_IS}{_NARROW}",
        rf"(^(it is |i think )?|wider( one)? is |so ){_POSTERIOR}(,|$| because| as| is$)",
        r"(mak|giv)\w+ it (tight|narrow|smaller)|(interval|sd)s? (is|are) shorter|cancel\w* out",
    ),
    same_width=(
        "Are the two distributions uncertain about exactly the same things?",
        r"(same|equal|identical) (width|spread|var|sd|distr)|equally|could be wider|^(it )?depends",
        r"(are|both|be) (about )?(same|equal)|^(same|equal)(,|$| because)",
        mentions(r"(^|, )neither([,.]|$| is wider| one| because)"),
    ),
    parameter_for_data=(
        "Which of the two is about the parameter, and which is about new observations?",
        rf"{_POSTERIOR} (is about|describes|has|includes|predicts) (future|new|next|both|noise)",
        rf"{_POSTERIOR} (is (just |only )?(single|one|fixed) (number|value)|has NOT uncertain)",
    ),
    one_source_only=(
        "How many separate things are you unsure of when you predict?",
        r"(noise|variation|randomness) (plays|has) NOT (part|role|to do)|purely|uncertainty alone",
        r"there is NOT (randomness|noise|sampling)|predictive does NOT (add|include|have)",
        claims(
            r"(only|just) (has )?(sampling|binomial|randomness)|plug|fix\w* theta|theta is known"
        )
        & ~mentions(r"both|plus|on top|together"),
    ),
    no_sampling_noise=(
        "Suppose that you knew the proportion exactly. What would still make the next group vary?",
        r"monte carlo|simulation error|random number|discrete|NOT use data|will chang",
        claims(r"prior|twice|(only|just|simply) because|outlier|95%|model .*wrong|\b0 (to|and) 10")
        & ~mentions(r"noise|random|sampling|chance|luck|dice|variab"),
        lacks(
            r"nois|random|chance|luck|fluke|sampling|varia|var[yi(]|differ|binomial|\b2\b|add|both",
            r"twice|extra|plus|\+|on top|also|as ?well|too\b|coin|dice|aleator|mix|layer|fluctuat",
            r"scatter|even (if|with|know)|still|individual|who\b|which|bounce|turn out|\by\b",
            r"only|just|unusual|either|exactly|far|accident",
            r"(theta|rate|estim|param|uncert).*( and | then |,).*(new|class|stud|peo|data|uncert)",
        ),
    ),
)

_DATA = r"(outlier|data|observ|sample|survey|point|respon|student|answer|result|value|count|8\b)"
_REMOVE = r"(remov|delet|drop|discard|throw|toss|replac|chang|adjust|exclud|ignor|tweak|take out)"
_BAD = r"(wrong|bad|fault|flaw|bias|unrel|adjust|remov|dropp|error|mistake|fluke|too small)"
_MODEL = r"(model|prior|likelihood|assumption)"

CHECK = nudges(
    prior_predictive=(
        "Which distribution stands for the model *after* it has seen the data?",
        claims(r"(from|using|use|with|sample) (prior\b(?! (and|or) lik)|beta ?\(2, ?2)|prior pred")
        & ~claims(r"(from|using|use|with) (posterior|fitted)"),
    ),
    plug_in_prediction=(
        "If every replicate uses one value of the parameter, where has your uncertainty gone?",
        r"\b(fix|plug|set)\w* (in )?(theta|p\b|rate|prop|0\.)|(at|use|using) (posterior mean|0\.3)",
    ),
    blames_the_data=(
        "The data really happened, and the model was your choice. Which one does a check test?",
        rf"\b{_REMOVE}\w* ((?!{_MODEL}|and|or|it|so)\w+ ){{0,2}}{_DATA}",
        rf"SUBJECT (?<!for )(?<!about ){_DATA}\w* (is|are|was|were|must|should|has) (\w+ )?{_BAD}",
        claims(
            r"\blied\b|data instead|get new data|(redo|collect|resurvey).*until|(rid of|remove) it"
        )
        & ~claims(rf"(revis|chang|fix|new|rethink|another|better)\w* {_MODEL}"),
    ),
    mismatch_is_fine=(
        "If the model almost never produces data like yours, what does that say about it?",
        r"keep (using )?model|model stands|NOT big deal|bayes\w* (theorem|rule) is",
        r"(more|increase( number of)?|enough) (simulations|draws|replicates|iterations)",
        r"(another|new|different|change) seed|(un)?til (it|they) (match|agree|fit)|seeds? (un)?til",
        rf"NOT (reason|need|changes?) (to|for) (revis|chang|touch|worry|{_MODEL})|NOT needs chang",
        r"(does|would) NOT matter|means NOT($|,)|unlucky|null hyp|coded|overfit|significant\b",
        r"(mismatch|differen\w+|gap) is (expected|normal|fine|good|ok)|(only|just) (random|chance)",
        r"if … (alike|similar|match\w*|agree|middle)\b[^,]{0,20},? (then )?(reject|model is bad)",
        r"(different|mismatch|far)\w* … model is (good|fine|right)|always right|want .*(far|tail)",
    ),
    check_as_proof=(
        "Could a different model pass the same check?",
        rf"\bprov(e|ing)|guarantee|100%|{_MODEL} is (definitely|certainly|perfect|right for sure)",
    ),
    replicates_misread=(
        "Think of all the replicates. How many, how large, and how alike should they be?",
        r"(every|all) … (must|should|has to) (\w+ )?(equal|match|same|give|exact)|\bof 10\b",
        r"single (survey|rep|count)|(NOT )?exactly (8|same|equal|match)|(with|to) each other",
        r"(simulate|generate|make) (just |only )?(one|once)\b(?!.*(each|repeat|many|again|per))",
    ),
    compares_parameter=(
        "What new *data* does your check make, and what real data does it compare them with?",
        claims(r"thetas and see") & ~mentions(r"count|data|survey|sample|\by|24|pred|binom"),
        r"closed.form|trace ?plot|r.?hat|converg|bootstrap|resampl|credible interval|flat prior",
        r"(compar|plot)\w* (\w+ )?(thetas?|prior|posterior(?! pred))( \w+)? (to|with|against|and)",
        r"(against|close to) prior|priors and see|true theta|posterior curve",
        lacks(
            r"simul|replic|rep\b|fake|synthetic|pretend|generat|produc|predict|rerun|redo|binom",
            r"count|new|imagin|made.up|mock|out of|surveys|data|bikers|outcome|\by\b|\b24\b",
        ),
    ),
)
