- id: update-not-implemented
  kinds: [Cluster]
  says: The controller cannot update a cluster at all, so any difference from the spec, even a default that MSK filled in, ends in a terminal error.
  fixedIn: 0.0.10
  fixedBy: '3ccb76a'
  signs:
    - error: 'not implemented'
      example: 'not implemented'
      strength: proven

- id: defaults-loop
  kinds: [Cluster]
  says: Defaults that MSK fills in, such as spec.storageMode and spec.enhancedMonitoring, count as differences when unset, so each reconcile logs an update.
  fixedIn: 0.0.13
  fixedBy: '26c1689'
  brokenIn: 0.0.10
  brokenBy: '3ccb76a'
  signs:
    - loop: [spec.storageMode]
      fields:
        spec.storageMode: unset
    - loop: [spec.enhancedMonitoring]
      fields:
        spec.enhancedMonitoring: unset
    - loop: [spec.openMonitoring]
      fields:
        spec.openMonitoring: unset
    - loop: [spec.encryptionInfo]
      fields:
        spec.encryptionInfo: unset
    - loop: [spec.brokerNodeGroupInfo.connectivityInfo]
      fields:
        spec.brokerNodeGroupInfo.connectivityInfo: unset

- id: broker-changes-ignored
  kinds: [Cluster]
  says: A change to the broker type, volume size, spec.numberOfBrokerNodes or spec.clientAuthentication is never sent, while the object says synced.
  fixedIn: 1.0.6
  fixedBy: '1721e84'
  brokenIn: 0.0.10
  brokenBy: '3ccb76a'
  issue: 2249
  signs:
    - delta: [spec.brokerNodeGroupInfo.instanceType, spec.brokerNodeGroupInfo.storageInfo.ebsStorageInfo.volumeSize, spec.numberOfBrokerNodes, spec.clientAuthentication]
    - object: [synced, edited]
      fields:
        spec.brokerNodeGroupInfo.instanceType: set

- id: delete-while-busy-terminal
  kinds: [Cluster]
  says: Deleting a cluster that is not active ends in a terminal error, so the deletion is not retried when the cluster is ready.
  fixedIn: 1.0.6
  fixedBy: '1721e84'
  signs:
    - error: 'BadRequestException'
      example: 'BadRequestException: You can''t delete cluster in UPDATING state.'
      object: [deleting, terminal]

- id: adopt-cluster-required-fields
  says: Adoption of a Cluster does not read spec.kafkaVersion or spec.name from MSK, so Kubernetes refuses the object that it builds.
  fixedIn: 1.0.7
  fixedBy: 'a5b5754'
  issue: 2254
  signs:
    - error: 'Cluster\.kafka\.services\.k8s\.aws.{0,200}spec\.(kafkaVersion|name): Required value'
      example: 'Cluster.kafka.services.k8s.aws "demo" is invalid: spec.kafkaVersion: Required value'

- id: adopt-server-properties
  says: Adoption of a Configuration does not read spec.serverProperties from MSK, so Kubernetes refuses the object that it builds.
  fixedIn: 1.0.8
  fixedBy: 'd89a621'
  brokenIn: 0.0.7
  brokenBy: '5a28387'
  issue: 2254
  signs:
    - error: 'spec\.serverProperties: Required value'
      example: 'Configuration.kafka.services.k8s.aws "demo" is invalid: spec.serverProperties: Required value'

- id: tags-ignored
  kinds: [Cluster]
  says: Tags are set only at creation, so a later change to spec.tags never reaches the cluster.
  fixedIn: 1.1.2
  fixedBy: 'f3fbb06'
  issue: 2553
  signs:
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: scram-error-garbled
  kinds: [Cluster, ServerlessCluster]
  says: When MSK refuses a secret in spec.associatedSCRAMSecrets, the error code is shown in place of the reason and the ARN, so the cause is hidden.
  workaround: Check that the name of each secret starts with AmazonMSK_ and that a customer managed KMS key encrypts it.
  fixedIn: 1.1.3
  fixedBy: '8c54067'
  brokenIn: 1.0.6
  brokenBy: 'f08fa1a'
  issue: 2546
  signs:
    - error: 'ErrorCode: (\w{1,60}), ErrorMessage \1\b'
      example: 'ErrorCode: InvalidSecretArn, ErrorMessage InvalidSecretArn, SecretArn: InvalidSecretArn'
      strength: proven

- id: serverless-panic
  kinds: [ServerlessCluster]
  says: The controller assumes that spec.provisioned is set, so it panics on a cluster that has spec.serverless instead.
  fixedIn: 1.3.2
  fixedBy: '294acc5'
  signs:
    - panic: customPreCompare
      strength: proven
    - panic: sdkFind
    - object: [unsynced]
      fields:
        spec.serverless: set
        spec.provisioned: unset

- id: configuration-changes-ignored
  kinds: [Cluster, ServerlessCluster]
  says: A change to spec.configurationInfo, spec.kafkaVersion, spec.loggingInfo or the monitoring settings is never sent to MSK, and no error is shown.
  fixedIn: 1.6.1
  fixedBy: '2f0fe6b'
  brokenIn: 0.0.10
  brokenBy: '3ccb76a'
  issue: 2553
  signs:
    - delta: [spec.configurationInfo, spec.kafkaVersion, spec.enhancedMonitoring, spec.loggingInfo, spec.openMonitoring, spec.provisioned.configurationInfo, spec.provisioned.kafkaVersion, spec.provisioned.enhancedMonitoring, spec.provisioned.loggingInfo, spec.provisioned.openMonitoring]
    - object: [synced, edited]
      fields:
        spec.configurationInfo: set
    - object: [synced, edited]
      fields:
        spec.provisioned.configurationInfo: set

- id: outside-scram-secrets-removed
  kinds: [Cluster]
  says: SCRAM secrets attached by other means are detached because spec.associatedSCRAMSecrets lacks them; later releases have an annotation that turns this off.
  workaround: List every attached secret in spec.associatedSCRAMSecrets.
  fixedIn: 1.7.0
  fixedBy: '97aafd4'
  brokenIn: 0.0.10
  brokenBy: '3ccb76a'
  signs:
    - delta: [spec.associatedSCRAMSecrets]
      fields:
        spec.associatedSCRAMSecrets: unset
        spec.associatedSCRAMSecretRefs: unset

- id: adopt-by-name
  kinds: [Cluster, ServerlessCluster]
  says: A cluster can be adopted only by its ARN, so adoption by name fails, or tries to create a cluster that already exists.
  fixedIn: 1.11.1
  fixedBy: 'c8eedb4'
  brokenIn: 1.0.1
  brokenBy: '0d34bc6'
  issue: 2943
  signs:
    - error: 'required field missing: arn'
      example: 'required field missing: arn'
      object: [adopting]
    - error: 'ConflictException.{0,120}already exists'
      example: 'ConflictException: A resource with this name already exists.'
      object: [adopting]
      strength: likely
