import pytest

from bayesbook.batch.runner import Runner, sandbox


@pytest.fixture(scope="package")
def runner():
    if not sandbox.available():
        pytest.skip("this system has no Landlock")
    with Runner(jobs=2, cell_timeout=10) as shared:
        yield shared


@pytest.fixture
def run(runner):
    return lambda job: next(runner.run([job]))
