# The blendshapes of one face.

string id
# One for each of BlendshapeArray's names, from 0 to 1. NaN where that part of the face is covered.
float64[] values
