- kinds: [FileSystem]
  source: the API reference for CreateFileSystem
  rules:
    - { when: { kmsKeyID: true }, field: encrypted, equals: true }
    - { when: { throughputMode: [provisioned] }, requires: [provisionedThroughputInMiBps] }
    - { when: { performanceMode: [maxIO] }, forbids: [availabilityZoneName] }
    - { when: { throughputMode: [elastic] }, field: performanceMode, oneOf: [generalPurpose] }
    - {
        each: 'lifecyclePolicies[]',
        atMostOne: [transitionToIA, transitionToArchive, transitionToPrimaryStorageClass],
        remedy: 'Move {field} to an item of its own.',
        source: the API reference for PutLifecycleConfiguration,
      }
