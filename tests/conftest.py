import signal

import pytest
from hypothesis import settings

# A background job ignores SIGINT and passes that on; tests of Ctrl-C need their children to get it.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def cache_of_the_tests(tmp_path_factory):
    """No test writes to the cache of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPIRE_MCP_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def anyio_backend():
    return "asyncio"
