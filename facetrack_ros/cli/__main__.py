import sys

from facetrack_ros.cli import main

sys.exit(main())
