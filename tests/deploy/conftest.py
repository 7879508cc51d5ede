import pytest

from tests.deploy.checkout import Checkout


@pytest.fixture(scope="session")
def checkout(tmp_path_factory):
    """A copy of the deployment's files, with its secrets made."""
    made = Checkout(tmp_path_factory.mktemp("checkout"))
    made.make_secrets()
    return made
