"""Cells as beginners type them."""

import numpy as np
import pytest

from bayesbook import course

STUB = "bikers_mean = ...  # a number"


def letters(part):
    problem = course.problem(part.partition("_")[0])
    declared = next(each for each in problem.exercise.parts if each.name == part)
    return problem.kinds[declared].typed(problem.truth[declared.key])


@pytest.mark.parametrize(
    "typed",
    [
        *("7/16", "43.75%", "7 out of 16", "about 0.4375", "0,4375", "1.75x.25", "0·4375"),
        *("7 / 16 = 0.4375", "7/16 == 0.4375", "1 − 9/16", "7\xa0/\xa016", "7 ÷ 16", "~0.4375"),
        *("“0.4375”", "... 0.4375", "0.4375...", "...7/16", "0.4375.", "0.4375 approx", "7/16;"),
        *("7 / 4^2", "7 /\n  16", "7\n  / 16", "\n0.4375", "print(0.4375)", "4.375×10⁻¹"),
        *("mean(Beta(7, 9))", "Beta(shape1=7, shape2=9).mean()", "sqrt(49) / 16"),
    ],
)
def test_a_number_is_read_as_it_was_meant(live, typed):
    live.run(f"bikers_mean = {typed}")
    assert live.verdict().status == "correct"
    assert live.run("bikers_mean * 16") == pytest.approx(7)


@pytest.mark.parametrize(
    "source",
    [
        *(f"bikers_mean{sign}7/16" for sign in (" <- ", "<-", " <<- ", ": ", " := ", " ≈ ", " ")),
        "top <- 7\nbikers_mean <- top / 16",
        "top <- 7; bikers_mean <- top / 16  # as in R",
        "> bikers_mean <- 7/16",
        " top = 7\n   bikers_mean = top / 16",
        "bikers_mean = 7/16\nprint(nothing)",
        "bikers_mean = 7/16\nprint(bikers_mean",
        "bikers_mean = 7/16\nbecause the data add up",
        "bikers_mean: float = 7/16",
        f"{STUB}\n0.4375",
        f"{STUB}\n43.75%",
        f"0.4375\n{STUB}",
        f"{STUB}\nprint(7 / 16)",
        f"{STUB}\ntop = 7\ntop / 16",
        f"{STUB} 0.4375",
        "bikers_mean = ...  # 0.4375",
        f"{STUB}\n# 7/16",
        f"bikers_mean = 7/16\n{STUB}",
        "0.4375",
        "7 out of 16  # a number",
        "print(7/16)",
    ],
)
def test_an_answer_on_or_beside_its_line_is_found(live, source):
    live.run(source, cell="bikers_mean")
    assert live.verdict().status == "correct"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("bikers_mean == 7/16", "without setting it"),
        ("# bikers_mean = 7/16", "without setting it"),
        ("print(bikers_mean = 7/16)", "without setting it"),
        (f"{STUB}\nanswer = 7/16", "straight after `bikers_mean =`"),
        (f"{STUB}\n7/16\n9/16", "straight after"),
        (f"{STUB}\nprint('it is', 7/16)", "straight after"),
        ("bikers_mean = 0.4375 or 0.5", "one"),
        ("bikers_mean = 0.5 and 0.4375", "one"),
        ("bikers_mean = 0.4375\nor 0.5", "one"),
        ("x, bikers_mean = 1, 0.4375 or 0.5", "two answers"),
        ("bikers_mean = 7/total", "has not met `total`"),
        ("n = 16\nbikers_mean = 0.4375n", "number"),
        ("bikers_mean = length(c(1, 2))", "len(x)"),
        ("x = 1\nbikers_mean = 7 / (x)(8)", "To multiply"),
        ("sum = 3\nbikers_mean = sum([7]) / 16", "del sum"),
        ("lambda = 3\nbikers_mean = 0.4375", "`lambda`"),
        ("post.mean <- 7/16\nbikers_mean = 0.4375", "post_mean"),
        ("bikers_mean = b", "quotes"),
        ("bikers_mean <- binom.test(5, 12, 0.5)$p.value", "stats.binomtest"),
        ("bikers_mean = binom.test(5, 12, 0.5)", "stats.binomtest"),
        ("bikers_mean = e^-1.2", "np.exp"),
        ("bikers_mean = Beta(7, 9).ppf(50%)", "as a decimal"),
        ("fit = regression(trips, plane ~ income)\nbikers_mean = 0.4375", "formula in quotes"),
        ("bikers_mean = .mean()", "before the dot"),
        ("bikers_mean = (7, 9).mean()", "give its family"),
        ("bikers_mean = Family(7, 9).mean()", "In place of `Family`"),
        ("bikers_mean = (7 / 16", "bracket"),
        ("bikers_mean = sum([3, 4] / 16)", "np.array"),
        ("x = [1, 2]\nbikers_mean = np.quantile(x, 0.05, 0.95)", "square brackets"),
        ("bikers_mean = biker_posterior.mean()", "Did you mean `bikers_posterior`"),
        ("bikers_mean = 7/16\nbikers_mean = nothing", "has not met `nothing`"),
    ],
)
@pytest.mark.parametrize("before", ["", "bikers_mean = 7/16"])
def test_what_is_not_plain_gets_its_cause_and_no_old_value_is_ticked(live, before, source, cause):
    live.run(before, cell="bikers_mean")
    live.run(source, cell="bikers_mean")
    assert live.verdict().status == "unreadable"
    assert cause in live.verdict().message
    live.run("bikers_mean = 7/16", cell="bikers_mean")
    assert live.verdict().status == "correct"


