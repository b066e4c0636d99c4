"""Python reads this in place of buffers.pxd, and so only where the loops have not been compiled."""

raise ImportError(
    "this copy of facetrack_ros has not been compiled: install it with pip or colcon, "
    "or run `make build` in it"
)
