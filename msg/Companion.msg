# One person, as a dialogue system or a behaviour tree needs them.

Person person
# Their name in the gallery. Empty when in doubt.
string name
# Metres from the camera. NaN when unknown, like the next.
float64 distance
# Radians from the camera's axis, to the left.
float64 bearing
# Seconds since their face was last seen.
float64 unseen_for
# True while they speak and attend to the robot.
bool addresses_robot
