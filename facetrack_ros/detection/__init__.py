"""Finding faces and their features in one image."""
