# An example for `params_file:=`. docs/parameters.md lists every parameter.

# `/**` reaches every node, in any namespace. Camera parameters and `preset` belong here.
/**:
  ros__parameters:
    camera: stereo_image_proc

/**/feature_tracker:
  ros__parameters:
    max_faces: 2
