- id: balancer-no-update
  kinds: [LoadBalancer]
  says: The controller has no update for a load balancer, so any difference from AWS fails as not implemented.
  fixedIn: 0.0.2
  fixedBy: 'bef2951'
  signs:
    - error: '\bnot implemented\b'
      example: 'not implemented'
      strength: proven

- id: network-refs-need-arn
  kinds: [LoadBalancer]
  says: spec.subnetRefs and spec.securityGroupRefs are resolved to ARNs instead of IDs, so they fail to resolve or AWS refuses them.
  workaround: 'Replace the references with spec.subnets and spec.securityGroups, set to the IDs of the very objects that they name.'
  fixedIn: 0.0.8
  fixedBy: 'b86a05e'
  brokenIn: 0.0.6
  brokenBy: 'cb1b502'
  signs:
    - error: 'missing.{0,30}target field.{0,200}ACKResourceMetadata\.ARN'
      example: 'the referenced resource is missing the target field. resource:SecurityGroup, namespace:app, name:web, targetField:Status.ACKResourceMetadata.ARN'
      strength: proven
    - error: '(subnet|security group).{0,10}arn:aws'
      example: 'InvalidSubnet: The subnet ID ''arn:aws:ec2:us-west-2:111122223333:subnet/subnet-0abc'' is not valid'
      fields:
        spec.subnetRefs: set

- id: targets-adoption-panic
  kinds: [TargetGroup]
  says: Syncing spec.targets on a group that has no ARN in its status yet, as after an adoption, makes the controller panic.
  fixedIn: 1.0.3
  fixedBy: '4061dbf'
  brokenIn: 1.0.2
  brokenBy: '11ccfef'
  signs:
    - panic: sdkUpdate

- id: outside-targets-removed
  kinds: [TargetGroup]
  says: Targets that ECS, a TargetGroupBinding or anything else registers count as drift from spec.targets, so each resync deregisters them and traffic stops.
  brokenIn: 1.0.2
  brokenBy: '11ccfef'
  issue: 2372
  signs:
    - delta: [spec.targets]
      fields:
        spec.targets: unset
      strength: likely
    - loop: [spec.targets]
    - object: [synced]
      fields:
        spec.targets: unset

- id: balancer-tags-ignored
  kinds: [LoadBalancer]
  says: A change to spec.tags is never sent to AWS, though the load balancer says that it is synced.
  fixedIn: 1.0.7
  fixedBy: 'ff852b4'
  brokenIn: 0.0.2
  brokenBy: 'bef2951'
  issue: 2349
  signs:
    - delta: [spec.tags]
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: balancer-tags-panic
  kinds: [LoadBalancer]
  says: Syncing the tags of a freshly adopted load balancer, which has no ARN in its status yet, makes the controller panic.
  fixedIn: 1.0.13
  fixedBy: '21e0aa1'
  brokenIn: 1.0.7
  brokenBy: 'ff852b4'
  issue: 2549
  signs:
    - panic: updateLoadBalancerTags
      strength: proven

- id: rule-adoption
  kinds: [Rule]
  says: Adoption asks for the ARN of the listener, but the look-up needs that of the rule, so an existing rule is never found.
  fixedIn: 1.1.2
  fixedBy: 'ba0f5db'
  issue: 2641
  signs:
    - error: 'adopted resource not found'
      example: 'adopted resource not found'
      object: [adopting]
      strength: likely
    - error: 'required field missing: listenerARN'
      example: 'required field missing: listenerARN'
    - error: 'PriorityInUse'
      example: 'PriorityInUse: Priority ''10'' is currently in use'
      object: [adopting]
      strength: likely

- id: rule-forward-ref-ignored
  kinds: [Rule]
  says: spec.actions[].forwardConfig.targetGroups[].targetGroupRef is never resolved, so the rule is sent without a target group.
  workaround: Give the ARN in spec.actions[].forwardConfig.targetGroups[].targetGroupARN in place of the reference.
  fixedIn: 1.1.2
  fixedBy: '3a9810e'
  brokenIn: 0.0.8
  brokenBy: 'b86a05e'
  issue: 2641
  signs:
    - error: 'target ?group ?ARN'
      example: 'ValidationError: A target group ARN must be specified'
      fields:
        'spec.actions[].forwardConfig.targetGroups[].targetGroupRef': set
    - object: [unsynced]
      fields:
        'spec.actions[].forwardConfig.targetGroups[].targetGroupRef': set

- id: rule-conditions-doubled
  kinds: [Rule]
  says: The controller writes both values and hostHeaderConfig or pathPatternConfig into spec.conditions, which AWS refuses in the next request and GitOps tools see as drift.
  fixedIn: 1.3.2
  fixedBy: 'fc1742e'
  issue: 2759
  signs:
    - error: 'cannot provide both Values and'
      example: 'ValidationError: You cannot provide both Values and ''HostHeaderConfig'' for a condition of type ''host-header'''
      object: [edited]
    - loop: [spec.conditions]

- id: rule-ref-erased
  kinds: [Rule]
  says: After a create or update, spec.actions is overwritten with what AWS returns, so targetGroupRef is erased and GitOps tools see endless drift.
  brokenIn: 0.0.6
  brokenBy: 'cb1b502'
  issue: 2652
  signs:
    - loop: [spec.actions]
      fields:
        'spec.actions[].targetGroupRef': set
    - loop: [spec.actions]
      fields:
        'spec.actions[].forwardConfig.targetGroups[].targetGroupRef': set
    - error: 'cannot be used together: Actions'
      example: 'both resource reference wrapper and ID cannot be used together: Actions.TargetGroupARN,Actions.TargetGroupRef'
      object: [edited]
      fields:
        status.ackResourceMetadata: set
      strength: likely

- id: balancer-groups-ignored
  kinds: [LoadBalancer]
  says: A change to spec.securityGroups or spec.ipAddressType is never sent to AWS, though the load balancer says that it is synced.
  fixedIn: 1.3.3
  fixedBy: 'b87cdab'
  brokenIn: 0.0.2
  brokenBy: 'bef2951'
  issue: 2776
  signs:
    - delta: [spec.securityGroups, spec.ipAddressType]
    - object: [synced, edited]
      fields:
        spec.securityGroups: set

- id: listener-adoption
  kinds: [Listener]
  says: Adoption asks for the ARN of the load balancer, but the look-up needs that of the listener, so an existing listener is never found.
  fixedIn: 1.3.4
  fixedBy: 'b259d8c'
  issue: 2826
  signs:
    - error: 'adopted resource not found'
      example: 'adopted resource not found'
      object: [adopting]
      strength: likely
    - error: 'required field missing: loadBalancerARN'
      example: 'required field missing: loadBalancerARN'
    - error: 'DuplicateListener'
      example: 'DuplicateListener: A listener already exists on this port for this load balancer'
      object: [adopting]
      strength: likely
