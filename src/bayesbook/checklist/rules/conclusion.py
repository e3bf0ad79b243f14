"""Box 6: a conclusion that names its model and its limits."""

import re
from functools import lru_cache

from bayesbook.checklist.boxes import CONCLUSION
from bayesbook.checklist.findings import Finding, written
from bayesbook.checklist.report import Passage, Report
from bayesbook.checklist.rules.fit import samplers
from bayesbook.checklist.rules.flow import calls_to
from bayesbook.checklist.rules.reproducible import SESSION_INFO
from bayesbook.checklist.rules.search import gap, having, near, under, without, words
from bayesbook.checklist.rules.vocabulary import FAMILY

HEADING = words(
    r"conclu|discussion|take.?aways?|take.home|bottom line|wrap.?(?:ping )?up|closing|verdict",
    r"final (?:thoughts|remarks|words|answer|comments)|what (?:we|i) (?:found|learn)|recommend",
    r"what (?:this|it) (?:all )?means|(?:key|main) findings|executive summary|in (?:short|plain)",
)
# These may as well head a table of the data, so they count only after the last of the analysis.
LATE_HEADING = re.compile(
    r"^[\W\d]{0,9}(?:summary(?: of (?:the )?(?:results|findings)| and .{1,30})?|findings"
    r"|interpretation|answer|decision|implications)\W{0,3}$"
)
LIMITS_HEADING = words(r"limitation|caveat|future|improvement|weakness|shortcoming")
OPENING = re.compile(
    r"^(?:in (?:conclusion|summary|short|sum)|to (?:conclude|sum up|summari[sz]e)|overall,"
    r"|all in all|taken together|(?:under|assuming) (?:the|this|our|my|a) \S{1,30} model)"
    r"|\b(?:we|i) (?:can |therefore )?conclude\b"
)
STILL_ANALYSIS = words(r"model|compar|check|diagnos|sensitiv|method|prior|exercise|question|note")
HOUSEKEEPING = words(r"session|reproducib|referenc|bibliograph|appendi|acknowledg|software")
SAMPLER = words(r"convergence|mixing")

MODEL_NAMED = words(
    rf"(?:{FAMILY}|hierarchical|multi.?level|mixed|pool\w{{2,3}}|separate|conjugate|mixture"
    r"|random.\w{5,10}|varying.\w{5,10}|autoregressive|survival|spatial|time.series|interaction"
    r"|bradley.terry|state.space|regression|spline|quadratic|additive|hurdle|inflated|ar.?\d)"
    rf"\b\S{{0,12}}{gap(2)}(?:model|likelihood|regression|glm)",
    r"beta.{1,3}binomial|gamma.{1,3}poisson|normal.{1,3}normal",
    r"gaussian process|bayesian regression|model averaging|bma\b|glmm?\b|(?:linear|logistic) regr",
    r"(?:beta|gamma|normal) ?\([^()]{1,20}\) prior|model (?:m?\d|[a-d]|two|ii)\b|partial.pooling",
)
# Any word before "model" can be the author's name for it, except those that fit every model.
OWN_NAME = re.compile(
    r"\b(?!(?:the|our|this|that|these|their|its|each|any|one|and|for|which|both|bayes\w*+|stan|jags"
    r"|brms|pymc|mcmc|statistical|fitted|same|best|better|good|current|above|resulting|own|new"
    r"|proposed|chosen|selected|other|another|different|complex|predictive)\b)"
    r"(\w{3,20}) (?:bayesian )?model\b",
    re.IGNORECASE,
)
# Where our template asks for the model, any name for it will do.
NAME_OF_A_MODEL = words(FAMILY, r"regression|(?:straight|a|the|my) line|(?:flat|uniform) prior")
CAVEAT = words(
    r"limit(?:ation|ed|s\b)|caveat|caution|assum|generali[sz]|causa|confound|bias|observational",
    r"(?:however|though|but)\b.{0,150}(?:not\b|n't|\b(?:only|small|few|lack|may|might|could|one))",
    r"although|(?:may|might|need|should) ?(?:not|n't)|(?:we|i|model|data) (?:\w{2,5}) ?(?:not|n't)",
    r"small (?:sample|data|number)|(?:is|was|were|are) (?:\w{3,6} )?small\b|ignor|unless|tentative",
    r"(?:we|i|data|sample) (?:\w{1,9} ){0,2}only\b|only (?:\d|one|two|a |the )|depends? on",
    r"future|further (?:work|research|stud|data|invest)|more data|improve|represent(?:ative|ed)",
    r"worth (?:explor|investigat|trying)|(?:larger|bigger) (?:sample|data)|could (?:be )?exten",
    r"(?:this is|just|from) (?:one|a single)|(?:may|might) (?!help|use|be use|benefit|inform|want)",
    r"in mind|shortcoming|drawback|weakness|flaw|violat|exaggerat|(?:under|over)stat|imperfect",
    r"self.report|can(?:not|'t)",
    r"not (?:necessarily|account|includ|consider|captur|reliable)|no account|uncertain",
)
OF_THE_DATA = words(r"sample|data|representative|other|every|true|holds?\b|appl[yi]|more|did")
A_PLAN = words(r"will|going to|plan|write|add|time")
FEWEST_WORDS = 12


