"""Head pose, gaze, expression and whom to look at."""
