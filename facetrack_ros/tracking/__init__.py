"""Following features from frame to frame."""
