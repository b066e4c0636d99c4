# Everyone who is remembered. One message per processed frame, and four a second while none comes.

# The stamp (ROS time) of the left image, and the fixed frame.
std_msgs/Header header
# In the order in which they were first seen.
Person[] people
