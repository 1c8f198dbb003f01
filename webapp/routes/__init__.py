"""Thin blueprints: from a query to checked state, and from a view to a template."""
