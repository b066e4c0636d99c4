# Where faces may be. One message per processed frame.

# The stamp (ROS time) and optical frame of the left image: x right, y down, z forward.
std_msgs/Header header
# The camera model, in pixels and metres.
Capture capture
# Best first, in pixels and metres. Empty without a right or a depth image.
FaceRegion[] regions
