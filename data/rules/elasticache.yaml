- kinds: [ReplicationGroup, CacheCluster]
  source: the API reference for CreateReplicationGroup and CreateCacheCluster
  rules:
    - { field: preferredMaintenanceWindow, format: weekly-window }
    - { field: preferredMaintenanceWindow, minutes: 60 }
    - { field: snapshotWindow, format: daily-window }
    - {
        field: cacheNodeType,
        pattern: '^cache\.',
        demand: 'begin with "cache."',
        remedy: 'Write {field} as ElastiCache does, such as cache.t4g.small.',
      }
    - { field: 'securityGroupIDs[]', format: security-group-id }

- kinds: [ReplicationGroup]
  source: the API reference for CreateReplicationGroup
  rules:
    - { field: replicationGroupID, format: identifier }
    - { field: replicationGroupID, max: 40 }
    - { when: { authToken: true }, field: transitEncryptionEnabled, equals: true }
    - {
        field: engine,
        not: (?i)^memcached$,
        demand: be an engine that replicates,
        remedy: 'Use a CacheCluster for Memcached, or set {field} to valkey or redis.',
      }

- kinds: [CacheCluster]
  source: the API reference for CreateCacheCluster
  rules:
    - { field: cacheClusterID, format: identifier }
    - { field: cacheClusterID, max: 50 }
    - {
        when: { engine: [redis, valkey] },
        field: numCacheNodes,
        oneOf: [1],
        remedy: 'Set {field} to 1, or use a ReplicationGroup for more nodes.',
      }

- kinds: [CacheSubnetGroup]
  source: the API reference for CreateCacheSubnetGroup
  rules:
    - { field: 'subnetIDs[]', format: subnet-id }
