# One face with its shapes fitted. The fitted points replace the tracker's.

# Starts with a letter, and stays with the person.
string id
# 0 to 1.
float64 confidence
# In pixels of the left image.
Landmarks landmarks
# In pixels of the left image and standard deviations.
Shapes shapes
# Right and left lid gap, as a ratio to the average open eye: 0 closed, about 1 open.
float64[2] lid_gap
