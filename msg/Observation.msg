# What one frame measures of one face. Each array has a number for each of ObservationArray's names.

string id
# NaN where this frame has not measured it.
float64[] values
# The standard deviation that this image adds: by noise, blur, smallness, covers or its edge.
float64[] noise
# That of the error which this person has in every frame. NaN where it is unknown.
float64[] steady
# Whether they speak: by the rhythm of their lips, and by the microphone if there is one.
bool speaking
# False for a face that has not stirred of late, such as a poster's.
bool stirs
# Whether they have mostly looked at the robot in the last second.
bool attends
