- id: scale-in-needs-configuration
  kinds: [ReplicationGroup]
  says: Lowering spec.numNodeGroups without spec.nodeGroupConfiguration names no shards to keep, so the request is refused.
  fixedIn: 0.0.6
  fixedBy: '4f95892'
  signs:
    - error: 'NodeGroupsTo(Remove|Retain)'
      example: 'InvalidParameterValue: NodeGroupsToRemove or NodeGroupsToRetain is required'
    - error: 'At least one node group should be present'
      example: 'InvalidParameterValue: At least one node group should be present.'

- id: log-delivery-misread
  kinds: [ReplicationGroup]
  says: The requested spec.logDeliveryConfigurations is compared with what ElastiCache reports in another shape, so changes to it repeat or are lost.
  fixedIn: 0.0.7
  fixedBy: '7e210d2'
  signs:
    - loop: [spec.logDeliveryConfigurations]

- id: parameter-group-change-ignored
  kinds: [ReplicationGroup]
  says: The attached parameter group is not read back, so a change to spec.cacheParameterGroupName alone does nothing.
  fixedIn: 0.0.7
  fixedBy: '6b48b1a'
  signs:
    - object: [synced, edited]
      fields:
        spec.cacheParameterGroupName: set

- id: failover-change-ignored
  kinds: [ReplicationGroup]
  says: The observed state is not compared with spec.automaticFailoverEnabled, spec.multiAZEnabled or spec.primaryClusterID, so changing one of them alone does nothing.
  fixedIn: 0.0.8
  fixedBy: '277966a'
  signs:
    - object: [synced]
      fields:
        spec.automaticFailoverEnabled: [true]
        status.automaticFailover: [disabled]
    - object: [synced]
      fields:
        spec.automaticFailoverEnabled: [false]
        status.automaticFailover: [enabled]
    - object: [synced]
      fields:
        spec.multiAZEnabled: [true]
        status.multiAZ: [disabled]
    - object: [synced]
      fields:
        spec.multiAZEnabled: [false]
        status.multiAZ: [enabled]

- id: rolled-back-scaling-repeated
  kinds: [ReplicationGroup]
  says: When ElastiCache rolls back a change to spec.cacheNodeType, the same change is requested again and again.
  fixedIn: 0.0.8
  fixedBy: '8d854fd'
  signs:
    - loop: [spec.cacheNodeType]

- id: shard-configuration-not-read
  kinds: [ReplicationGroup]
  says: The shard layout is not read back, so a change to spec.nodeGroupConfiguration alone does nothing.
  fixedIn: 0.0.8
  fixedBy: 'b5bb14d'
  signs:
    - object: [synced, edited]
      fields:
        spec.nodeGroupConfiguration: set

- id: missing-dependency-terminal
  kinds: [ReplicationGroup, Snapshot, UserGroup]
  says: A subnet group, parameter group, cluster or user that does not exist yet is treated as a terminal error, so nothing is retried when it appears.
  fixedIn: 0.0.17
  fixedBy: 'c9e9b16'
  issue: 1228
  signs:
    - error: '(CacheSubnetGroup|CacheParameterGroup|CacheSecurityGroup|CacheCluster|ReplicationGroup|User)NotFound'
      example: 'CacheSubnetGroupNotFoundFault: Cache subnet group demo not found.'
      object: [terminal]

- id: adopt-description
  says: Adoption of a ReplicationGroup does not read spec.replicationGroupDescription from AWS, so Kubernetes refuses the object that it builds.
  fixedIn: 0.0.18
  fixedBy: '060d432'
  issue: 1250
  signs:
    - error: 'spec\.replicationGroupDescription: Required value'
      example: 'ReplicationGroup.elasticache.services.k8s.aws "demo" is invalid: spec.replicationGroupDescription: Required value'

- id: adopt-subnet-ids
  says: Adoption of a CacheSubnetGroup does not read spec.subnetIDs from AWS, so Kubernetes refuses the object that it builds.
  fixedIn: 0.0.24
  fixedBy: '7200ca6'
  issue: 1725
  signs:
    - error: 'CacheSubnetGroup\.elasticache\.services\.k8s\.aws.{0,200}spec\.subnetIDs: Required value'
      example: 'CacheSubnetGroup.elasticache.services.k8s.aws "demo" is invalid: spec.subnetIDs: Required value'

