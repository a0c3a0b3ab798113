- kinds: [Domain]
  source: the OpenSearch Service Developer Guide
  rules:
    - when: { advancedSecurityOptions.enabled: true }
      field: [encryptionAtRestOptions.enabled, nodeToNodeEncryptionOptions.enabled, domainEndpointOptions.enforceHTTPS]
      equals: true
    - { each: advancedSecurityOptions.masterUserOptions, atMostOne: [masterUserARN, masterUserName] }
    - { when: { ebsOptions.ebsEnabled: true }, requires: [ebsOptions.volumeSize] }
    - { when: { clusterConfig.warmEnabled: true }, field: clusterConfig.dedicatedMasterEnabled, equals: true }
    - {
        when: { clusterConfig.multiAZWithStandbyEnabled: true },
        field: clusterConfig.zoneAwarenessEnabled,
        equals: true,
      }
    - {
        when: { clusterConfig.zoneAwarenessEnabled: true },
        field: clusterConfig.zoneAwarenessConfig.availabilityZoneCount,
        oneOf: [2, 3],
      }
    - when: { clusterConfig.zoneAwarenessEnabled: false }
      field: [vpcOptions.subnetIDs, vpcOptions.subnetRefs]
      max: 1
      remedy: Give one subnet, or set spec.clusterConfig.zoneAwarenessEnabled to true.
    - {
        field: [clusterConfig.instanceType, clusterConfig.dedicatedMasterType],
        pattern: 'search$',
        demand: end in .search,
      }
    - { field: 'vpcOptions.subnetIDs[]', format: subnet-id }
