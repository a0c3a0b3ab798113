- id: endpoint-addresses-unread
  kinds: [ResolverEndpoint]
  says: spec.ipAddresses is never read from AWS or updated, so changes to it do nothing and an adopted endpoint lacks it.
  fixedIn: 1.0.3
  fixedBy: 'b26e451'
  signs:
    - error: 'spec\.ipAddresses: Required value'
      example: 'ResolverEndpoint.route53resolver.services.k8s.aws "out" is invalid: spec.ipAddresses: Required value'
    - object: [adopting]
      fields:
        spec.ipAddresses: unset

- id: gone-not-noticed
  kinds: [ResolverEndpoint, ResolverRule]
  says: A resource that no longer exists in AWS is taken for a failed read, so it is not made again and its object cannot finish deleting.
  fixedIn: 1.0.4
  fixedBy: '0bba4fb'
  signs:
    - error: 'ResourceNotFoundException'
      example: 'ResourceNotFoundException: Resolver rule with ID ''rslvr-rr-0abc'' does not exist'
      object: [deleting]
      strength: likely

- id: tags-ignored
  kinds: [ResolverEndpoint, ResolverRule]
  says: A change to spec.tags is never sent to AWS, though the object says that it is synced.
  fixedIn: 1.0.7
  fixedBy: 'a5da56a'
  issue: 2351
  signs:
    - delta: [spec.tags]
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: rule-name-ignored
  kinds: [ResolverRule]
  says: A change to spec.name is never sent to AWS, though the rule says that it is synced.
  fixedIn: 1.0.15
  fixedBy: 'd26ae09'
  issue: 2548
  signs:
    - delta: [spec.name]

- id: rule-port-refused
  kinds: [ResolverRule]
  says: A wrong range check rejects every spec.targetIPs[].port, so the targets of a rule cannot be updated.
  fixedIn: 1.0.15
  fixedBy: 'd26ae09'
  brokenIn: 1.0.4
  brokenBy: '0bba4fb'
  signs:
    - error: 'TargetAddress\.Port is of type int32'
      example: 'error: field TargetAddress.Port is of type int32'
      strength: proven
