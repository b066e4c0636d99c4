"""What the cameras measure: their geometry, and matching between the two views."""
