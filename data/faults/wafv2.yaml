- id: gone-not-noticed
  kinds: [IPSet, RuleGroup, WebACL]
  says: A resource that no longer exists in AWS is taken for a failed read, so it is not made again and its object cannot finish deleting.
  fixedIn: 1.4.1
  fixedBy: 'd0690d7'
  issue: 2911
  signs:
    - error: 'WAFNonexistentItemException'
      example: 'WAFNonexistentItemException: AWS WAF couldn''t perform the operation because your resource doesn''t exist.'
      object: [deleting]
      strength: proven
    - error: 'Get(WebACL|IPSet|RuleGroup),.{0,160}WAFNonexistentItemException'
      example: 'operation error WAFV2: GetWebACL, https response error StatusCode: 400, WAFNonexistentItemException'

- id: status-stale-after-update
  kinds: [WebACL]
  says: The status is not read again after an update, so status.capacity and status.lockToken keep their old values.
  fixedIn: 1.3.1
  fixedBy: '3b9c3c4'
  brokenIn: 1.3.0
  brokenBy: '7de0cb6'
  issue: 2852
  signs:
    - object: [synced, edited]
      fields:
        status.capacity: set
      strength: hint
    - object: [synced]
      fields:
        status.capacity: unset

- id: nested-statements-differ
  kinds: [WebACL, RuleGroup]
  says: Nested statements in spec.rules are compared as text with a fuller form that the controller builds from AWS, so they never match and are sent at each reconcile.
  brokenIn: 0.0.3
  brokenBy: '8eecb5e'
  issue: 3026
  comparesAsText: true
  signs:
    - loop: [spec.rules]
      fields:
        'spec.rules[].statement.andStatement': set
    - loop: [spec.rules]
      fields:
        'spec.rules[].statement.orStatement': set
    - loop: [spec.rules]
      fields:
        'spec.rules[].statement.notStatement': set
    - loop: [spec.rules]
      fields:
        'spec.rules[].statement.managedRuleGroupStatement.scopeDownStatement': set
    - loop: [spec.rules]
      fields:
        'spec.rules[].statement.rateBasedStatement.scopeDownStatement': set

- id: nested-statements-hot-loop
  kinds: [WebACL]
  says: Nested statements in spec.rules never match what AWS returns, and each update asks for another in a second, so the ACL never syncs and uses up the WAF write quota.
  brokenIn: 1.3.1
  brokenBy: '3b9c3c4'
  issue: 3026
  signs:
    - error: 'requeing to sync webacl status'
      example: 'resource updated, requeing to sync webacl status'
      fields:
        'spec.rules[].statement.andStatement': set
      strength: likely
    - error: 'requeing to sync webacl status'
      example: 'resource updated, requeing to sync webacl status'
      fields:
        'spec.rules[].statement.orStatement': set
      strength: likely
    - error: 'requeing to sync webacl status'
      example: 'resource updated, requeing to sync webacl status'
      fields:
        'spec.rules[].statement.notStatement': set
      strength: likely
    - error: 'requeing to sync webacl status'
      example: 'resource updated, requeing to sync webacl status'
      fields:
        'spec.rules[].statement.managedRuleGroupStatement.scopeDownStatement': set
      strength: likely
    - error: 'requeing to sync webacl status'
      example: 'resource updated, requeing to sync webacl status'
      fields:
        'spec.rules[].statement.rateBasedStatement.scopeDownStatement': set
      strength: likely

- id: logging-added-later
  kinds: [WebACL]
  says: spec.loggingConfiguration added to an ACL that has no logging is not seen as a difference, so logging is never turned on.
  workaround: Run `aws wafv2 put-logging-configuration` once, with the settings in the spec, to turn logging on.
  brokenIn: 1.0.8
  brokenBy: 'bacdcfe'
  issue: 2701
  signs:
    - log: 'Logging has not been enabled for the WebACL'
      logExample: 'Logging has not been enabled for the WebACL'
      object: [synced, edited]
      fields:
        spec.loggingConfiguration: set
    - object: [synced, edited]
      fields:
        spec.loggingConfiguration: set
        spec.loggingConfiguration.resourceARN: unset
