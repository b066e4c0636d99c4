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
  </profiles>
</dds>
