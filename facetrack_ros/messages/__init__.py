"""ROS messages to values and back, without importing ROS: rclpy and `rosbags` types both work."""
