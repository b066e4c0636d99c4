# One face as the tracker follows it.

# Starts with a letter, and stays with the person.
string id
# 0 to 1.
float64 confidence
# In pixels of the left image.
Landmarks landmarks
