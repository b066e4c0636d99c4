"""Points, poses and cuts of an image."""
