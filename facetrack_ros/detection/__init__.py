"""Where faces may be: skin colour, the sweep, and which proposals to believe."""
