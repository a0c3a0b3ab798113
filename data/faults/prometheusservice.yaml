- id: policy-lacks-log-delivery
  kinds: [LoggingConfiguration]
  says: 'The recommended IAM policy lacks the CloudWatch Logs actions that log delivery needs, so AWS refuses to set up the logging configuration.'
  inPolicy: true
  workaround: 'Allow the controller''s role logs:CreateLogDelivery, logs:DescribeLogGroups, logs:DescribeResourcePolicies and logs:PutResourcePolicy.'
  fixedIn: 1.2.4
  fixedBy: '2e33712'
  issue: 1822
  signs:
    - error: 'logs:(CreateLogDelivery|DescribeLogGroups|DescribeResourcePolicies|PutResourcePolicy)'
      example: 'AccessDeniedException: not authorized to perform: logs:CreateLogDelivery'
