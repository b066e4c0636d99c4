# One fitted feature: contour = scale * R(angle) * (mean + modes * sigma * b) + (x, y).

# The shape model's name. An eye's ends in _open or _closed.
string model
# The model's origin, in pixels of the left image, rightward.
float64 x
# The model's origin, in pixels of the left image, downward.
float64 y
# Pixels of the left image per model unit.
float64 scale
# Radians in the left image, turning x toward y.
float64 angle
# The weight of each mode, in standard deviations. The mouth's b[0] grows as it opens, and an open
# eye's b[0] as it closes.
float64[] b
# x and y of each point in turn, in pixels of the left image.
float64[] contour
# 0 to 1: how well the contour fits the image.
float64 quality
