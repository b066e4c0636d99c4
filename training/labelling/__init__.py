"""The teachers, and the labels that they give the training photos."""
