"""Names: the gallery of photos, and who in view is whom."""
