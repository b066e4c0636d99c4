"""Training of the default preset's four networks."""