def judge(report: Report) -> Finding:
    sentences, named = closing_sentences(report), naming_the_model(report)
    if not sentences:
        advice = "End with the answer in plain words, its model, and what might make it wrong."
        return Finding(CONCLUSION, (written("A conclusion", [], advice),))
    caveats = having(sentences, CAVEAT) + under(report.prose, LIMITS_HEADING)
    if report.has_slot(CONCLUSION):
        # We asked for three things, so what is neither the answer nor the model is the third.
        answer = next(iter(having(sentences, re.compile(r"\d(?![^()]{0,20}\) prior)"))), None)
        bare_start = not answer and bool(re.match(r"i used|(?:my|the) model is", sentences[0].text))
        rest = without(sentences, [*named, answer or sentences[0]])
        caveats += having(rest, unless=re.compile(r"interval|\d (?:to|and) "))[bare_start:]
        caveats += having(sentences, words(r"but\b|however|though|only\b|except|just\b|if\b"))
        caveats += having(report.in_slot(CONCLUSION, report.asides), OF_THE_DATA, unless=A_PLAN)
    else:
        caveats += having(near(report.asides, sentences, 0, 0), CAVEAT)
    last_word = without(sentences[1:][-1:], named) if named else []
    needs = (
        written("An answer", sentences[:1], ""),
        written("Its model, by name", named[:1], "Name the model that the conclusion rests on."),
        written("A caveat", caveats[:1], "Say what might make the conclusion wrong.", last_word),
    )
    return Finding(CONCLUSION, needs)


def naming_the_model(report: Report) -> list[Passage]:
    sentences = closing_sentences(report)
    loosely = having(sentences, NAME_OF_A_MODEL) if report.has_slot(CONCLUSION) else []
    return having(sentences, MODEL_NAMED) + loosely + _by_its_own_name(report, sentences)


def _by_its_own_name(report: Report, sentences: list[Passage]) -> list[Passage]:
    """Sentences that use a proper name, a name given earlier, or a fit's name in the code."""
    earlier = without([*report.prose, *report.code], sentences)
    texts = {text for passage in earlier for text in (passage.text, passage.section.title)}
    given = set(OWN_NAME.findall("\n".join(texts)))
    fits = {name.lower() for fit in calls_to(report, samplers(report)) for name in fit.targets}

    def names_one(sentence: Passage) -> bool:
        as_typed = " ".join(line.text for line in sentence.lines).partition(" ")[2]
        proper = any(name[0].isupper() for name in OWN_NAME.findall(as_typed))
        in_code = fits.intersection(re.findall(r"\b[a-z]++[\d_.][\w.]*(?<!\.)", sentence.text))
        return bool(proper or in_code or given.intersection(OWN_NAME.findall(sentence.text)))

    return [sentence for sentence in sentences if names_one(sentence)]


@lru_cache(maxsize=1)
def closing_sentences(report: Report) -> list[Passage]:
    """The conclusion under whatever heading, or none when it is too slight to be one."""
    if report.has_slot(CONCLUSION):
        return report.in_slot(CONCLUSION, report.prose)
    analysis = having(report.code, unless=SESSION_INFO)
    analysis = without(analysis, under(analysis, HOUSEKEEPING))
    ends = analysis[-1].block if analysis else -1
    prose = without(report.prose, under(report.prose, HOUSEKEEPING) + under(report.prose, SAMPLER))
    last = [s for s in prose if s.block > ends or s.section is analysis[-1].section]
    ending = [s for s in prose if not analysis or s.block > analysis[len(analysis) // 2].block][-8:]
    own_title = [s for s in last if s.section is last[-1].section and s.block > ends >= 0]
    own_title = [] if under(own_title, STILL_ANALYSIS) else own_title
    candidates = (
        _under_the_last_heading(prose, ends),
        under(last, LATE_HEADING),
        near(ending, having(ending, OPENING), 0, 2),
        own_title if having(own_title, MODEL_NAMED) and own_title[0].section.title else [],
    )
    long_enough = (c for c in candidates if sum(len(s.text.split()) for s in c) >= FEWEST_WORDS)
    return next(long_enough, [])


def _under_the_last_heading(prose: list[Passage], analysis_ends: int) -> list[Passage]:
    """A heading inside a section of the analysis concludes that section, unless nothing follows."""
    headed = under(prose, HEADING)
    closing = set(headed + under(prose, LIMITS_HEADING) + under(prose, LATE_HEADING))
    goes_on = max([analysis_ends, *(s.block for s in prose if s not in closing)])
    top = min((s.section.level for s in prose if s.section.title), default=0)
    kept: list[Passage] = []
    for sentence in headed:
        heading = [s for s in sentence.section.lineage if HEADING.search(s.title)][-1]
        inside = heading.level > top and heading.parent and heading.parent.title
        if not inside or sentence.block > goes_on:
            kept.append(sentence)
    return kept or [sentence for sentence in headed if sentence.block > analysis_ends]
