- id: tags-not-updated
  kinds: [LogGroup]
  says: A change to spec.tags never reaches the log group, though the LogGroup says it is synced.
  fixedIn: 1.0.12
  fixedBy: '9410c3e'
  issue: 2163
  signs:
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: policy-lacks-retention
  kinds: [LogGroup]
  says: The recommended IAM policy lacks logs:PutRetentionPolicy and logs:DeleteRetentionPolicy, so a LogGroup fails just after it is created.
  inPolicy: true
  workaround: 'Check spec.retentionDays first, since older events will be deleted. Then allow logs:PutRetentionPolicy and logs:DeleteRetentionPolicy in the controller''s IAM role; an upgrade does not change that role.'
  fixedIn: 1.2.0
  fixedBy: '60174fe'
  signs:
    - error: 'not authorized to perform: (logs:PutRetentionPolicy|logs:DeleteRetentionPolicy)\b'
      example: 'User: arn:aws:sts::111122223333:assumed-role/ack/s is not authorized to perform: logs:PutRetentionPolicy on resource: demo'

- id: policy-lacks-subscription-filters
  kinds: [LogGroup]
  says: The recommended IAM policy lacks logs:DescribeSubscriptionFilters, so the controller cannot read any log group.
  inPolicy: true
  workaround: Allow logs:DescribeSubscriptionFilters in the controller's IAM role. An upgrade does not change that role.
  fixedIn: 1.2.0
  fixedBy: '60174fe'
  brokenIn: 0.0.8
  brokenBy: '01d6a4b'
  signs:
    - error: 'not authorized to perform: logs:DescribeSubscriptionFilters\b'
      example: 'User: arn:aws:sts::111122223333:assumed-role/ack/s is not authorized to perform: logs:DescribeSubscriptionFilters on resource: demo'