- id: patch-version-compared
  kinds: [ReplicationGroup]
  says: From Redis 6 on, spec.engineVersion has no patch number but is compared with one that has, so it always looks changed and holds up other changes.
  fixedIn: 0.0.25
  fixedBy: '9fd7f95'
  issue: 1737
  signs:
    - loop: [spec.engineVersion]
      fields:
        spec.engineVersion: { like: '^[6-9]\.\d+$', example: '6.2' }
      strength: proven

- id: tags-ignored
  kinds: [ReplicationGroup]
  says: Tags are set only at creation, so a later change to spec.tags never reaches the replication group.
  fixedIn: 0.0.25
  fixedBy: '58226da'
  issue: 1738
  signs:
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: created-before-parameters
  kinds: [ReplicationGroup]
  says: A group applied together with its CacheParameterGroup can be created before cluster mode is set there, and the refusal is terminal; later releases can wait on a reference.
  workaround: Let the CacheParameterGroup become synced before you apply the ReplicationGroup.
  fixedIn: 0.0.28
  fixedBy: '4aa7ba4'
  issue: 1513
  signs:
    - error: 'Use a parameter group with cluster-enabled'
      example: 'InvalidParameterCombination: Use a parameter group with cluster-enabled parameter to create more than one node group.'
      fields:
        spec.cacheParameterGroupName: { like: '^(?!default\.)', example: 'demo-cluster-on' }
      strength: hint

- id: shard-count-ignored
  kinds: [ReplicationGroup]
  says: The number of shards is not read back, so a change to spec.numNodeGroups alone does nothing while the object says synced.
  fixedIn: 0.0.31
  fixedBy: 'a63890e'
  issue: 2080
  signs:
    - object: [synced, edited]
      fields:
        spec.numNodeGroups: set

- id: parameter-group-in-use-terminal
  kinds: [CacheParameterGroup]
  says: A refusal because the parameter group is busy or still in use is marked terminal, so its deletion or update is not retried once it is free.
  fixedIn: 0.2.3
  fixedBy: '4184f46'
  issue: 2387
  signs:
    - error: 'InvalidCacheParameterGroupState'
      example: 'InvalidCacheParameterGroupState: One or more cache clusters are still members of this parameter group demo'
      object: [terminal]

- id: default-user-in-group-terminal
  kinds: [User]
  says: A refusal to delete a default user that is still in a user group is marked terminal, so the deletion is not retried after the group is gone.
  fixedIn: 0.2.3
  fixedBy: '4184f46'
  issue: 2387
  signs:
    - error: 'DefaultUserAssociatedToUserGroup'
      example: 'DefaultUserAssociatedToUserGroup: User is associated to user group(s) as a default user'
      object: [terminal]
      strength: hint

- id: transit-encryption-resent
  kinds: [ReplicationGroup]
  says: Each update repeats the unchanged spec.transitEncryptionEnabled, which ElastiCache takes as a request to change encryption and refuses.
  fixedIn: 1.0.4
  fixedBy: '97fb6b2'
  brokenIn: 0.1.1
  brokenBy: 'adca576'
  issue: 2536
  signs:
    - error: 'Modification of transit encryption is not supported'
      example: 'InvalidParameterCombination: Modification of transit encryption is not supported for access control enabled clusters.'
    - error: 'InvalidParameter\w{5,11}:.{0,80}transit.?encryption'
      example: 'InvalidParameterCombination: To modify transit encryption, set the transit encryption mode'
      object: [edited]
      fields:
        status.ackResourceMetadata.arn: set
      strength: hint

- id: node-endpoints-missing
  kinds: [CacheCluster]
  says: The details of the nodes are not asked for, so status.cacheNodes and the endpoints in it stay empty.
  fixedIn: 1.2.1
  fixedBy: 'c373be4'
  signs:
    - object: [synced]
      fields:
        status.cacheNodes: unset
        status.cacheClusterStatus: [available]

