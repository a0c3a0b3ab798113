- kinds: [Topic]
  source: the API reference for CreateTopic
  rules:
    - { field: name, pattern: '^[\w-]+(?:\.fifo)?$', demand: 'have only letters, digits, hyphens and underscores' }
    - when: { fifoTopic: false, name: '^[\w-]+$' }
      forbids: [contentBasedDeduplication, fifoThroughputScope]
      remedy: Remove {field}, which only a FIFO topic has.

- kinds: [Subscription]
  source: the API reference for Subscribe
  rules:
    - { field: protocol, enum: [http, https, email, email-json, sms, sqs, application, lambda, firehose] }
    - { when: { protocol: [sqs, lambda, firehose, application] }, field: endpoint, format: arn }
    - { when: { protocol: [https] }, field: endpoint, pattern: '^https://', demand: 'begin with https://' }
    - { when: { protocol: [http] }, field: endpoint, pattern: '^http://', demand: 'begin with http://' }
    - { when: { protocol: [firehose] }, requires: [subscriptionRoleARN] }
    - { when: { protocol: [lambda, email, email-json, sms] }, forbids: [rawMessageDelivery] }
    - { field: filterPolicyScope, enum: [MessageAttributes, MessageBody] }
