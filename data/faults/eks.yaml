- id: cluster-no-update
  kinds: [Cluster]
  says: The controller has no update for a cluster, so any difference from AWS fails as not implemented.
  fixedIn: 0.0.2
  fixedBy: '955d10c'
  signs:
    - error: '\bnot implemented\b'
      example: 'not implemented'
      strength: proven

- id: nodegroup-no-update
  kinds: [Nodegroup]
  says: The controller has no update for a node group, so any difference from AWS fails as not implemented.
  fixedIn: 0.0.3
  fixedBy: 'dd817be'
  signs:
    - error: '\bnot implemented\b'
      example: 'not implemented'
      strength: proven

- id: fargate-no-update
  kinds: [FargateProfile]
  says: A profile without spec.tags differs from what AWS returns, and the update that follows fails as not implemented.
  fixedIn: 0.0.11
  fixedBy: 'f0e8144'
  signs:
    - error: '\bnot implemented\b'
      example: 'not implemented'
      strength: proven

- id: fargate-synced-early
  kinds: [FargateProfile]
  says: The profile says that it is synced while AWS is still creating it, and status.status is not refreshed.
  fixedIn: 0.0.11
  fixedBy: 'f0e8144'
  signs:
    - object: [synced]
      fields:
        status.status: [CREATING]

- id: cluster-delete-with-nodegroups
  kinds: [Cluster]
  says: The controller tries to delete a cluster that still has node groups, takes the refusal as terminal, and does not try again.
  fixedIn: 0.0.10
  fixedBy: '1d7f0e6'
  issue: 1191
  signs:
    - error: 'ResourceInUseException'
      example: 'ResourceInUseException: Cluster has nodegroups attached'
      object: [deleting]

- id: cluster-busy-terminal
  kinds: [Cluster]
  says: An update sent while EKS is busy with another one is taken as a terminal error instead of being tried again.
  fixedIn: 0.0.10
  fixedBy: 'b8f28f4'
  brokenIn: 0.0.2
  brokenBy: '955d10c'
  issue: 1192
  signs:
    - error: 'ResourceInUseException.{0,120}(update|in progress)'
      example: 'ResourceInUseException: Cannot VersionUpdate because cluster demo currently has update 1a2b in progress'
      object: [terminal]

- id: nodegroup-config-panic
  kinds: [Nodegroup]
  says: Updating a node group that lacks spec.scalingConfig or spec.updateConfig makes the controller panic.
  workaround: 'Set spec.scalingConfig and spec.updateConfig to the values that the node group has now. The controller then holds desiredSize there, so do not do this under an autoscaler.'
  fixedIn: 0.1.2
  fixedBy: '00198a1'
  brokenIn: 0.0.3
  brokenBy: 'dd817be'
  issue: 1320
  signs:
    - panic: newNodegroupUpdateConfig
      strength: proven
    - panic: newNodegroupScalingConfig
      strength: proven

- id: addon-update-lacks-name
  kinds: [Addon]
  says: The update request leaves out the name of the add-on, so every update fails validation.
  fixedIn: 0.1.5
  fixedBy: '2b8717b'
  signs:
    - error: 'missing required field, UpdateAddonInput\.AddonName'
      example: 'InvalidParameter: 1 validation error(s) found. - missing required field, UpdateAddonInput.AddonName.'
      strength: proven

- id: policy-lacks-pass-role
  kinds: [Cluster, Nodegroup, FargateProfile, Addon]
  says: The recommended IAM policy lacks iam:PassRole and iam:GetRole, so EKS refuses to create anything that takes a role.
  inPolicy: true
  workaround: 'Allow iam:PassRole and iam:GetRole in the controller''s IAM role, only on the roles that the spec names and never on *.'
  fixedIn: 1.0.4
  fixedBy: 'e6ca56b'
  issue: 1821
  signs:
    - error: 'not authorized to perform: iam:(PassRole|GetRole)'
      example: 'AccessDeniedException: User: ack is not authorized to perform: iam:PassRole on resource: demo'

