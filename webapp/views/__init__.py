"""From a scene to plain data for the templates: geometry, words and links."""
