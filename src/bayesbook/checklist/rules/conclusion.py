"""Box 6: a conclusion that names its model and its limits."""

import re
from functools import lru_cache

from bayesbook.checklist.boxes import CONCLUSION
from bayesbook.checklist.findings import Finding, found, missing, unsure
from bayesbook.checklist.report import Passage, Report, Statement
from bayesbook.checklist.rules.model import DATA_FAMILY
from bayesbook.checklist.rules.reproducible import SESSION_INFO
from bayesbook.checklist.rules.search import gap, having, near, under, without, words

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
    r"|all in all|taken together)|\b(?:we|i) (?:can |therefore )?conclude\b"
)
CONDITIONAL = re.compile(r"^(?:under|given|assuming|according to) (?:the|this|our|my|a)\b")
STILL_ANALYSIS = words(r"model|compar|check|diagnos|sensitiv|method|prior|exercise|question|note")
HOUSEKEEPING = words(r"session|reproducib|referenc|bibliograph|appendix|acknowledg|software")
SAMPLER = words(r"convergence|mixing")

MODEL_NAMED = words(
    rf"(?:{DATA_FAMILY}|hierarchical|multi.?level|mixed|pool\w{{2,3}}|separate|conjugate|mixture"
    r"|random.\w{5,10}|varying.\w{5,10}|autoregressive|survival|spatial|time.series|interaction"
    r"|bradley.terry|state.space|regression)"
    rf"\b\S{{0,12}}{gap(2)}(?:model|likelihood|regression|glm)",
    r"beta.{1,3}binomial|gamma.{1,3}poisson|normal.{1,3}normal",
    r"gaussian process|bayesian regression",
    r"(?:beta|gamma|normal) ?\([^()]{1,20}\) prior|model [1-9a-d]\b|partial.pooling",
)
CAVEAT = words(
    r"limit(?:ation|ed|s)\b|limitations|caveat|caution|however|although|though\b|but\b|assum",
    r"(?:may|might|does|do|did|need|would|should) ?(?:not|n't)|cannot|can't|not (?:necessarily|be)",
    r"small (?:sample|data|number)|only\b|generali[sz]|causa|confound|bias|observational|ignor",
    r"future|further (?:work|research|stud|data)|more data|improve|uncertain|tentative|unless",
    r"represent(?:ative|ed)|self.report",
    r"depends? on|(?:this is|just|from) (?:one|a single)|is small",
    r"(?:could|may|might) (?!help|use|be use|benefit|inform|want|consider|conclude|say|see)",
    r"in mind|shortcoming|drawback|weakness|flaw|violat|exaggerat|(?:under|over)stat|imperfect",
)
FEWEST_WORDS = 12
SAY_IT = "the answer in plain words, the model that it rests on, and what might make it wrong"


def judge(report: Report) -> Finding:
    sentences = closing_sentences(report)
    if not sentences:
        return missing(
            CONCLUSION,
            under(report.placeholders, HEADING),
            f"End with a few sentences that give {SAY_IT}. Many readers will read nothing else.",
        )
    named = having(sentences, MODEL_NAMED)
    caveats = having(sentences, CAVEAT) + under(report.prose, LIMITS_HEADING)
    evidence = sentences[:1] + named[:1] + caveats[:1]
    if named and caveats:
        return found(CONCLUSION, evidence)
    wanted = {
        "Name the model that it rests on, since another model could give another answer.": named,
        "Add a caveat, so that nobody takes it further than the data allow.": caveats,
    }
    advice = " ".join(["There is a conclusion.", *(ask for ask, has in wanted.items() if not has)])
    return unsure(CONCLUSION, evidence, advice)


@lru_cache(maxsize=1)
def closing_sentences(report: Report) -> list[Passage]:
    """The conclusion under whatever heading, or none when it is too slight to be one."""
    analysis = having(report.code, unless=SESSION_INFO)
    analysis = without(analysis, under(analysis, HOUSEKEEPING))
    halfway = analysis[len(analysis) // 2].block if analysis else -1
    prose = without(report.prose, under(report.prose, HOUSEKEEPING) + under(report.prose, SAMPLER))
    late = [sentence for sentence in prose if sentence.block > halfway]
    last = [s for s in late if not analysis or _not_before(s, analysis[-1])]
    ending = late[-8:]
    candidates = (
        under(late, HEADING),
        under(prose, HEADING),
        under(last, LATE_HEADING),
        near(ending, having(ending, OPENING), 0, 2),
        _last_section(late, analysis),
        near(ending, having(ending, CONDITIONAL, MODEL_NAMED), 0, 1),
    )
    return next((found for found in candidates if _word_count(found) >= FEWEST_WORDS), [])


def _last_section(late: list[Passage], analysis: list[Statement]) -> list[Passage]:
    """A closing section under a title of the author's own: all prose, and about a named model."""
    if not (late and analysis) or late[-1].section is analysis[-1].section:
        return []
    last = [sentence for sentence in late if sentence.section is late[-1].section]
    closes = last[0].block > analysis[-1].block and not under(last, STILL_ANALYSIS)
    return last if closes and having(last, MODEL_NAMED) else []


def _not_before(sentence: Passage, statement: Statement) -> bool:
    return sentence.block > statement.block or sentence.section is statement.section


def _word_count(sentences: list[Passage]) -> int:
    return sum(len(sentence.text.split()) for sentence in sentences)