- id: policy-lacks-nodegroup-reads
  kinds: [Nodegroup]
  says: The recommended IAM policy lacks iam:ListAttachedRolePolicies and ec2:DescribeSubnets, which EKS needs to create a node group.
  inPolicy: true
  workaround: Allow iam:ListAttachedRolePolicies and ec2:DescribeSubnets in the controller's IAM role.
  fixedIn: 1.4.6
  fixedBy: '5256d32'
  issue: 2164
  signs:
    - error: 'iam:ListAttachedRolePolicies|ec2:DescribeSubnets'
      example: 'InvalidRequestException: Missing permissions for `ec2:DescribeSubnets`'

- id: taint-order
  kinds: [Nodegroup]
  says: spec.taints is compared in order, so taints that AWS lists in another order start an update at each reconcile.
  fixedIn: 1.1.1
  fixedBy: 'c5e3aa7'
  brokenIn: 0.0.3
  brokenBy: 'dd817be'
  issue: 1950
  signs:
    - loop: [spec.taints]

- id: desired-size-reset
  kinds: [Nodegroup]
  says: The controller always resets spec.scalingConfig.desiredSize, so it undoes the work of an autoscaler, and nothing can turn that off.
  fixedIn: 1.1.2
  fixedBy: 'fb092fe'
  brokenIn: 0.0.3
  brokenBy: 'dd817be'
  signs:
    - loop: [spec.scalingConfig.desiredSize]

- id: tags-ignored
  kinds: [Cluster, Nodegroup, FargateProfile, Addon, PodIdentityAssociation]
  says: A change to spec.tags is never sent to AWS, so the difference comes back at each reconcile.
  fixedIn: 1.2.2
  fixedBy: '2ad34ed'
  issue: 1985
  signs:
    - delta: [spec.tags]
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: association-tags-panic
  kinds: [PodIdentityAssociation]
  says: An association made by an older controller has no ARN in its status, so the first change to its tags makes the controller panic.
  fixedIn: 1.2.3
  fixedBy: 'f868a17'
  brokenIn: 1.2.2
  brokenBy: '2ad34ed'
  signs:
    - panic: sdkUpdate

- id: nodegroup-template-ignored
  kinds: [Nodegroup]
  says: A change to spec.launchTemplate or spec.releaseVersion alone starts no update, though the node group says that it is synced.
  fixedIn: 1.3.0
  fixedBy: '25fed45'
  brokenIn: 0.0.3
  brokenBy: 'dd817be'
  signs:
    - delta: [spec.launchTemplate, spec.releaseVersion]
    - object: [synced, edited]
      fields:
        spec.launchTemplate: set
    - object: [synced, edited]
      fields:
        spec.releaseVersion: set

- id: cluster-version-jump
  kinds: [Cluster]
  says: A spec.version more than one minor version ahead is sent as it is, and EKS refuses the jump.
  workaround: 'If you mean to upgrade, set spec.version to one minor version above the cluster''s, and bring the nodes and add-ons up before the next step. Otherwise set it to the version that the cluster runs.'
  fixedIn: 1.3.0
  fixedBy: '25fed45'
  brokenIn: 0.0.2
  brokenBy: '955d10c'
  signs:
    - error: 'Unsupported Kubernetes minor version update'
      example: 'InvalidParameterException: Unsupported Kubernetes minor version update from 1.25 to 1.28'
      strength: hint

- id: access-policies-churn
  kinds: [AccessEntry]
  says: An access scope without namespaces never matches what AWS returns, so spec.accessPolicies is detached and attached again at each reconcile.
  fixedIn: 1.3.1
  fixedBy: '307d36b'
  signs:
    - loop: [spec.accessPolicies]

- id: encryption-ignored
  kinds: [Cluster]
  says: spec.encryptionConfig added to an existing cluster is never sent to AWS, though the cluster says that it is synced.
  fixedIn: 1.3.3
  fixedBy: 'c03b66e'
  brokenIn: 0.0.2
  brokenBy: '955d10c'
  signs:
    - delta: [spec.encryptionConfig]
    - object: [synced, edited]
      fields:
        spec.encryptionConfig: set

