# Pose, gaze and expression of every face. One message per processed frame.

# The stamp (ROS time) and optical frame of the left image: x right, y down, z forward.
std_msgs/Header header
# The camera model, in pixels and metres.
Capture capture
# Largest first. Empty when nobody is there.
Face[] faces
# The id of the face that the robot should look at. Empty when there is none.
string look_at_id
# Between that person's eyes, in metres in the header's frame. NaN when look_at_id is empty.
geometry_msgs/Point look_at
