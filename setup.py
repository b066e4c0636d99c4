"""For pip, which takes the version from package.xml. colcon builds with CMakeLists.txt."""

from pathlib import Path
from xml.etree import ElementTree

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithMessages(build_py):
    """Copies the message definitions into the package, which needs them for bags."""

    def run(self) -> None:
        super().run()
        self.copy_tree("msg", str(Path(self.build_lib, "facetrack_ros", "definitions")))


setup(
    version=ElementTree.parse(Path(__file__).with_name("package.xml")).findtext("version"),
    cmdclass={"build_py": BuildWithMessages},
)