- id: identity-provider-tags
  kinds: [IdentityProviderConfig]
  says: Tags cannot be updated on this kind, yet they are compared, so the controller's own version tag causes errors after an upgrade.
  fixedIn: 1.4.1
  fixedBy: '31e4979'
  signs:
    - delta: [spec.tags]
    - error: 'Immutable Spec fields have been modified.{0,40}Tags'
      example: 'Immutable Spec fields have been modified: Tags'

- id: cluster-network-no-change
  kinds: [Cluster]
  says: A difference in the subnets or security groups of spec.resourcesVPCConfig is sent as an update without them, which EKS refuses as changing nothing.
  fixedIn: 1.4.2
  fixedBy: 'a352f20'
  brokenIn: 0.0.2
  brokenBy: '955d10c'
  issue: 1855
  signs:
    - error: 'already at the desired configuration'
      example: 'InvalidParameterException: Cluster is already at the desired configuration with endpointPrivateAccess: true'
    - delta: [spec.resourcesVPCConfig.subnetIDs, spec.resourcesVPCConfig.securityGroupIDs]

- id: cluster-refs-overwritten
  kinds: [Cluster]
  says: The references in spec.resourcesVPCConfig are replaced by IDs after creation, so applying the manifest again fails as having both.
  workaround: Keep spec.resourcesVPCConfig.subnetIDs and securityGroupIDs, and take subnetRefs and securityGroupRefs out of the manifest.
  fixedIn: 1.4.6
  fixedBy: 'f02dfb8'
  brokenIn: 0.1.2
  brokenBy: 'ecc3c0a'
  issue: 1898
  signs:
    - error: 'cannot be used together: .{0,20}(Subnet|SecurityGroup)IDs'
      example: 'both resource reference wrapper and ID cannot be used together: ResourcesVPCConfig.SubnetIDs,ResourcesVPCConfig.SubnetRefs'
      fields:
        status.ackResourceMetadata: set
      strength: likely

- id: cluster-adoption-panic
  kinds: [Cluster]
  says: Reading a cluster that has no spec.resourcesVPCConfig yet, as in an adoption, makes the controller panic.
  fixedIn: 1.4.7
  fixedBy: 'b3a09f9'
  brokenIn: 1.4.6
  brokenBy: 'f02dfb8'
  signs:
    - panic: sdkFind

- id: cluster-tags-panic
  kinds: [Cluster]
  says: Syncing the tags of a freshly adopted cluster, which has no ARN in its status yet, makes the controller panic.
  fixedIn: 1.4.7
  fixedBy: 'b3a09f9'
  brokenIn: 1.2.2
  brokenBy: '2ad34ed'
  issue: 2169
  signs:
    - panic: customUpdate

- id: adopted-tags-panic
  kinds: [Nodegroup, FargateProfile, AccessEntry]
  says: Syncing the tags of a freshly adopted object, which has no ARN in its status yet, makes the controller panic.
  fixedIn: 1.5.0
  fixedBy: 'b6f5ba5'
  brokenIn: 1.2.2
  brokenBy: '2ad34ed'
  issue: 2169
  signs:
    - panic: customUpdate
    - panic: sdkUpdate

- id: addon-synced-early
  kinds: [Addon]
  says: The add-on says that it is synced whatever its state, so status.status stays at CREATING or UPDATING and failures go unseen.
  fixedIn: 1.5.0
  fixedBy: '16d0936'
  signs:
    - object: [synced]
      fields:
        status.status: [CREATING, UPDATING, CREATE_FAILED, UPDATE_FAILED, DEGRADED]

- id: upgrade-policy-panic
  kinds: [Cluster]
  says: A cluster without spec.upgradePolicy differs from the default that AWS returns, and the update that follows makes the controller panic.
  workaround: Set spec.upgradePolicy.supportType to the value that the cluster has now.
  fixedIn: 1.5.2
  fixedBy: 'edcfbb7'
  brokenIn: 1.5.1
  brokenBy: 'da5d629'
  signs:
    - panic: updateClusterUpgradePolicy
      strength: proven
    - delta: [spec.upgradePolicy]
      fields:
        spec.upgradePolicy: unset

