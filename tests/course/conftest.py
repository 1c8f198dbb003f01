from pathlib import Path

import pytest

from webapp.course.loader import read_lesson


@pytest.fixture
def read():
    """Reads a lesson whose text begins on line 2, under a title."""
    return lambda text: read_lesson(f"# Title\n{text}".encode(), Path("01-a.md"), "a")
