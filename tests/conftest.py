from functools import partial

import pytest

from tests.pages import Page
from webapp.app import create_app


@pytest.fixture(scope="session")
def client():
    app = create_app()
    app.testing = True  # so that a fault raises, instead of becoming a polite page
    return app.test_client()


@pytest.fixture
def visit(client):
    return partial(Page, client)