- id: identity-provider-adoption
  kinds: [IdentityProviderConfig]
  says: Adoption has no way to take the name of the provider configuration, so the look-up cannot succeed.
  fixedIn: 1.5.2
  fixedBy: '6f3bdf8'
  signs:
    - panic: sdkFind
    - error: 'missing required field.{0,60}IdentityProviderConfig'
      example: 'InvalidParameter: missing required field, DescribeIdentityProviderConfigInput.IdentityProviderConfig.Name.'

- id: addon-failed-terminal
  kinds: [Addon]
  says: An add-on in CREATE_FAILED or UPDATE_FAILED is never updated again, even after the cause is gone or the spec is corrected.
  fixedIn: 1.9.0
  fixedBy: 'b8799a6'
  brokenIn: 1.5.0
  brokenBy: '16d0936'
  issue: 2569
  signs:
    - error: 'Addon is in ''(CREATE|UPDATE)_FAILED'' status'
      example: 'Addon is in ''CREATE_FAILED'' status'
      object: [terminal]
      strength: proven
    - object: [unsynced]
      fields:
        status.status: [CREATE_FAILED, UPDATE_FAILED]
      strength: hint

- id: addon-adoption-panic
  kinds: [Addon]
  says: Syncing the tags of a freshly adopted add-on, which has no ARN in its status yet, makes the controller panic.
  fixedIn: 1.9.1
  fixedBy: 'a6db017'
  brokenIn: 1.2.2
  brokenBy: '2ad34ed'
  issue: 2621
  signs:
    - panic: sdkUpdate
    - error: 'nil pointer dereference'
      example: 'panic: runtime error: invalid memory address or nil pointer dereference'
      object: [adopting]

- id: bottlerocket-release
  kinds: [Nodegroup]
  says: spec.releaseVersion is expected to begin with the Kubernetes version, which a Bottlerocket release never does, so version updates end as terminal.
  fixedIn: 1.9.3
  fixedBy: 'e38f537'
  brokenIn: 1.3.0
  brokenBy: '25fed45'
  issue: 2644
  signs:
    - error: 'version and release version do not match'
      example: 'version and release version do not match: 1.32 and 1.47'
      fields:
        spec.amiType: {like: '^BOTTLEROCKET', example: BOTTLEROCKET_x86_64}
      strength: proven

- id: auto-mode-panic
  kinds: [Cluster]
  says: A difference in spec.kubernetesNetworkConfig starts an Auto Mode update, which panics if spec.computeConfig or spec.storageConfig is absent.
  fixedIn: 1.9.4
  fixedBy: 'a3e46bf'
  brokenIn: 1.5.5
  brokenBy: '4841113'
  issue: 2619
  signs:
    - panic: updateComputeConfig
      strength: proven

- id: auto-mode-false-drift
  kinds: [Cluster]
  says: On a cluster without Auto Mode, the disabled defaults that EKS returns count as drift, so the controller keeps sending an Auto Mode update that EKS refuses.
  brokenIn: 1.5.5
  brokenBy: '4841113'
  issue: 3046
  signs:
    - error: 'type for cluster update was not provided'
      example: 'failed to update AutoMode config: InvalidParameterException: The type for cluster update was not provided.'
    - error: 'Auto Mode is not enabled on this cluster'
      example: 'InvalidRequestException: Cannot modify EKS Auto Mode configuration. Auto Mode is not enabled on this cluster.'
    - loop: [spec.kubernetesNetworkConfig.elasticLoadBalancing, spec.computeConfig, spec.storageConfig]
      fields:
        spec.computeConfig: unset

- id: role-not-ready-terminal
  kinds: [Cluster]
  says: If the role in spec.roleARN does not exist or cannot be assumed yet, the error is taken as terminal, and the cluster is not tried again once the role is ready.
  workaround: Once the role exists, restart the controller so that it tries again.
  needs: restart
  ifExternal: Wait until the role exists.
  fixedIn: 1.11.1
  fixedBy: '4793811'
  issue: 1844
  signs:
    - error: 'Role with arn.{0,200}could not be assumed|provided role doesn.t have the Amazon EKS Managed Policies'
      example: 'InvalidParameterException: Role with arn: arn:aws:iam::111122223333:role/demo, could not be assumed because it does not exist or the trusted entity is not correct'
      object: [terminal]

