- kinds: [Cluster]
  source: the API reference for CreateCluster
  rules:
    - { field: 'resourcesVPCConfig.subnetIDs[]', format: subnet-id }
    - { field: kubernetesNetworkConfig.serviceIPv4CIDR, format: ipv4-cidr }
    - {
        field: kubernetesNetworkConfig.serviceIPv4CIDR,
        pattern: '/(?:1[2-9]|2[0-4])$',
        demand: have a prefix length from /12 to /24,
      }
    - {
        field: 'resourcesVPCConfig.publicAccessCIDRs[]',
        pattern: '/\d+$',
        demand: be a CIDR block,
        remedy: 'Add a prefix length to {field}, such as /32 for one address.',
      }
    - {
        field: version,
        pattern: '^\d+\.\d+$',
        demand: be a minor version of Kubernetes,
        remedy: 'Write {field} in quotes as "1.33" is, with no v and no patch number.',
      }
    - when: { computeConfig.enabled: true }
      field: [kubernetesNetworkConfig.elasticLoadBalancing.enabled, storageConfig.blockStorage.enabled]
      equals: true
      source: the EKS User Guide, on Auto Mode
    - {
        when: { computeConfig.enabled: true, computeConfig.nodePools: true },
        requires: [computeConfig.nodeRoleARN],
        source: 'the EKS User Guide, on Auto Mode',
      }

- kinds: [Nodegroup]
  source: the API reference for CreateNodegroup
  rules:
    - { field: [scalingConfig.minSize, scalingConfig.desiredSize], atMost: scalingConfig.maxSize }
    - { field: scalingConfig.minSize, atMost: scalingConfig.desiredSize }
    - {
        when: { launchTemplate: true },
        forbids: [diskSize, remoteAccess],
        remedy: 'Remove {field}, and make that setting in the launch template.',
      }
    - { each: updateConfig, atMostOne: [maxUnavailable, maxUnavailablePercentage] }
    - { when: { amiType: [CUSTOM] }, requires: [launchTemplate] }
    - { field: nodeRole, format: role-arn }

- kinds: [AccessEntry]
  source: the API reference for CreateAccessEntry
  rules:
    - field: kubernetesGroups[]
      not: '^system:masters$'
      demand: 'begin with something other than "system:"'
      remedy: Remove {field}. To grant an administrator's access, add AmazonEKSClusterAdminPolicy to spec.accessPolicies.
      source: the EKS User Guide, on access entries
    - field: kubernetesGroups[]
      not: '^system:'
      demand: 'begin with something other than "system:"'
      remedy: Remove {field}. For the role of a node, set spec.type instead, to a type such as EC2_LINUX.
      source: the EKS User Guide, on access entries
    - field: username
      not: '^(?:system|eks|aws|amazon|iam):'
      demand: 'begin with none of system:, eks:, aws:, amazon: and iam:'
      remedy: Remove {field}, so that EKS chooses one.
      source: the EKS User Guide, on access entries
    - { when: { type: [EC2_LINUX, EC2_WINDOWS, FARGATE_LINUX] }, forbids: [kubernetesGroups, accessPolicies] }
    - {
        field: principalARN,
        pattern: '^arn:[^:]*:iam::',
        demand: be the ARN of an IAM role or user,
        remedy: "Write {field} as arn:aws:iam::ACCOUNT:role/NAME. A session's ARN will not do.",
      }
    - field: accessPolicies[].policyARN
      pattern: '^arn:[^:]*:eks::aws:cluster-access-policy/'
      demand: be one of EKS's access policies
      remedy: Write {field} as arn:aws:eks::aws:cluster-access-policy/NAME. An IAM policy will not do.
      source: the EKS User Guide, on access policies
    - {
        each: 'accessPolicies[].accessScope',
        when: { type: [namespace] },
        requires: [namespaces],
        source: the API reference for AccessScope,
      }

- kinds: [FargateProfile]
  source: the API reference for CreateFargateProfile
  rules:
    - { field: selectors, max: 5 }
    - { each: 'selectors[]', requires: [namespace] }
