# A reading of the face.

uint8 UNKNOWN=0
uint8 NO=1
uint8 YES=2

# UNKNOWN, NO or YES, with hysteresis. Act on this.
uint8 state
# 0 to 1, where 0.5 and above means yes. NaN when unknown.
float64 value
# 0 to 1.
float64 confidence
