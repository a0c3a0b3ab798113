- id: references-overwritten
  kinds: [Service]
  says: The controller replaces the references in spec.loadBalancers and spec.networkConfiguration with resolved values, so each apply undoes that and can redeploy the tasks.
  workaround: 'In the manifest, replace the references with the target group ARNs and the subnet and security group ids that the live object holds now. Other values redeploy the tasks.'
  brokenIn: 1.0.1
  brokenBy: 'fb34184'
  issue: 2361
  signs:
    - error: 'cannot be used together: (LoadBalancers|NetworkConfiguration)'
      example: 'both resource reference wrapper and ID cannot be used together: NetworkConfiguration.AWSVPCConfiguration.Subnets,NetworkConfiguration.AWSVPCConfiguration.SubnetRefs'
      fields:
        status.ackResourceMetadata: set
      strength: likely
    - loop: [spec.loadBalancers]
      fields:
        spec.loadBalancers[].targetGroupRef: set

- id: task-definition-family-differs
  kinds: [Service]
  says: spec.taskDefinitionRef resolves to a family name while ECS returns a revision ARN, so every sync updates the service, and a new revision is deployed only at the next sync.
  workaround: 'Replace spec.taskDefinitionRef with spec.taskDefinition, set to the full ARN of the revision that the service runs now. Any other revision is deployed at once.'
  issue: 2365
  signs:
    - loop: [spec.taskDefinition]
      fields:
        spec.taskDefinitionRef: set
