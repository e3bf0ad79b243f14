import re

import pytest

from bayesbook.authoring.teaching import faults_in_mathematics
from bayesbook.marking.kinds.menu import Menu, Option
from bayesbook.marking.notation import as_mathml, as_text
from bayesbook.marking.scope import Scope
from bayesbook.marking.verdict import Feedback, Status, Verdict
from bayesbook.models import Beta
from bayesbook.render.cards import card_html, card_text, note
from bayesbook.render.pages import plain, prose, typeset

SCOPE = Scope({"n": 12, "yeses": 5, "prior": Beta(2, 3), "level": 0.9, "size": 10_000}, {})


@pytest.mark.parametrize(
    ("template", "filled"),
    [
        (r"$\frac{yeses}{n}$ of {n}", r"$\frac{5}{12}$ of 12"),
        (r"$\theta^{yeses} (1 - \theta)^{m - y}$", r"$\theta^{5} (1 - \theta)^{m - y}$"),
        (r"$\frac{{yeses} + 1}{a^{2}}$", r"$\frac{5 + 1}{a^{2}}$"),
        (r"$\text{prior} = {prior}$", r"$\text{prior} = \text{Beta}(2, 3)$"),
        (r"$y_{new} = {level:.0%}, {size:,}$", r"$y_{new} = 90\%, 10{,}000$"),
        (r"$\frac{{y}}{{n}} = \frac{{{yeses}}}{{{n}}}$", r"$\frac{y}{n} = \frac{5}{12}$"),
        ("It costs ${n}, or ${yeses} in `d${n}$`.", "It costs $12, or $5 in `d$12$`."),
    ],
)
def test_braces_in_mathematics_need_no_doubling(template, filled):
    assert SCOPE.fill(template) == filled


def test_a_misspelled_field_in_mathematics_is_caught():
    with pytest.raises(KeyError, match="yesses"):
        SCOPE.fill(r"$\frac{yesses}{n}$")


@pytest.mark.parametrize(
    ("latex", "line"),
    [
        (r"f(\theta \mid y) \propto L(\theta \mid y)\,f(\theta)", "f(θ | y) ∝ L(θ | y) f(θ)"),
        (r"\frac{\alpha + y}{\alpha + \beta + n}", "(α + y)/(α + β + n)"),
        (r"\frac{a}{bc} - \frac{1/\tau^2}{2\sigma}", "a/(bc) − (1/τ²)/(2σ)"),
        (r"y_i = \beta_0 + \beta_1 x_i", "yᵢ = β₀ + β₁ xᵢ"),
        (r"\theta^{12}(1-\theta)^{n-y}", "θ¹² (1 − θ)^(n − y)"),
        (r"\sqrt{a + b} = -2^{1.5}", "√(a + b) = −2^1.5"),
        (r"y \sim \text{Normal}(\mu, \sigma)", "y ∼ Normal(μ, σ)"),
    ],
)
def test_a_formula_reads_as_one_line(latex, line):
    assert as_text(latex) == line


def test_a_fraction_survives_the_stripping_of_its_markup():
    assert re.sub(r"<[^>]*>", "", as_mathml(r"\frac{a}{b+c}")) == "a/(b + c)"


def test_our_text_is_typeset_but_money_and_code_are_not():
    assert "<mfrac" in typeset(r"*Use* $\frac{a_1}{b_1}$.")
    assert 'display="block"' in prose("A list:\n\n- $$x^2$$")
    for text in ("From $5 to $10.", "`d$x + d$y`", r"\$a\$"):
        assert "<math" not in typeset(text)
    assert "<b>" not in typeset(r"$\text{<b>}$")
    assert plain(r"So $\beta_0$ is *small*.", maths=True) == "So β₀ is small."


def test_what_a_student_typed_is_never_mathematics():
    typed = "d$x+d$y"
    parts = {
        "a": Verdict(Status.NOTED, "Noted.", read=typed),
        "b": Verdict(Status.UNREADABLE, f"I could not read {typed}.", read=typed),
    }
    feedback = Feedback("sum", parts)
    assert card_html(feedback).count(typed) == card_text(feedback).count(typed) == 3
    assert typed in note("This line failed", typed).html


def test_an_option_with_mathematics_is_shown_and_found_as_it_reads():
    menu = Menu([Option("slope", r"The slope $\beta_1$"), Option("noise", r"The noise $\sigma$")])
    assert menu.show("slope") == "(a) The slope β₁"
    assert menu.find("the noise σ") == "noise"


@pytest.mark.parametrize("text", [r"$\thetta$", r"$x^$", "$\theta$", r"$\left( x$"])
def test_the_build_refuses_mathematics_that_cannot_be_typeset(text):
    assert list(faults_in_mathematics([text]))
