- id: topic-update-malformed
  kinds: [Topic]
  says: The controller leaves the topic and attribute names out of every update, so a Topic fails as soon as any attribute differs.
  fixedIn: 1.0.0
  fixedBy: '76a8992'
  issue: 507
  signs:
    - error: 'missing required field, SetTopicAttributesInput\.(AttributeName|TopicArn)'
      example: 'missing required field, SetTopicAttributesInput.AttributeName.'
      strength: proven

- id: topic-tags-not-updated
  kinds: [Topic]
  says: A change to spec.tags never reaches the topic.
  fixedIn: 0.0.12
  fixedBy: '6aa2652'
  signs:
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: subscription-update-malformed
  kinds: [Subscription]
  says: The controller leaves the attribute name out of every update, so a Subscription fails as soon as any attribute differs.
  fixedIn: 1.0.0
  fixedBy: '068f58e'
  signs:
    - error: 'missing required field, SetSubscriptionAttributesInput\.'
      example: 'missing required field, SetSubscriptionAttributesInput.AttributeName.'
      strength: proven

- id: create-without-attributes
  kinds: [Topic, Subscription]
  says: For an object that sets no attribute, the controller sends an empty attribute list with the create call, which SNS can reject as malformed.
  fixedIn: 1.0.2
  fixedBy: '827414b'
  issue: 1695
  signs:
    - error: 'End of list found where not expected'
      example: 'MalformedInput: End of list found where not expected'

- id: topic-adoption-lacks-name
  kinds: [Topic]
  says: Adoption does not fill in spec.name, so the API server rejects the adopted Topic.
  fixedIn: 1.0.3
  fixedBy: 'f3622c5'
  signs:
    - error: 'spec\.name: Required value'
      example: 'Topic.sns.services.k8s.aws "demo" is invalid: spec.name: Required value'
      strength: proven

- id: subscription-adoption-lacks-protocol
  kinds: [Subscription]
  says: Adoption does not fill in spec.protocol, so the API server rejects the adopted Subscription.
  fixedIn: 1.0.3
  fixedBy: '247d79c'
  signs:
    - error: 'spec\.protocol: Required value'
      example: 'Subscription.sns.services.k8s.aws "demo" is invalid: spec.protocol: Required value'
      strength: proven

- id: raw-delivery-unset
  kinds: [Subscription]
  says: With spec.rawMessageDelivery unset, the controller sees SNS's default as a change and sends an empty value, which makes the Subscription fail for good.
  workaround: For an SQS, HTTP or Firehose subscription, set spec.rawMessageDelivery to its present value, which is "false" by default.
  fixedIn: 1.1.0
  fixedBy: 'ce7ae81'
  brokenIn: 1.0.0
  brokenBy: '068f58e'
  issue: 2195
  signs:
    - error: 'RawMessageDelivery: Invalid value \[null\]'
      example: 'InvalidParameter: Invalid parameter: RawMessageDelivery: Invalid value [null]. Must be true or false.'
      strength: proven
    - error: 'does not support raw message delivery'
      example: 'InvalidParameter: Invalid parameter: Delivery protocol [lambda] does not support raw message delivery.'
      fields:
        spec.rawMessageDelivery: unset
      strength: proven
    - loop: [spec.rawMessageDelivery]
      fields:
        spec.rawMessageDelivery: unset

- id: endpoint-change-ignored
  kinds: [Subscription]
  says: A change to spec.endpoint is accepted but never reaches SNS, so messages still go to the old endpoint; later versions refuse the edit.
  workaround: 'Put spec.endpoint back, and make a second Subscription for the new endpoint. Both endpoints get every message while both exist.'
  fixedIn: 1.2.2
  fixedBy: '3cc781f'
  issue: 2620
  signs:
    - object: [synced, edited]
      fields:
        spec.endpoint: set
      strength: hint

- id: topic-policy-compared-as-text
  kinds: [Topic]
  says: The controller compares spec.policy as text, so JSON that SNS returns in another layout counts as a change and is written again on every sync.
  fixedIn: 1.4.2
  fixedBy: 'f6d6eec'
  brokenIn: 1.0.0
  brokenBy: '76a8992'
  issue: 2869
  comparesAsText: true
  signs:
    - loop: [spec.policy]
      fields:
        spec.policy: set

- id: display-name-unset
  kinds: [Topic]
  says: With spec.displayName unset, the controller sees the empty name that SNS returns as a change and updates the topic on every sync.
  workaround: 'Set spec.displayName to the name that the topic has now, or to an empty string if it has none.'
  fixedIn: 1.4.3
  fixedBy: '1eecb12'
  issue: 2873
  signs:
    - loop: [spec.displayName]
      fields:
        spec.displayName: unset
      strength: proven

- id: filter-policy-compared-as-text
  kinds: [Subscription]
  says: The controller compares spec.filterPolicy as text, so JSON that SNS returns in another layout counts as a change and is written again on every sync.
  fixedIn: 1.4.4
  fixedBy: '03b2ba9'
  issue: 2872
  comparesAsText: true
  signs:
    - loop: [spec.filterPolicy]
      fields:
        spec.filterPolicy: set

- id: subscription-policies-compared-as-text
  kinds: [Subscription]
  says: >-
    spec.deliveryPolicy and spec.redrivePolicy are compared as text, so JSON that SNS lays out differently is written
    again on every sync.
  fixedIn: 1.5.1
  fixedBy: 'd496b32'
  comparesAsText: true
  signs:
    - loop: [spec.deliveryPolicy]
      fields:
        spec.deliveryPolicy: set
    - loop: [spec.redrivePolicy]
      fields:
        spec.redrivePolicy: set

- id: delivery-policy-compared-as-text
  kinds: [Topic]
  says: The controller compares spec.deliveryPolicy as text, so JSON that SNS returns in another layout counts as a change and is written again on every sync.
  fixedIn: 1.5.2
  fixedBy: '57abfe8'
  comparesAsText: true
  signs:
    - loop: [spec.deliveryPolicy]
      fields:
        spec.deliveryPolicy: set

- id: unset-policy-sent-empty
  kinds: [Topic]
  says: If an existing Topic has no spec.policy, the controller sees SNS's default policy as a change and sends an empty one, which SNS refuses.
  workaround: Set spec.policy to the policy that the topic has now.
  brokenIn: 1.0.0
  brokenBy: '76a8992'
  issue: 1867
  signs:
    - error: 'Policy is empty'
      example: 'InvalidParameter: Invalid parameter: Policy is empty'
      fields:
        spec.policy: unset
      strength: proven

- id: adoption-ignores-arn
  says: 'Adoption drops the ARN that it is given for a Topic, Subscription, PlatformApplication or PlatformEndpoint, so the resource is never found.'
  fixedIn: 1.0.1
  fixedBy: '3470eef'
  issue: 1778
  signs:
    - error: 'adopted resource not found'
      example: 'adopted resource not found'
      strength: likely
