"""Tells what an author states from what is only promised, doubted, asked or left blank."""

import re
from enum import Enum, auto


class Mood(Enum):
    STATEMENT = auto()
    ASIDE = auto()
    PLACEHOLDER = auto()
    INSTRUCTION = auto()


def _any_of(*alternatives: str) -> re.Pattern[str]:
    return re.compile("|".join(alternatives))


_BULLET = r"^[\W\d_]{0,8}(?:[a-h]\) )?"
TO_DO = re.compile(r"\b(?:todo|to-do|tbd|tba|fixme|lorem ipsum|note to self)\b|^\W{0,4}to do:")
# A note to oneself is an order or a stub. The same words inside a sentence are ordinary prose.
_NOT_AN_ORDER = r"(?<!\bto )(?<!\bwe )(?<!\bi )(?<!\bcan )(?<!\bcould )"
_STUB_ENDS = r"(?= ?(?:[^\w ]|$)| (?:in|later|soon|here|once|after|when)\b)"
BLANK = _any_of(
    r"\bx{3,}\b|\bx\.x+\b|\?\?\?|_{3}(?<![_a-z]___)|\bplaceholder\b",
    r"(?:^[\s\-]{0,4}|: ?)(?:\.\.\.|…)$",
    r"^\W{0,4}(?:n/a|later|pending|wip|in progress|to (?:come|follow|do)|(?:blah ?){1,9})\W{0,4}$",
    r"(?<!\w)\[(?:model|estimate|number|value|caveat|result|interval|finding)[a-z ]{0,30}\](?!\()",
    rf"\b(?:your|{_NOT_AN_ORDER}(?:insert|add|write|put|type)) (?:[\w'-]{{1,20}} ){{1,4}}here\b",
    r"\b(?:goes|will go) (?:here|in this section)\b",
    r"[\[<(](?:insert|add|write|fill|your|state|describe|name)\b|\bfill (?:this |me )?in later\b",
    rf"\b(?:to|will) be (?:written|added|completed|filled|done|decided){_STUB_ENDS}",
    r"^\W{0,4}(?:ask (?:the |my |a )?(?:ta|prof|instr|teach|about)|(?:fix|finish|redo) )",
    r"^\W{0,4}(?:(?:this|the) (?:\w{1,9} )?is (?:still )?)?(?:not |un)(?:finished|done|ready)",
    r"\bcoming soon\b|\bstill to (?:do|come|write|be)\b",
)

# The author is the subject, or is left out as in a note: "Need to check this."
_I = r"(?:\b(?:i|we)(?:'m|'re| am| are)? ?|^\W{0,4})(?:(?:also|then|now|next|really|just) )?"
_INTENDS = (
    r"(?:still )?(?:will|'ll|shall|must|gonna|(?:going|needs?|have|plan|intend|hope|want) to"
    r"|(?:planning|hoping|'d like|would like) to|should|ought to)\b"
)
_SOON = (
    r"\b(?:tomorrow|tonight|later\W{0,3}$|soon\b|next (?:week|draft|version)|this (?:weekend|even)"
    r"|on (?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:when|once|if) (?:i|we) (?:have|get)"
    r"|before (?:i |we )?(?:hand|submit|the deadline)|office hours)"
)
_WORK = (
    r"(?:d(?:o|one)|look|check|r[au]n|writ|work|compar|tr[yi]|finish|figur|decid|th(?:ink|ought)"
    r"|interpret|read|start|add|had (?:time|a chance)|got(?:ten)? (?:to|a?round))"
)
PROMISE = _any_of(
    rf"{_I}{_INTENDS}[^,;]{{0,70}}?{_SOON}",
    rf"{_I}{_INTENDS} (?:write(?! the \w{{1,12}} as)|finish|fill|come back|get back|figure out)\b",
    rf"{_I}(?:still (?:need|have|want|got)|have (?:yet|still)|forgot) to\b|\bstill working on\b",
    rf"(?:\bnot|n't) (?:been )?{_WORK}.{{0,80}}?\byet\b|(?:\bnot|n't) yet (?:been )?{_WORK}",
    r"\bnot (?:sure )?yet\W{0,3}$|\b(?:remains to be|still needs? (?:to be|work|\w{3,12}ing))\b",
    rf"\b(?:to follow|to come|comes?|coming|more on this) {_SOON}",
)
# "We will use a Poisson model" states a choice, and "I should note that" leads into a remark.
_STATES = r" (?:\w{1,12}ly |also |now |then |not )?(?:us|assum|model|cho|tak|treat|go |set|p[ul]|gi"
_STATES += r"|st[ai]|keep|pick|assign|specif|fit|expect|note|say|admit|be |see that|conclude|allow)"
PLAN = _any_of(
    rf"{_I}{_INTENDS}(?!{_STATES})",
    r"\bwill be (?:\w{3,12}ed|shown|given) (?:below|later|here|in)\b",
    rf"{_I}(?:have|did)(?: not|n't) {_WORK}\w{{0,4}}(?: at| out| about)? (?:th|it|if|wh)",
    r"^\W{0,4}(?:let's|let us|the (?:next step|plan) is)\b",
)
DOUBT = _any_of(
    rf"{_I}(?:still )?(?:not (?:\w{{2,9}} )?(?:sure|certain)|unsure|confused|lost|stuck|wonder)",
    rf"{_I}(?:(?:do not|don'?t) (?:really )?(?:know|understand|get)|(?:have )?no (?:idea|clue))",
    rf"{_I}(?:cannot|can'?t) (?:tell|say|work out)(?! (?:them|.{{1,40}} (?:apart|from)))",
    r"^\W{0,4}(?:maybe|perhaps|hopefully|i hope|idk|dunno|who knows|hard to (?:say|tell))\b",
    r"\b(?:unclear|not clear) to (?:me|us)\b",
)
# Ignorance is a reason when something follows from it: "I had no idea, so my prior is flat."
DRAWS_A_CONSEQUENCE = re.compile(
    r"\b(?:so (?:i|we|my|our|a)|and so|therefore|(?:because|since|as) (?:i|we))\b"
)
INSTRUCTION = _any_of(
    _BULLET + r"(?:briefly |please |in this section,? (?:you should )?)?"
    r"(?:describe|explain|discuss|summari[sz]e|justify|interpret|comment on|write|provide"
    r"|(?:state|give|report|name|say|include|perform|conduct|compare|try|mention|list)"
    r" (?:a|an|the|your|what|whether|why|how|which|at least|any|one|another)"
    r"|be sure|make sure|remember to|replace this|you should|you must)\b",
    r"^\W{0,4}(?:your \w{1,20}|this (?:section|paragraph)) (?:should|must)\b|\?\W{0,3}$",
    r"^\W{0,4}(?:do|does|is|are|would|should|could|can) (?:i|we|they|it|this|these|the|my|our)\b",
)


def mood_of(sentence: str) -> Mood:
    if BLANK.search(sentence) or PROMISE.search(sentence):
        return Mood.PLACEHOLDER
    if INSTRUCTION.search(sentence):
        return Mood.INSTRUCTION
    doubts = DOUBT.search(sentence) and not DRAWS_A_CONSEQUENCE.search(sentence)
    return Mood.ASIDE if doubts or PLAN.search(sentence) else Mood.STATEMENT
