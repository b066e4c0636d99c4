"""Where faces may be: 3D clusters, skin colour, the sweep, and which proposals to believe."""
