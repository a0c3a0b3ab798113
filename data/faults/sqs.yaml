- id: tags-not-updated
  kinds: [Queue]
  says: A change to spec.tags never reaches the queue, though the Queue says it is synced.
  fixedIn: 0.0.7
  fixedBy: '8a54ff1'
  issue: 1541
  signs:
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: create-without-attributes
  kinds: [Queue]
  says: For a Queue that sets no attribute, the controller sends an empty attribute list, and SQS refuses to create it.
  workaround: Set spec.delaySeconds to "0", which is the default.
  fixedIn: 1.0.3
  fixedBy: '841f655'
  issue: 1695
  signs:
    - error: 'End of list found where not expected'
      example: 'MalformedInput: End of list found where not expected'
      fields:
        status.queueURL: unset
      strength: proven

- id: adoption-lacks-name
  kinds: [Queue]
  says: Adoption does not fill in spec.queueName, so the API server rejects the adopted Queue.
  fixedIn: 1.0.2
  fixedBy: 'd1de591'
  issue: 1778
  signs:
    - error: 'spec\.queueName: Required value'
      example: 'Queue.sqs.services.k8s.aws "demo" is invalid: spec.queueName: Required value'
      strength: proven

- id: missing-queue-not-recognised
  kinds: [Queue]
  says: The controller does not recognise that a queue is gone from SQS, so it neither creates it again nor lets the Queue finish deleting.
  fixedIn: 1.0.10
  fixedBy: '5a6d5ca'
  signs:
    - error: 'NonExistentQueue|QueueDoesNotExist'
      example: 'AWS.SimpleQueueService.NonExistentQueue: The specified queue does not exist.'
      strength: proven

- id: defaults-seen-as-change
  kinds: [Queue]
  says: The controller sees SQS's defaults for unset attributes, such as spec.visibilityTimeout, as changes, and its update fails if the spec sets no attribute at all.
  workaround: Set spec.delaySeconds, spec.maximumMessageSize, spec.messageRetentionPeriod, spec.receiveMessageWaitTimeSeconds and spec.visibilityTimeout to the queue's present values.
  fixedIn: 1.1.0
  fixedBy: '369e2de'
  issue: 2139
  signs:
    - error: 'must contain the parameter Attribute\.Name'
      example: 'MissingParameter: The request must contain the parameter Attribute.Name.'
      strength: proven
    - error: 'End of list found where not expected'
      example: 'MalformedInput: End of list found where not expected'
      fields:
        status.queueURL: set
    - loop: [spec.delaySeconds]
      fields:
        spec.delaySeconds: unset
    - loop: [spec.maximumMessageSize]
      fields:
        spec.maximumMessageSize: unset
    - loop: [spec.messageRetentionPeriod]
      fields:
        spec.messageRetentionPeriod: unset
    - loop: [spec.receiveMessageWaitTimeSeconds]
      fields:
        spec.receiveMessageWaitTimeSeconds: unset
    - loop: [spec.visibilityTimeout]
      fields:
        spec.visibilityTimeout: unset

- id: policies-compared-as-text
  kinds: [Queue]
  says: The controller compares spec.policy and spec.redrivePolicy as text, so JSON that SQS returns in another layout counts as a change and is written again on every sync.
  fixedIn: 1.1.10
  fixedBy: '4b7895a'
  issue: 2421
  comparesAsText: true
  signs:
    - loop: [spec.policy]
      fields:
        spec.policy: set
    - loop: [spec.redrivePolicy]
      fields:
        spec.redrivePolicy: set

- id: update-without-attributes
  kinds: [Queue]
  says: For a Queue that sets no attribute, as one made by an older version may, the controller sends an update with none, which fails on every sync.
  workaround: Set spec.visibilityTimeout to the queue's present value.
  fixedIn: 1.3.1
  fixedBy: '4104a06'
  brokenIn: 1.1.0
  brokenBy: '369e2de'
  issue: 2247
  signs:
    - error: 'missing required field, SetQueueAttributesInput\.Attributes'
      example: 'missing required field, SetQueueAttributesInput.Attributes.'
      strength: proven

- id: policy-forms-differ
  kinds: [Queue]
  says: The controller takes equivalent forms of spec.policy, such as a list of one action that SQS returns as a string, for a change and writes the policy on every sync.
  workaround: Write spec.policy in the form in which SQS returns it.
  fixedIn: 1.5.1
  fixedBy: '954ea66'
  brokenIn: 1.1.10
  brokenBy: '4b7895a'
  signs:
    - loop: [spec.policy]
      fields:
        spec.policy: set

- id: redrive-allow-compared-as-text
  kinds: [Queue]
  says: The controller compares spec.redriveAllowPolicy as text, so JSON that SQS returns in another layout counts as a change and is written again on every sync.
  fixedIn: 1.5.2
  fixedBy: 'b29b29e'
  brokenIn: 1.0.4
  brokenBy: 'ad2521d'
  comparesAsText: true
  signs:
    - loop: [spec.redriveAllowPolicy]
      fields:
        spec.redriveAllowPolicy: set

- id: managed-encryption-default
  kinds: [Queue]
  says: With spec.sqsManagedSSEEnabled unset, the controller sees the value that SQS chose as a change and updates the queue on every sync.
  workaround: Set spec.sqsManagedSSEEnabled to the queue's present value.
  fixedIn: 1.5.4
  fixedBy: 'fab818a'
  brokenIn: 1.1.0
  brokenBy: '369e2de'
  signs:
    - loop: [spec.sqsManagedSSEEnabled]
      fields:
        spec.sqsManagedSSEEnabled: unset