- id: engine-change-not-sent
  kinds: [ReplicationGroup]
  says: A move from Redis to Valkey is sent without the new spec.engine, so ElastiCache refuses the Valkey parameter group or version.
  fixedIn: 1.2.2
  fixedBy: '721e2af'
  issue: 2299
  signs:
    - error: 'parameter group is not applicable to engine'
      example: 'InvalidParameterCombination: valkey parameter group is not applicable to engine redis'
    - delta: [spec.engine]
      fields:
        spec.engine: { like: '^[Vv]alkey$', example: 'valkey' }

- id: user-group-members-ignored
  kinds: [UserGroup]
  says: A change to spec.userIDs is logged as applied but never sent, so the group keeps its old members.
  fixedIn: 1.3.3
  fixedBy: 'b28e7e7'
  issue: 2749
  signs:
    - delta: [spec.userIDs]
    - object: [synced, edited]
      fields:
        spec.userIDs: set

- id: cluster-security-groups-ignored
  kinds: [CacheCluster]
  says: The attached security groups are not read back, so a change to spec.securityGroupIDs alone does nothing while the object says synced.
  fixedIn: 1.3.3
  fixedBy: '8e51759'
  issue: 2455
  signs:
    - object: [synced, edited]
      fields:
        spec.securityGroupIDs: set
    - object: [synced, edited]
      fields:
        spec.securityGroupRefs: set

- id: cluster-synced-while-modifying
  kinds: [CacheCluster]
  says: The cluster is marked as synced as soon as a change is accepted and is not read again, so its status stays at modifying.
  fixedIn: 1.3.4
  fixedBy: '69d2473'
  signs:
    - object: [synced]
      fields:
        status.cacheClusterStatus: [modifying]

- id: user-authentication-mode-loop
  kinds: [User]
  says: The authentication type that ElastiCache reports is compared with an unset spec.authenticationMode, so the user always looks changed.
  fixedIn: 1.4.0
  fixedBy: '47ba4a8'
  brokenIn: 1.3.5
  brokenBy: '1eb1e1f'
  signs:
    - loop: [spec.authenticationMode]
      fields:
        spec.authenticationMode: unset
      strength: proven
    - error: 'No modifications were requested'
      example: 'InvalidParameterCombination: No modifications were requested'
      fields:
        spec.authenticationMode: unset

- id: engine-letter-case
  kinds: [CacheCluster]
  says: A spec.engine with capital letters is compared with the lower-case name that ElastiCache reports, so the cluster always looks changed.
  workaround: Write spec.engine in lower case.
  fixedIn: 1.5.1
  fixedBy: 'e0d843c'
  issue: 2695
  signs:
    - loop: [spec.engine]
      fields:
        spec.engine: { like: '[A-Z]', example: 'Redis' }
      strength: proven
    - error: 'No modifications were requested'
      example: 'InvalidParameterCombination: No modifications were requested'
      fields:
        spec.engine: { like: '[A-Z]', example: 'Redis' }

- id: default-parameter-group-loop
  kinds: [ReplicationGroup]
  says: An unset spec.cacheParameterGroupName always differs from the default group that ElastiCache assigns, so updates repeat and other changes may never be sent.
  workaround: Set spec.cacheParameterGroupName to the group that is in use.
  fixedIn: 1.8.0
  fixedBy: '49f9812'
  brokenIn: 0.0.7
  brokenBy: '6b48b1a'
  signs:
    - loop: [spec.cacheParameterGroupName]
      fields:
        spec.cacheParameterGroupName: unset
      strength: proven
    - error: 'No modifications were requested'
      example: 'InvalidParameterCombination: No modifications were requested'
      fields:
        spec.cacheParameterGroupName: unset
        spec.cacheParameterGroupRef: unset

- id: adopted-log-delivery-loop
  kinds: [ReplicationGroup]
  says: The controller compares spec.logDeliveryConfigurations with an annotation of its last request, which an adopted group lacks, so the field keeps looking changed.
  brokenIn: 0.0.7
  brokenBy: '7e210d2'
  issue: 3024
  signs:
    - loop: [spec.logDeliveryConfigurations]
      fields:
        spec.logDeliveryConfigurations: set

- id: user-access-string-panic
  kinds: [User]
  says: 'The controller crashes when spec.accessString differs from AWS and the status does not yet record the last request, as on a user that it did not create.'
  fixedIn: 0.0.5
  fixedBy: 'e194244'
  signs:
    - panic: filterDelta
      strength: proven
