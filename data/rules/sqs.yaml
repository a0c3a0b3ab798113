- kinds: [Queue]
  source: the API reference for CreateQueue
  rules:
    - {
        field: queueName,
        max: 80,
        pattern: '^[\w-]+(?:\.fifo)?$',
        demand: 'have only letters, digits, hyphens and underscores',
      }
    - when: { fifoQueue: false, queueName: '^[\w-]+$' }
      forbids: [contentBasedDeduplication, deduplicationScope, fifoThroughputLimit]
      remedy: Remove {field}, which only a FIFO queue has.
    - { when: { fifoThroughputLimit: [perMessageGroupId] }, field: deduplicationScope, equals: messageGroup }
    - { field: deduplicationScope, enum: [messageGroup, queue] }
    - { field: fifoThroughputLimit, enum: [perQueue, perMessageGroupId] }
    - { atMostOne: [sqsManagedSSEEnabled, kmsMasterKeyID] }
