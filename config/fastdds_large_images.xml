<?xml version="1.0" encoding="UTF-8"?>
<!-- For the camera driver: a shared-memory segment that holds several images, where the default
     holds less than one. It takes 24 MB of /dev/shm in each process that uses it.

       export FASTRTPS_DEFAULT_PROFILES_FILE=/path/to/this/file

     It adds no network transport, which would undo localhost-only discovery. -->
<dds xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <profiles>
    <transport_descriptors>
      <transport_descriptor>
        <transport_id>large_shared_memory</transport_id>
        <type>SHM</type>
        <segment_size>25165824</segment_size>
      </transport_descriptor>
    </transport_descriptors>
    <participant profile_name="large_images" is_default_profile="true">
      <rtps>
        <userTransports>
          <transport_id>large_shared_memory</transport_id>
        </userTransports>
      </rtps>
    </participant>
    <!-- By default a reader keeps the memory of the longest queue that it has ever had. -->
    <data_reader profile_name="thrifty_reader" is_default_profile="true">
      <qos><data_sharing><kind>OFF</kind></data_sharing></qos>
      <historyMemoryPolicy>DYNAMIC</historyMemoryPolicy>
    </data_reader>
    <data_writer profile_name="usual_writer" is_default_profile="true">
      <qos><data_sharing><kind>OFF</kind></data_sharing></qos>
      <historyMemoryPolicy>PREALLOCATED_WITH_REALLOC</historyMemoryPolicy>
    </data_writer>
  </profiles>
</dds>
