# Something that a person has just done.

string ARRIVED="arrived"
string LEFT="left"
string RETURNED="returned"
string ENGAGED="engaged"
string DISENGAGED="disengaged"
string STARTED_SPEAKING="started_speaking"
string STOPPED_SPEAKING="stopped_speaking"
string NOD="nod"
string SHAKE="shake"
string RECOGNISED="recognised"

# The stamp (ROS time) of the left image that showed it.
builtin_interfaces/Time stamp
# The person's id.
string id
# One of the constants. ARRIVED comes once for each person.
string kind
