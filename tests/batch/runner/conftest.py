import pytest


@pytest.fixture(scope="package")
def runner():
    from bayesbook.batch.runner import Runner, sandbox  # once the course has been chosen

    if not sandbox.available():
        pytest.skip("this system has no Landlock")
    with Runner(jobs=2, cell_timeout=10) as shared:
        yield shared


@pytest.fixture
def run(runner):
    return lambda job: next(runner.run([job]))
