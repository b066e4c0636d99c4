# The cameras behind one frame, and the image that was paired with its left image.

# Left calibration, in pixels of the image as delivered: binning and ROI are already applied.
# k[0] is 0 when the camera is uncalibrated.
sensor_msgs/CameraInfo left
# Right calibration, likewise, with p[3] = -focal (pixels) * baseline (metres).
# k[0] is 0 when there is no right camera.
sensor_msgs/CameraInfo right
# True if the images are rectified, so that p describes them; false if k and d do.
bool rectified

uint8 PARTNER_NONE=0
uint8 PARTNER_RIGHT=1
uint8 PARTNER_DEPTH=2
# The kind of image paired with the left one: one of the PARTNER constants.
uint8 partner
# That image's own stamp, in ROS time. Zero without a partner.
builtin_interfaces/Time partner_stamp
