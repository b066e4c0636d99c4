# All that is known of one face. 3D values are in the frame of the array's header.
# Pairs are the person's right, then left. An unknown number is NaN.

# Starts with a letter, and stays with the person.
string id
# 0 to 1.
float64 confidence
# In pixels of the left image.
Landmarks landmarks
# In pixels of the left image and standard deviations.
Shapes shapes
# Right and left lid gap, as a ratio to the average open eye: 0 closed, about 1 open.
float64[2] lid_gap

# REP-155's face frame in the header's frame: at the sellion, in metres, x out of the face and z up.
# The covariance is over x, y, z (metres) and turns about the header frame's axes (radians).
geometry_msgs/PoseWithCovariance pose
# Where the distance came from: stereo, depth or estimated.
string position_source
# x, y and z of each of the 70 landmarks in turn, in metres in the header's frame.
float64[210] points_3d

# A unit vector in the header's frame. NaN unless gaze_state is measured.
geometry_msgs/Vector3 gaze
# measured, eyes_closed, too_small or hidden.
string gaze_state
# 0 to 1: the probability that gaze is out by less than 10 degrees.
float64 gaze_confidence

# Metres between the pupils. NaN unless depth was measured, like the next two.
float64 pupil_distance
# Metres between the lids of each eye.
float64[2] eye_opening
# Metres between the lips.
float64 mouth_opening
# A ratio to the person's own open eye: 0 closed, about 1 open, under 0.25 counts as closed.
float64[2] eye_openness

# 0 to 1: each eye is closed.
Signal[2] eyes_closed
# 0 to 1: both eyes are closed for a moment.
Signal blink
# 0 to 1: the probability that the gaze is on the robot's eyes.
Signal eye_contact
# 0 to 1: the mouth smiles.
Signal smile
# 0 to 1: the lips are apart.
Signal mouth_open
# 0 to 1: the brows are raised.
Signal brow_raise
# 0 to 1: the brows are lowered and drawn together.
Signal frown
# 0 to 1: the lips move as in speech.
Signal lip_activity
# What the face looks like: neutral, happy, surprised, sad or angry. Empty when unknown.
string expression
