import threading

import pytest
from pydantic_ai import models
from servers import AGENT_KEY, Proxy, serve
from story import World

from taintline import AsyncClient, Client

models.ALLOW_MODEL_REQUESTS = False


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def proxy(server):
    with Proxy(server) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.recover()
        running.shutdown()


@pytest.fixture
def client(proxy):
    return Client(proxy.url, AGENT_KEY, timeout=60)


@pytest.fixture
def async_client(proxy):
    return AsyncClient(proxy.url, AGENT_KEY, timeout=60)


@pytest.fixture
def world():
    return World()
