# Someone who is in view, or has been within id_memory.

# Their face's id.
string id
# False while they are out of sight.
bool visible
# The sellion in metres, in the array's frame: the last known place while unseen, NaN if none is known.
geometry_msgs/Point position
# Metres per second. NaN while the place is not being measured.
geometry_msgs/Vector3 velocity
# True while the head points at the robot.
bool facing
# disengaged, engaging, engaged or disengaging.
string engagement
# True through a spell of speech, with its short pauses.
bool speaking
# neutral, happy, surprised, sad or angry. Empty when unknown.
string expression
# What they look at: a target's name, robot, or another person's id. Empty when in doubt.
string target
