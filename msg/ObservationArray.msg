# The measurements behind the FaceArray with the same header, in its order.

std_msgs/Header header
# Such as pitch, lip_gap and smile. docs/signals.md gives their units. More may be added.
string[] names
Observation[] faces
