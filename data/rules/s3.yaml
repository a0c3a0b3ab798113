- kinds: [Bucket]
  source: the S3 User Guide, on naming buckets
  rules:
    - field: name
      pattern: '^[a-z\d](?:[a-z\d.-]*[a-z\d])?$'
      demand: have only lower-case letters, digits, dots and hyphens
      remedy: Rename {field}. It must begin and end with a letter or a digit.
    - {
        field: name,
        not: '\.\.|^(?:\d+\.){3}\d+$',
        demand: 'have no two dots in a row, and not look like an IP address',
      }

- kinds: [Bucket]
  source: the S3 User Guide, on lifecycle rules
  rules:
    - { field: 'lifecycle.rules[].id', unique: true }
    - each: lifecycle.rules[]
      requires:
        [
          expiration,
          transitions,
          noncurrentVersionExpiration,
          noncurrentVersionTransitions,
          abortIncompleteMultipartUpload,
        ]
    - { each: 'lifecycle.rules[].expiration', atMostOne: [days, date, expiredObjectDeleteMarker] }
    - each: lifecycle.rules[].filter
      atMostOne: [and, prefix, tag, objectSizeGreaterThan, objectSizeLessThan]
      remedy: Put all the conditions under filter.and. Without one of them, the rule would act on more objects.
    - { each: 'lifecycle.rules[]', field: 'transitions[].days', atMost: expiration.days }
    - {
        each: 'lifecycle.rules[]',
        when: { filter.tag: true },
        forbids: [abortIncompleteMultipartUpload, expiration.expiredObjectDeleteMarker],
      }

- kinds: [Bucket]
  source: S3's API reference
  rules:
    - {
        each: 'encryption.rules[].applyServerSideEncryptionByDefault',
        when: { sseAlgorithm: [AES256] },
        forbids: [kmsMasterKeyID],
        remedy: 'Set sseAlgorithm to aws:kms, or remove {field}.',
      }
    - { when: { replication.rules: true }, field: versioning.status, equals: Enabled }
    - { field: replication.role, format: role-arn }
    - field:
        [
          'replication.rules[].destination.bucket',
          'notification.queueConfigurations[].queueARN',
          'notification.topicConfigurations[].topicARN',
          'notification.lambdaFunctionConfigurations[].lambdaFunctionARN',
        ]
      format: arn
    - { each: website, when: { redirectAllRequestsTo: true }, forbids: [indexDocument, errorDocument, routingRules] }
    - { each: objectLockConfiguration.rule.defaultRetention, atMostOne: [days, years] }
    - { field: 'tagging.tagSet[].key', unique: true }
