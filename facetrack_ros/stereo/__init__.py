"""Camera geometry, matching between the two views, and faces found by depth."""
