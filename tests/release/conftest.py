import pytest

from tests.window.conftest import display  # noqa: F401  A fixture.

pytest.register_assert_rewrite("tests.release.tour")
