"""The puzzle itself. Standard library only: no pixels, no prose."""
