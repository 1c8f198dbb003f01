"""A browser course on recursion and induction, taught on the Tower of Hanoi."""

from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel carries templates/, static/ and lessons/ inside the package; a checkout, beside it.
ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
