import pytest

from bayesbook.address import colab_url, download_url

HEAD = "https://github.com/dept/stats.101/archive/HEAD.zip"
SPRING = "https://github.com/dept/stats.101/archive/spring.zip"


@pytest.mark.parametrize(
    ("address", "url"),
    [
        ("https://github.com/dept/stats.101", HEAD),
        ("https://www.github.com/dept/stats.101/", HEAD),
        ("github.com/dept/stats.101", HEAD),
        ("git+https://github.com/dept/stats.101.git", HEAD),
        ("git@github.com:dept/stats.101.git", HEAD),
        ("https://github.com/dept/stats.101/tree/spring", SPRING),
        ("https://github.com/dept/stats.101/archive/refs/heads/spring.zip", SPRING),
        ("https://gitlab.com/a/b/c.git", "https://gitlab.com/a/b/c/-/archive/HEAD/c.zip"),
        ("https://example.edu/my book.zip", "https://example.edu/my%20book.zip"),
        ("http://127.0.0.1:8000/book.tar.gz?v=1", "http://127.0.0.1:8000/book.tar.gz?v=1"),
        ("https://git.example.edu/book", "git+https://git.example.edu/book"),
        ("git+file:///srv/book", "git+file:///srv/book"),
        ("file:///srv/book.git", "git+file:///srv/book.git"),
        ("/srv/our book", "file:///srv/our%20book"),
    ],
)
def test_an_address_becomes_a_url_that_installers_take(address, url):
    assert download_url(address) == url


def test_colab_links_need_github():
    assert colab_url("https://github.com/dept/book.git", "colab/a.ipynb") == (
        "https://colab.research.google.com/github/dept/book/blob/HEAD/colab/a.ipynb"
    )
    assert colab_url("https://example.edu/book.zip", "colab/a.ipynb") is None
