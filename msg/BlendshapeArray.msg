# The blendshapes of the FaceArray with the same header, in its order.

std_msgs/Header header
# ARKit's, such as mouthSmileLeft. Left is the person's own. More may be added.
string[] names
Blendshapes[] faces
