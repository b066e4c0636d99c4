# Everyone who is remembered. One message per processed frame.

# The stamp (ROS time) of the left image, and the fixed frame.
std_msgs/Header header
# In the order in which they were first seen.
Person[] people