- id: template-id-and-name
  kinds: [Nodegroup]
  says: A version update sends both the ID and the name that the controller copied into spec.launchTemplate, and EKS accepts only one.
  fixedIn: 1.11.2
  fixedBy: 'cfa27e3'
  brokenIn: 1.3.0
  brokenBy: '25fed45'
  issue: 2645
  signs:
    - error: 'Either provide launch template ID or launch template name'
      example: 'InvalidParameterException: Either provide launch template ID or launch template name in the request.'
      fields:
        status.status: set

- id: custom-ami-updates
  kinds: [Nodegroup]
  says: With a custom AMI, a stale spec.releaseVersion counts as drift, so updates fail as terminal or the nodes are replaced again and again.
  fixedIn: 1.11.2
  fixedBy: 'cfa27e3'
  brokenIn: 1.3.0
  brokenBy: '25fed45'
  issue: 2758
  signs:
    - error: 'Launch template details can.{1,2}t be null for Custom ami'
      example: 'InvalidParameterException: Launch template details can''t be null for Custom ami type node group'
    - error: 'cannot specify the field (releaseVersion|kubernetesVersion|version) when using custom AMIs'
      example: 'InvalidParameterException: You cannot specify the field releaseVersion when using custom AMIs.'
      fields:
        status.status: set
    - error: 'invalid release version: ami-'
      example: 'invalid release version: ami-0abc'
      strength: proven
    - loop: [spec.releaseVersion, spec.version, spec.launchTemplate]
      fields:
        spec.amiType: [CUSTOM]

- id: access-policy-panic
  kinds: [AccessEntry]
  says: An item of spec.accessPolicies without policyARN or accessScope makes the controller panic instead of reporting the gap.
  workaround: 'Give each item of spec.accessPolicies the policyARN and accessScope that were meant, or take the incomplete item out. The scope type cluster grants the policy in every namespace.'
  fixedIn: 1.11.3
  fixedBy: 'b1fd168'
  issue: 2771
  signs:
    - panic: syncAccessPolicies
    - panic: computeAccessPoliciesDelta
    - panic: associateAccessPolicy
    - object: [no-status]
      fields:
        spec.accessPolicies: set
        'spec.accessPolicies[].policyARN': unset
    - object: [no-status]
      fields:
        'spec.accessPolicies[].accessScope': unset

- id: cluster-rename-orphans
  kinds: [Cluster]
  says: spec.name can be edited, and the controller then makes a second cluster and leaves the first one unmanaged.
  fixedIn: 1.11.4
  fixedBy: '5ce5eea'
  harm: orphans
  signs:
    - object: [created-twice, edited]

- id: cluster-logging-panic
  kinds: [Cluster]
  says: An update to a cluster whose spec lacks spec.logging or spec.resourcesVPCConfig makes the controller panic while it builds the request.
  fixedIn: 1.12.1
  fixedBy: '253bf8c'
  brokenIn: 0.0.2
  brokenBy: '955d10c'
  signs:
    - panic: newLogging
      strength: proven
    - panic: newVpcConfigRequest
      strength: proven

- id: capability-type-overwritten
  kinds: [Capability]
  says: After an update the controller writes the type of the update into spec.type, which Kubernetes rejects as immutable.
  fixedIn: 1.12.1
  fixedBy: '3f9e73a'
  signs:
    - error: 'spec\.type: Invalid value.{0,40}immutable'
      example: 'Capability.eks.services.k8s.aws "argo" is invalid: spec.type: Invalid value: "string": Value is immutable once set'
      strength: proven

- id: addon-configuration-text
  kinds: [Addon]
  says: spec.configurationValues is compared as text, so values that AWS returns with other white space start an update at each reconcile.
  fixedIn: 1.13.1
  fixedBy: 'c100ee3'
  brokenIn: 1.0.1
  brokenBy: '120f9ae'
  issue: 2877
  comparesAsText: true
  signs:
    - loop: [spec.configurationValues]

