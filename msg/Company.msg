# Who is with the robot. It is latched, and sent when it changes and four times a second.

# The stamp (ROS time) of the left image, and the fixed frame.
std_msgs/Header header
# The id of the one whom the robot should answer. Empty when there is none.
string partner
# A few plain sentences for a language model's prompt.
string summary
# Those who have arrived and not left, and then the last ten who have left.
Companion[] people
