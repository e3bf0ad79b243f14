import pytest


@pytest.fixture(scope="package")
def runner(landlock):
    from bayesbook.batch.runner import Runner

    with Runner(jobs=2, cell_timeout=10) as shared:
        yield shared


@pytest.fixture
def run(runner):
    return lambda job: next(runner.run([job]))