@pytest.mark.parametrize("extra", ["", "hint('bikers')", "# ask on Monday", "bikers_mean", "%pwd"])
def test_a_stub_with_no_try_beside_it_is_blank(live, extra):
    live.run(f"{STUB}\n{extra}", cell="bikers_mean")
    assert live.verdict().status == "blank"


def test_a_value_in_the_cell_under_a_stub_is_pointed_out(live):
    live.run(STUB, cell="bikers_mean")
    live.run("7 / 16", cell="new")
    assert (live.verdict().status, live.verdict().read) == ("unreadable", "7 / 16")


def test_a_stub_does_not_wipe_an_answer_from_another_cell_until_that_is_deleted(live):
    live.run("bikers_mean = 7/16", cell="new")
    live.run(STUB, cell="bikers_mean")
    assert live.verdict().status == "correct"
    live.run("1", cell="other", deleted=["new"])
    assert live.verdict().status == "blank"


@pytest.mark.parametrize("form", ["{}", "({})", "“{}”", "option {}", "c({})", "[{}]", "{})"])
def test_a_bare_letter_is_a_letter_even_beside_a_variable_of_that_name(live, form):
    live.run("a = b = c = d = e = 9")
    live.run(f"bikers_reason = {form.format(letters('bikers_reason'))}")
    assert live.verdict("bikers_reason").status == "correct"


def test_a_variable_that_holds_a_letter_is_used(live):
    live.run(f"a = {letters('bikers_reason')!r}\nbikers_reason = a")
    assert live.verdict("bikers_reason").status == "correct"


@pytest.mark.parametrize(
    "form", ['"a" and "{}"', '"{}" or "a"', "a and {}", '["{}" or "a"]', "{}/a"]
)
def test_two_letters_for_one_choice_are_never_ticked(live, form):
    live.run(f"bikers_reason = {form.format(letters('bikers_reason'))}")
    assert live.verdict("bikers_reason").status == "unreadable"


@pytest.mark.parametrize(
    "form",
    [
        "{}, {}, {}",
        "[{}, {}, {}]",
        '"{}" and "{}" and "{}"',
        "{} then {} then {}",
        "{} {} {}",
        'c("{}", "{}", "{}")',
        "{} -> {} -> {}",
        "{}{}{}",
        "{} > {} > {}",
    ],
)
def test_several_letters_are_all_read(live, form):
    live.run(f"simulate_steps = {form.format(*letters('simulate_steps'))}")
    assert live.verdict("simulate_steps").status == "correct"


@pytest.mark.parametrize(
    ("part", "typed"),
    [
        ("bikers_closer_to", "raw rate"),
        ("wider_which", "predictive"),
        *(("bikers_posterior", t) for t in ("beta(7, 9)", "Beta(a=7, b=9)", "Beta (7; 9)")),
        *(("bikers_posterior", t) for t in ("theta ~ Beta(7, 9)", "c(7, 9)", "Beta(7 9)")),
    ],
)
def test_other_kinds_need_no_quotes(live, part, typed):
    live.run("predictive = Beta(1, 1)")
    live.run(f"{part} = {typed}")
    assert live.verdict(part).status == "correct"


