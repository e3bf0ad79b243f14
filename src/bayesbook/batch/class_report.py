"""index.html: the page that staff read."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from urllib.parse import quote

from markupsafe import Markup, escape

from bayesbook import course
from bayesbook.batch import insight
from bayesbook.batch.assignments import week_label
from bayesbook.batch.attention import referrals
from bayesbook.batch.comments import Comment, as_saved
from bayesbook.batch.insight import Standing
from bayesbook.batch.questions import wording
from bayesbook.batch.term import Term
from bayesbook.render.pages import render

_BADGES: dict[Standing | None, str] = {
    None: "",
    **{s: Markup('<span class="badge {0}">{0}</span>').format(s) for s in Standing},
}


class _Names:
    """Students as links to their pages, by their full names where those are known."""

    def __init__(self, term: Term, pages: Mapping[str, str]) -> None:
        uses = Counter(term.full_names.values())
        self.brief, self.whole = {}, {}
        for student in term.students:
            name = term.full_names.get(student, student)
            link = Markup("<bdi>{}</bdi>").format(name)
            if student in pages:
                link = Markup('<a href="{}">{}</a>').format(quote(pages[student]), link)
            user = Markup(' <bdi class="soft">{}</bdi>').format(student) if name != student else ""
            self.whole[student] = link + user
            self.brief[student] = link + user if uses[name] > 1 else link

    def listed(self, students: Iterable[str]) -> Markup:
        return Markup(", ".join(escape(self.brief[student]) for student in students))


def class_report(
    term: Term,
    pages: Mapping[str, str],
    comments: Sequence[Comment],
    without_row: Collection[str],
    was_run: bool,
) -> str:
    concerns = referrals(term, without_row)
    answers = [answer for week in term.latest_first for answer in week.answers]
    submissions = {id(entry.submission): entry for entry in term.entries}.values()
    return render(
        "feedback/class.html",
        term=term,
        names=_Names(term, pages),
        was_run=was_run,
        concerns=concerns,
        needing_attention=len({each.student for group in concerns.values() for each in group}),
        with_messages=[entry for entry in submissions if entry.submission.messages],
        unrecognised=insight.unrecognised(answers),
        unread=insight.unread(answers),
        comments=as_saved(comments),
        standings=[s for s in Standing if s is not Standing.NEEDS_RUN or term.needing_a_run],
        has_faults=any(entry.faults for entry in term.entries),
        badges=_BADGES,
        weeks={week.name: week for week in term.weeks},
        week_label=week_label,
        wording=wording,
        exercise=course.exercise,
        mistake_label=course.mistake_label,
    )
