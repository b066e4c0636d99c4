# The 70 points of REP-155: jaw 0-16, brows 17-26, nose 27-35, eyes 36-47, lips 48-67, pupils 68-69.
# The person's right side comes first.

uint8 MEASURED=0
# Placed from the rest of the face, for example under a hand.
uint8 PREDICTED=1
# The whole face is unseen, or the point lies outside the image.
uint8 LOST=2

# Pixels of the left image, rightward from the first pixel's centre. Always finite.
float64[70] x
# Pixels of the left image, downward from the first pixel's centre. Always finite.
float64[70] y
# 0 to 1.
float64[70] confidence
# MEASURED, PREDICTED or LOST.
uint8[70] state
