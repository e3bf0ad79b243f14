from bayesbook.course import candidates, lines, measurements, screens, stories


def test_every_shared_story_ends_its_last_sentence_or_table():
    # A long string that loses its parentheses is cut off after one line, with no error.
    shared = {
        name: text
        for module in (candidates, lines, measurements, screens, stories)
        for name, text in vars(module).items()
        if name.endswith("_STORY")
    }
    assert "TWO_GROUPS_STORY" in shared
    assert [name for name, text in shared.items() if not text.rstrip().endswith((".", "|"))] == []
