"""For pip, which takes the version from package.xml. colcon builds with CMakeLists.txt."""

from pathlib import Path
from xml.etree import ElementTree

from setuptools import setup

setup(version=ElementTree.parse(Path(__file__).with_name("package.xml")).findtext("version"))
