# Some fields decide which others AWS demands. AWS then names the one that it misses, and supplying it is the wrong fix.
# An entry applies to a resource that AWS has yet to create, if all of these hold:
#
#   kinds     has the object's service and kind
#   message   matches AWS's message, if there is one yet
#   spec      each of these fields matches its pattern
#   unset     the spec has none of these fields
#   expected  `field` has another value than this
#
# The finding reads "spec.FIELD is VALUE, so BECAUSE."

- kinds: [rds DBInstance, documentdb DBInstance]
  message: /storage|master ?user|cluster/i
  spec: { engine: '/^(?:aurora|docdb|neptune)/' }
  unset: [dbClusterIdentifier, dbClusterIdentifierRef, dbClusterRef, sourceDBInstanceIdentifier]
  field: dbClusterIdentifier
  because: AWS takes this for a standalone instance, but its engine runs only in a cluster
  step: >-
    Create a DBCluster, and set spec.dbClusterIdentifier to its identifier. Storage and the master user belong in the
    DBCluster, so leave them out here.
  examples:
    - text: 'InvalidParameterValue: Invalid storage type: gp2'
      spec: { engine: aurora-mysql }

- kinds: [lambda Function]
  message: /runtime|handler|source for function code|ImageUri/i
  spec: { code.imageURI: /./ }
  field: packageType
  expected: Image
  because: Lambda expects a zip archive, but spec.code.imageURI gives an image
  step: Set spec.packageType to Image, and leave out spec.runtime and spec.handler.
  examples:
    - text: 'InvalidParameterValueException: Runtime and Handler are mandatory parameters'
      spec: { code: { imageURI: 'registry.example/app:1' } }

- kinds: [dynamodb Table]
  message: /CapacityUnits|provisioned ?throughput/i
  unset: [provisionedThroughput]
  field: billingMode
  expected: PAY_PER_REQUEST
  because: DynamoDB demands a provisioned capacity, but spec.provisionedThroughput is not set
  step: >-
    Set spec.billingMode to PAY_PER_REQUEST, or set spec.provisionedThroughput on the table and each global index.
  examples:
    - text: 'ValidationException: ReadCapacityUnits and WriteCapacityUnits must both be specified'
      spec: { tableName: orders }

- kinds: [sqs Queue]
  message: /alphanumeric|ContentBasedDeduplication|fifo/i
  spec: { queueName: /\.fifo$/ }
  field: fifoQueue
  expected: 'true'
  because: SQS takes this for a standard queue, whose name may not end in .fifo
  step: Set spec.fifoQueue to "true".
  examples:
    - text: 'InvalidParameterValue: Can only include alphanumeric characters, hyphens, or underscores.'
      spec: { queueName: orders.fifo }

- kinds: [sns Topic]
  message: /Topic Name|ContentBasedDeduplication|fifo/i
  spec: { name: /\.fifo$/ }
  field: fifoTopic
  expected: 'true'
  because: SNS takes this for a standard topic, whose name may not end in .fifo
  step: Set spec.fifoTopic to "true".
  examples:
    - text: 'InvalidParameter: Invalid parameter: Topic Name'
      spec: { name: orders.fifo }

- kinds: [sqs Queue]
  message: /\.fifo\b/i
  spec: { queueName: '/(?<!\.fifo)$/', fifoQueue: /^true$/ }
  field: queueName
  because: it lacks the ending .fifo, which spec.fifoQueue calls for
  step: End spec.queueName in .fifo, or remove spec.fifoQueue for a standard queue.
  examples:
    - text: 'InvalidParameter: The name must end with .fifo'
      spec: { queueName: orders, fifoQueue: 'true' }

- kinds: [sns Topic]
  message: /\.fifo\b|Topic Name/i
  spec: { name: '/(?<!\.fifo)$/', fifoTopic: /^true$/ }
  field: name
  because: it lacks the ending .fifo, which spec.fifoTopic calls for
  step: End spec.name in .fifo, or remove spec.fifoTopic for a standard topic.
  examples:
    - text: 'InvalidParameter: The name must end with .fifo'
      spec: { name: orders, fifoTopic: 'true' }