- id: cluster-released-early
  kinds: [Cluster]
  says: The object goes as soon as EKS accepts the deletion, so roles and networks that the cluster still uses fail to delete for a while.
  fixedIn: 1.14.1
  fixedBy: 'df172e7'
  signs:
    - object: [deleting, unowned]

- id: association-adoption
  kinds: [PodIdentityAssociation]
  says: With adopt-or-create and no association ID, the controller does not look for the existing association, so it tries to create a second one.
  fixedIn: 1.16.0
  fixedBy: '507342d'
  brokenIn: 1.5.3
  brokenBy: '8b90acd'
  issue: 2684
  signs:
    - error: 'Association already exists'
      example: 'ResourceInUseException: Association already exists: a-0abc'
      object: [adopting]
      strength: likely

- id: access-policies-late
  kinds: [AccessEntry]
  says: spec.accessPolicies is not attached at creation, so the entry says that it is synced but grants nothing until the next reconcile.
  workaround: Restart the controller, which reconciles the entry and attaches its policies.
  needs: restart
  fixedIn: 1.16.1
  fixedBy: 'e685aeb'
  issue: 2917
  signs:
    - object: [synced]
      fields:
        spec.accessPolicies: set

- id: access-entry-stays-pending
  kinds: [AccessEntry]
  says: After spec.accessPolicies is attached, the old pending condition stays, so a working entry says for hours that it is not synced.
  workaround: Restart the controller, which clears the condition.
  needs: restart
  fixedIn: 1.16.3
  fixedBy: 'a84f38d'
  brokenIn: 1.16.1
  brokenBy: 'e685aeb'
  issue: 2967
  signs:
    - error: 'Access policy update pending'
      example: 'Access policy update pending; resource will be requeued in 30 seconds'
      object: [unsynced]
      strength: proven

- id: nodegroup-ahead-of-cluster-terminal
  kinds: [Nodegroup]
  says: 'If spec.version is raised while the cluster is still upgrading, the refusal is taken as terminal, and the node group is not tried again once the cluster is ready.'
  workaround: 'Once the cluster is ACTIVE on the version in spec.version, restart the controller. That starts the upgrade, which replaces the nodes, so choose the time.'
  needs: restart
  ifExternal: Wait until the cluster is ACTIVE on the version in spec.version. The next sync starts the upgrade, which replaces the nodes, so choose the time.
  brokenIn: 0.0.3
  brokenBy: 'dd817be'
  issue: 2957
  signs:
    - error: 'Nodegroup Kubernetes version should be equal to Cluster'
      example: 'InvalidParameterException: Nodegroup Kubernetes version should be equal to Cluster kubernetes version 1.32 or NodeGroup kubernetes version 1.32'
      object: [terminal]
      fields:
        status.status: set
      strength: hint

- id: nodegroup-fixed-fields-editable
  kinds: [Nodegroup]
  says: 'spec.instanceTypes and spec.amiType can be edited though EKS cannot change them, so the edit does nothing and the node group says synced; later versions refuse the edit.'
  fixedIn: 1.7.0
  fixedBy: '663939a'
  brokenIn: 0.0.3
  brokenBy: 'dd817be'
  signs:
    - delta: [spec.instanceTypes]
      fields:
        spec.instanceTypes: set
      strength: hint
    - delta: [spec.amiType]
      fields:
        spec.amiType: set
      strength: hint

- id: node-access-entry-refused
  kinds: [AccessEntry]
  says: 'The controller reads the access policies of every entry, whatever its spec.type, and an entry for nodes stays unsynced where EKS allows that only for the type STANDARD.'
  issue: 2144
  signs:
    - error: 'can only be performed on Access Entries with a type of'
      example: 'InvalidParameterException: This operation can only be performed on Access Entries with a type of "STANDARD".'
      fields:
        spec.accessPolicies: unset
        status.ackResourceMetadata.arn: set
