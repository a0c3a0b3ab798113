- kinds: [Function]
  source: the API reference for CreateFunction
  rules:
    - { when: { code.s3Bucket: true }, requires: [code.s3Key] }
    - { when: { code.s3Key: true }, requires: [runtime] }
    - { when: { code.s3Key: true }, requires: [handler] }
    - { when: { code.zipFile: true }, requires: [runtime] }
    - { when: { code.zipFile: true }, requires: [handler] }
    - { when: { packageType: [Image] }, requires: [code.imageURI] }
    - { each: code, atMostOne: [imageURI, s3Bucket, zipFile] }
    - { when: { vpcConfig.subnetIDs: true }, requires: [vpcConfig.securityGroupIDs] }
    - { when: { vpcConfig.securityGroupIDs: true }, requires: [vpcConfig.subnetIDs] }
    - { field: 'vpcConfig.subnetIDs[]', format: subnet-id }
    - { field: 'vpcConfig.securityGroupIDs[]', format: security-group-id }
    - {
        when: { loggingConfig.logFormat: [Text] },
        forbids: [loggingConfig.applicationLogLevel, loggingConfig.systemLogLevel],
      }
    - field: environment.variables
      keys: true
      not: ^(?:_HANDLER|AWS_(?:REGION|DEFAULT_REGION|EXECUTION_ENV|ACCESS_KEY|ACCESS_KEY_ID|SECRET_ACCESS_KEY|SESSION_TOKEN)|AWS_LAMBDA_(?:FUNCTION_(?:NAME|VERSION|MEMORY_SIZE)|LOG_(?:GROUP|STREAM)_NAME|RUNTIME_API)|LAMBDA_(?:TASK_ROOT|RUNTIME_DIR))$
      demand: be left out
      remedy: Remove {field}. Lambda reserves the name, and sets the variable itself.
      source: the Lambda Developer Guide, on environment variables

- kinds: [EventSourceMapping]
  source: the API reference for CreateEventSourceMapping
  rules:
    - { when: { startingPosition: [AT_TIMESTAMP] }, requires: [startingPositionTimestamp] }
    - { when: { eventSourceARN: ':sqs:.*\.fifo$' }, field: batchSize, max: 10 }
    - {
        when: { eventSourceARN: ':sqs:', batchSize: '^(?:1[1-9]|[2-9]\d|\d{3,})$' },
        requires: [maximumBatchingWindowInSeconds],
      }
