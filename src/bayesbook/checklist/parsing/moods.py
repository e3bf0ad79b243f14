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
    r"(?<!\w)\[(?:model|estim|number|value|caveat|result|interv|find|answer)[a-z ]{0,30}\](?!\()",
    rf"\b(?:your|{_NOT_AN_ORDER}(?:insert|add|write|put|type)) (?:[\w'-]{{1,20}} ){{1,4}}here\b",
    r"\b(?:goes|will go) (?:here|in this section)\b",
    r"[\[<(](?:insert|add|write|fill|your|state|describe|name)\b|\bfill (?:this |me )?in later\b",
    rf"\b(?:to|will) be (?:written|added|completed|filled|done|decided){_STUB_ENDS}",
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
# "We will use a Poisson model" states a choice, and "I have to admit" leads into a remark.
_STATES = r" (?:\w{1,12}ly |also |now |then |not )?(?:use (?!this)|assum|model|cho|take|treat|go "
_STATES += (
    r"|set|p[ul]|give|st[ai]|keep|pick|assign|specif|fit|expect|note|admit|be |conclud|allow)"
)
_DOUBT = (
    r"(?:not (?:\w{2,9} )?(?:sure|certain)|unsure|confused|stuck|wonder|(?:have )?no (?:idea|clue)"
    r"|(?:do not|don'?t) (?:really )?(?:know|understand|get)"
    r"|(?:cannot|can'?t) (?:tell|say|figure)(?! (?:them|.{1,40} (?:apart|from))))"
)
PLAN_OR_DOUBT = _any_of(rf"{_I}{_INTENDS}(?!{_STATES})", _I + _DOUBT, r"^\W{0,4}let(?:'s| us)\b")
# An answer to a template's question is about the data. Talk of the work itself is no answer,
# and shows in single words, however the sentence is put.
TALK_OF_THE_WORK = _any_of(
    r"\b(?:will (?:follow|come|be \w+ed)|gonna|gotta|was going to|to (?:discuss|explain|write))\b",
    r"\b(?:(?:i|we|this|it) needs?|yet to|tomorrow|tonight|for now|pending)\b",
    r"\b(?:unfinished|in progress|next step|planning on|mean to|'d better|i doubt i|to come\W*+$)",
    r"\b(?:this (?:section|part)|(?:final|next) (?:draft|version)|come back|working on)\b",
    r"\b(?:(?:finish|skip|fill|redo|fix)\w{0,3} (?:this|it|in)|(?:had|have|out of|enough) time)\b",
    r"^\W*+(?:needs?|help|ask|skip\w*|to be|maybe|perhaps|possibly|hopefully|i hope|add)\b",
    r"\b(?:yet|later|soon)\W*+$|\bstill (?:think|work|decid|try|look|writ|figur|wait)",
    r"(?:\b(?:might|may|could|should|(?:i|we) would)(?: not|n't)?|\b(?:ha(?:ve|s)|did)(?: not|n't)"
    r"|^not|\bnever)"
    rf"(?: \w{{2,8}}ly)? (?!add)(?:{_WORK}|got)|\bnot (?:done|ready|started|finished)",
    rf"\b{_DOUBT}|\b(?:unclear|unknown to|or might not|hard to (?:say|tell|know))\b",
    r"^\W*+(?:n/a|idk|dunno|who knows|hm+|wip|to (?:come|follow|do)|(?:blah ?)+|asd\w*|text)\W*+$",
)
CLAUSE_BREAK = re.compile(r"; |: |(?:,| and) (?:but|so|hence|therefore) (?!that)| so (?=i|we|my)")
REASON = re.compile(r"\b(?:because|since)\b.*+")
A_RESULT = re.compile(r"\d\.\d|\d ?%")
INSTRUCTION = _any_of(
    _BULLET + r"(?:briefly |please |in this section,? (?:you should )?)?"
    r"(?:describe|explain|discuss|summari[sz]e|justify|interpret|comment on|write|provide"
    r"|(?:state|give|report|name|say|include|perform|conduct|compare|try|mention|list)"
    r" (?:a|an|the|your|what|whether|why|how|which|at least|any|one|another)"
    r"|be sure|make sure|remember to|replace this|you should|you must)\b",
    r"^\W{0,4}(?:your \w{1,20}|this (?:section|paragraph)) (?:should|must)\b|\?\W{0,3}$",
    r"^\W{0,4}(?:do|does|is|are|would|should|could|can) (?:i|we|they|it|this|these|the|my|our)\b",
)


def mood_of(sentence: str, in_template: bool) -> Mood:
    if BLANK.search(sentence) or PROMISE.search(sentence):
        return Mood.PLACEHOLDER
    if INSTRUCTION.search(sentence.partition(": ")[2] or sentence if in_template else sentence):
        return Mood.ASIDE if in_template else Mood.INSTRUCTION
    # One plain clause makes a statement: "I had no idea, so my prior is flat."
    clauses = filter(None, CLAUSE_BREAK.split(REASON.sub("", sentence) or sentence))
    for clause in clauses:
        talk = in_template and TALK_OF_THE_WORK.search(clause) and not A_RESULT.search(clause)
        if not (talk or PLAN_OR_DOUBT.search(clause)):
            return Mood.STATEMENT
    return Mood.ASIDE
