import pytest

from tests.window.conftest import display as display

pytest.register_assert_rewrite("tests.release.tour")
