"""Compiles the loops, and takes the version from package.xml. colcon calls this too."""

import os
from pathlib import Path
from xml.etree import ElementTree

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_py import build_py

# The loops need no care for infinite complex numbers, and no debugging symbols.
FLAGS = ["-O3", "-g0", "-fcx-limited-range"]


class BuildWithMessages(build_py):
    """Copies the message definitions into the package, which needs them for bags."""

    def run(self) -> None:
        super().run()
        self.copy_tree("msg", str(Path(self.build_lib, "facetrack_ros", "definitions")))


loops = [
    Extension(".".join(path.with_suffix("").parts), [str(path)], extra_compile_args=FLAGS)
    for path in sorted(Path("facetrack_ros").rglob("*.py"))
    if "\nfrom cython.cimports." in path.read_text("utf-8")
]
directives = {
    "infer_types": True,
    "cdivision": True,
    "cpow": True,
    "wraparound": False,
    "initializedcheck": False,
}

setup(
    version=ElementTree.parse("package.xml").findtext("version"),
    ext_modules=cythonize(
        loops,
        build_dir=os.environ.get("FACETRACK_GENERATED_C", "build/cython"),
        compiler_directives=directives,
    ),
    cmdclass={"build_py": BuildWithMessages},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
