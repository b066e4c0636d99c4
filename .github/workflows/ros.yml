name: ROS 2

on: [push, pull_request]

permissions:
  contents: read

jobs:
  # The tests marked full_ros need a real install.
  full-ros:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        distribution: [humble, jazzy]
    container:
      image: ros:${{ matrix.distribution }}
      options: --shm-size 1g
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Install dependencies
        run: |
          apt-get update
          apt-get install -y python3-venv opencv-data
          rosdep update --rosdistro ${{ matrix.distribution }}
          source /opt/ros/${{ matrix.distribution }}/setup.bash
          scripts/install_dependencies
      - name: Install hri_msgs, without which its tests are skipped
        run: apt-get install -y ros-${{ matrix.distribution }}-hri-msgs
        continue-on-error: true
      - name: Test
        run: |
          source /opt/ros/${{ matrix.distribution }}/setup.bash
          make pytest

  ros-from-pypi:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .ci/run
