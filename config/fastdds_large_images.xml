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
  </profiles>
</dds>
