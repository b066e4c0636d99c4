# The fitted features of one face. Left and right are the person's own.

# Landmarks 48-67, in pixels of the left image.
Shape mouth
# Landmarks 36-41, in pixels of the left image.
Shape right_eye
# Landmarks 42-47, in pixels of the left image.
Shape left_eye
# Landmarks 17-21, in pixels of the left image.
Shape right_brow
# Landmarks 22-26, in pixels of the left image.
Shape left_brow
# Landmarks 0-16, in pixels of the left image.
Shape chin
