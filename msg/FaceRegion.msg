# A cluster of 3D points that may be a face.

# Stamp of the frame that was searched, in seconds. Later frames repeat it until the next search.
float64 stamp
# x, y, width and height, in pixels of the left image.
float64[4] box
# Centre of the visible surface, in metres in the frame of the array's header.
geometry_msgs/Point position
# 0 to 1: how like a face the cluster is in colour, size and place.
float64 score
# Row-major homography from the upright, frontal view to pixels of the left image. That view is in
# metres on the face's plane, with position at (0, 0), x to the image's right and y down.
float64[9] frontal