@pytest.mark.parametrize(
    "typed",
    [
        "0.217 to 0.509",
        "0.217 - 0.509",
        "0.217–0.509",
        "[0.217 0.509]",
        "(0,217, 0,509)",
        "0.217 and 0.509",
        "qbeta(c(0.05, 0.95), 10, 18)",
        "quantile(simulate_draws, c(.05, .95))",
    ],
)
def test_an_interval_needs_no_quotes(live, typed):
    live.run("set.seed(1)\nsimulate_draws <- rbeta(10000, shape1 = 10, shape2 = 18)")
    live.run(f"simulate_interval <- {typed}")
    assert live.verdict("simulate_interval").status == "correct"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (r'bikers_words = r""" \theta and \beta """', r"\theta and \beta"),
        (r'bikers_words = "\theta and \beta"', r"\theta and \beta"),
        (r'bikers_words = "\underline{it}"', r"\underline{it}"),
        ('bikers_words = r"""they said "90%""""', 'they said "90%"'),
        ('bikers_words = "my "friend" is wrong"', 'my "friend" is wrong'),
        ("bikers_words = 'it's wrong'", "it's wrong"),
        ('bikers_words = "one\ntwo"\nbikers_mean = 3', "one\ntwo"),
        ("bikers_words = “curly”", "curly"),
        ("bikers_words = data is bigger", "data is bigger"),
        ("bikers_words = it's mean(x)^2, isn't it?", "it's mean(x)^2, isn't it?"),
        ('bikers_words = """x <- 2^3 # sd(y)\nTRUE"""', "x <- 2^3 # sd(y)\nTRUE"),
        ('bikers_words = r""" ... """ the data win', "the data win"),
        ('bikers_words = r""" ... """\nThe data win.\nThey are 12.', "The data win.\nThey are 12."),
        ('bikers_words = r""" ... """\n# the data win', "the data win"),
        ('bikers_words = r""" ... """\nprint("the data win")', "the data win"),
        ("bikers_words = 'it ' + ''.join(n for n in 'wins')", "it wins"),
        ("The data win, I think", "The data win, I think"),
    ],
)
def test_own_words_never_break_their_cell(live, source, words):
    live.run(source, cell="bikers_words")
    verdict = live.verdict("bikers_words")
    assert (verdict.status, verdict.read) == ("noted", words)


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("3*10/((3+10)^2*14)", 30 / (169 * 14)),
        ("n = 3\n-2^n * 2", -16),
        ("n = 2\nsum(c(1, 2)^n)", 5),
        ("2^-1", 0.5),
        ("f'{2^3} {mean(c(1, 3))} {5:^3}'", "8 2.0  5 "),
        ("sum(c(9, 7, 4) / 20)", 1),
        ("pbeta(0.5, 1, 3, lower.tail = FALSE)", 0.125),
        ("Beta(1, 3).cdf(0.5, lower.tail=F)", 0.125),
        ("dpois(0, lambda = 1)", np.exp(-1)),
        ("len(seq(from = 0, to = 1, length.out = 11))", 11),
        ("mean = 3\nmean <- mean(c(mean, 5))\nmean", 4),
        ("def f(x):\n    y <- sd(x)\n    return y\nf(c(1, 3, 5))", 2),
    ],
)
def test_the_lectures_r_works_in_any_cell(live, source, value):
    assert live.run(source) == (value if isinstance(value, str) else pytest.approx(value))


@pytest.mark.parametrize(
    "source",
    [
        "x = 3\nx < -1",
        "x = 3\n(x <- 1)",
        "x = 3\ny = x <- 1\ny, x",
        "x = 3\n[\nx <- 1]",
        "{1, 2} ^ {2, 3}",
        "True ^ False",
        "(np.array([True, False]) ^ np.array([True, True])).tolist()",
        "a, b, c = {1, 2}, {2}, {3}\na & b ^ c",
        "'x <- 2^3' # mean(",
        "def mean(x): return 'mine'\nmean([1])",
        "from statistics import mean\ntype(mean([1, 3]))",
        "from statistics import *\ntype(mean([1, 3]))",
        "c = 5\nc + 1",
        "TRUE = 7\nTRUE",
        "T = 4\ndict(n=T)",
        "(lambda sd: sd(2))(str)",
        "x = [1,\n     2]\nif x:\n    y = 1\n\nelse:\n    y = 2\ny",
    ],
)
def test_python_keeps_its_meaning(live, source):
    *body, last = source.split("\n") if "[\n" not in source else source.split("\n", 1)
    plain = {"np": np}
    exec("\n".join(body), plain)
    assert live.run(source) == eval(last, plain)


def test_the_python_form_is_shown_once_and_works(live, capsys):
    live.run("ci <- qbeta(c(0.05, 0.95), 10, 18)")
    form = capsys.readouterr().out.partition("written: ")[2].strip()
    assert form.startswith("ci = Beta(10, 18).ppf(")
    assert live.run(f"before = ci\n{form}\nnp.allclose(before, ci)")
    live.run("other <- qbeta(c(0.1, 0.9), 3, 4)")
    assert "written" not in capsys.readouterr().out
