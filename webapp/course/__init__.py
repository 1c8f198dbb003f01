"""Lessons: their model, their files, and the marking of their questions."""
