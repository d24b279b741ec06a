import pytest

from tests.web.hosting import hosted_club


@pytest.fixture
async def club(database, seeded, bugs):
    async with hosted_club(database) as opened:
        yield opened
