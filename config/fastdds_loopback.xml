<?xml version="1.0" encoding="UTF-8"?>
<!-- fastdds_reader.xml for ROS_LOCALHOST_ONLY=1, which keeps UDP on the loopback interface. -->
<dds xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <profiles>
    <transport_descriptors>
      <transport_descriptor>
        <transport_id>roomy_udp</transport_id>
        <type>UDPv4</type>
        <receiveBufferSize>16777216</receiveBufferSize>
        <interfaceWhiteList><address>127.0.0.1</address></interfaceWhiteList>
      </transport_descriptor>
      <transport_descriptor>
        <transport_id>roomy_shared_memory</transport_id>
        <type>SHM</type>
        <segment_size>6291456</segment_size>
      </transport_descriptor>
    </transport_descriptors>
    <participant profile_name="image_reader" is_default_profile="true">
      <rtps>
        <userTransports>
          <transport_id>roomy_udp</transport_id>
          <transport_id>roomy_shared_memory</transport_id>
        </userTransports>
        <useBuiltinTransports>false</useBuiltinTransports>
        <defaultUnicastLocatorList>
          <locator><udpv4/></locator>
        </defaultUnicastLocatorList>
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
