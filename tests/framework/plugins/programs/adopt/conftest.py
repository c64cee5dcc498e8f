import pytest

from support.old_repository import YEAR


@pytest.fixture(autouse=True)
def an_old_repository(user, site):
    """The reference has no day of this year, so the accepted answers are all that is known."""
    (user.root / "pyproject.toml").unlink()
    user.set_clock("2027-01-01T00:00Z")
    site.stars.update({(YEAR, day): 2 for day in range(1, 9)})
    user.write(user.home / "other.txt", "7\n12\n5\n1000\n")
