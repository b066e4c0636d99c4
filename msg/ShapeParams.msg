# The fitted shapes of every face. One message per processed frame.

# The stamp (ROS time) and optical frame of the left image: x right, y down, z forward.
std_msgs/Header header
# The camera model, in pixels and metres.
Capture capture
# Largest first, in pixels of the left image. Empty when nobody is there.
FittedFace[] faces
