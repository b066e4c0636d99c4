cmake_minimum_required(VERSION 3.16)
project(facetrack_ros)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
set(message_dependencies builtin_interfaces geometry_msgs sensor_msgs std_msgs)
foreach(dependency ${message_dependencies})
  find_package(${dependency} REQUIRED)
endforeach()

# ROS from PyPI exports include folders of the machine that built it, which CMake refuses.
get_directory_property(imported IMPORTED_TARGETS)
foreach(target ${imported})
  get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
  if(folders MATCHES "/opt/python/")
    list(FILTER folders EXCLUDE REGEX "^/opt/python/")
    set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${folders}")
  endif()
endforeach()

file(GLOB interfaces CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} msg/*.msg srv/*.srv)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces} DEPENDENCIES ${message_dependencies})
ament_export_dependencies(rosidl_default_runtime)

# Nor will CMake export NumPy's headers from a .venv inside the source folder.
set(bindings ${PROJECT_NAME}__rosidl_generator_py)
get_target_property(folders ${bindings} INTERFACE_INCLUDE_DIRECTORIES)
if(folders)
  list(FILTER folders EXCLUDE REGEX "/numpy/")
  set_target_properties(${bindings} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${folders}")
endif()

install(DIRECTORY config launch DESTINATION share/${PROJECT_NAME} PATTERN __pycache__ EXCLUDE)
install(PROGRAMS scripts/facetrack DESTINATION bin)
install(PROGRAMS scripts/facetrack examples/greeter.py examples/pan_tilt_head.py examples/prompt.py
  DESTINATION lib/${PROJECT_NAME})
foreach(name
    stereo_localizer feature_tracker shape_fitter social_signals people_tracker visualizer hri_bridge
    facetrack_node simulated_camera replay_relay demo)
  install(PROGRAMS scripts/node DESTINATION lib/${PROJECT_NAME} RENAME ${name})
endforeach()

# ament_python_install_package would clash with the message generator's Python package of the same
# name. Which of the two is installed last varies, so its empty __init__.py becomes a copy of ours.
configure_file(${PROJECT_NAME}/__init__.py rosidl_generator_py/${PROJECT_NAME}/__init__.py COPYONLY)
install(DIRECTORY ${PROJECT_NAME} DESTINATION ${PYTHON_INSTALL_DIR}
  PATTERN __pycache__ EXCLUDE PATTERN *.so EXCLUDE)
install(DIRECTORY msg/ DESTINATION ${PYTHON_INSTALL_DIR}/${PROJECT_NAME}/definitions)

# setup.py compiles the package's loops, and only those that have changed.
add_custom_target(loops ALL
  COMMAND ${CMAKE_COMMAND} -E env FACETRACK_GENERATED_C=${PROJECT_BINARY_DIR}/cython
    ${Python3_EXECUTABLE} -W ignore setup.py --quiet build_ext
    --build-lib ${PROJECT_BINARY_DIR}/compiled --build-temp ${PROJECT_BINARY_DIR}/objects
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
install(DIRECTORY ${PROJECT_BINARY_DIR}/compiled/${PROJECT_NAME} DESTINATION ${PYTHON_INSTALL_DIR})

ament_package()
