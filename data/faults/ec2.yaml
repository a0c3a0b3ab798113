- id: vpc-no-update
  kinds: [VPC]
  says: The controller has no update for VPC, so any difference from AWS, even a tag or a default that AWS filled in, fails as not implemented.
  fixedIn: 0.0.11
  fixedBy: 'aaafa24'
  signs:
    - error: '\bnot implemented\b'
      example: 'not implemented'
      strength: proven

- id: subnet-no-update
  kinds: [Subnet]
  says: The controller has no update for Subnet, so any difference from AWS, even a tag or a default that AWS filled in, fails as not implemented.
  fixedIn: 0.0.13
  fixedBy: '8c53852'
  signs:
    - error: '\bnot implemented\b'
      example: 'not implemented'
      strength: proven

- id: internet-gateway-no-update
  kinds: [InternetGateway]
  says: The controller has no update for InternetGateway, so any difference from AWS, even a tag or a default that AWS filled in, fails as not implemented.
  fixedIn: 0.0.13
  fixedBy: 'b5c4c9f'
  signs:
    - error: '\bnot implemented\b'
      example: 'not implemented'
      strength: proven

- id: security-group-no-update
  kinds: [SecurityGroup]
  says: The controller has no update for SecurityGroup, so any difference from AWS, even a tag or a default that AWS filled in, fails as not implemented.
  fixedIn: 0.0.18
  fixedBy: '1978162'
  signs:
    - error: '\bnot implemented\b'
      example: 'not implemented'
      strength: proven

- id: endpoint-no-update
  kinds: [VPCEndpoint]
  says: The controller has no update for VPCEndpoint, so any difference from AWS, even a tag or a default that AWS filled in, fails as not implemented.
  fixedIn: 0.0.20
  fixedBy: '99eedf9'
  signs:
    - error: '\bnot implemented\b'
      example: 'not implemented'
      strength: proven

- id: transit-gateway-no-update
  kinds: [TransitGateway]
  says: The controller has no update for TransitGateway, so any difference from AWS, even a tag or a default that AWS filled in, fails as not implemented.
  fixedIn: 0.0.20
  fixedBy: '8b0543a'
  signs:
    - error: '\bnot implemented\b'
      example: 'not implemented'
      strength: proven

- id: dhcp-options-no-update
  kinds: [DHCPOptions]
  says: The controller has no update for DHCPOptions, so any difference from AWS, even a tag or a default that AWS filled in, fails as not implemented.
  fixedIn: 0.0.20
  fixedBy: 'c26d579'
  signs:
    - error: '\bnot implemented\b'
      example: 'not implemented'
      strength: proven

- id: address-no-update
  kinds: [ElasticIPAddress]
  says: The controller has no update for ElasticIPAddress, so any difference from AWS, even a tag or a default that AWS filled in, fails as not implemented.
  fixedIn: 0.0.20
  fixedBy: '48b29c4'
  signs:
    - error: '\bnot implemented\b'
      example: 'not implemented'
      strength: proven

- id: nat-gateway-no-update
  kinds: [NATGateway]
  says: The controller has no update for NATGateway, so any difference from AWS, even a tag or a default that AWS filled in, fails as not implemented.
  fixedIn: 0.0.20
  fixedBy: '4743cc0'
  signs:
    - error: '\bnot implemented\b'
      example: 'not implemented'
      strength: proven

- id: instance-no-update
  kinds: [Instance]
  says: The controller has no update for Instance, so any difference from AWS, even a tag or a default that AWS filled in, fails as not implemented.
  fixedIn: 0.0.20
  fixedBy: '2e102f0'
  signs:
    - error: '\bnot implemented\b'
      example: 'not implemented'
      strength: proven

- id: endpoint-default-policy
  kinds: [VPCEndpoint]
  says: Without spec.policyDocument, the default policy that AWS adds counts as a difference, and the endpoint never syncs.
  fixedIn: 0.0.13
  fixedBy: '67545f7'
  issue: 1205
  signs:
    - loop: [spec.policyDocument]
      fields:
        spec.policyDocument: unset

- id: vpc-gone
  kinds: [VPC]
  says: A VPC that no longer exists in AWS is taken for a failed read, so it is not made again and its object cannot finish deleting.
  fixedIn: 0.0.16
  fixedBy: '1fcd9e0'
  signs:
    - error: 'InvalidVpcID\.NotFound'
      example: 'InvalidVpcID.NotFound: The vpc ID ''vpc-0abc'' does not exist'
      fields:
        status.vpcID: set
      strength: likely

- id: subnet-vpc-not-found-terminal
  kinds: [Subnet]
  says: A VPC that EC2 cannot see yet is treated as a terminal error, so the object is not tried again once the VPC appears.
  fixedIn: 0.0.18
  fixedBy: 'f5e15c0'
  brokenIn: 0.0.11
  brokenBy: '9b8a789'
  signs:
    - error: 'InvalidVpcID\.NotFound'
      example: 'InvalidVpcID.NotFound: The vpc ID ''vpc-0abc'' does not exist'
      object: [terminal]
      fields:
        spec.vpcRef: set
      strength: likely

- id: route-table-vpc-not-found-terminal
  kinds: [RouteTable]
  says: A VPC that EC2 cannot see yet is treated as a terminal error, so the object is not tried again once the VPC appears.
  fixedIn: 0.0.18
  fixedBy: 'e4f679e'
  brokenIn: 0.0.11
  brokenBy: '9b8a789'
  signs:
    - error: 'InvalidVpcID\.NotFound'
      example: 'InvalidVpcID.NotFound: The vpc ID ''vpc-0abc'' does not exist'
      object: [terminal]
      fields:
        spec.vpcRef: set
      strength: likely

- id: security-group-vpc-not-found-terminal
  kinds: [SecurityGroup]
  says: A VPC that EC2 cannot see yet is treated as a terminal error, so the object is not tried again once the VPC appears.
  fixedIn: 0.0.18
  fixedBy: 'b877c7f'
  brokenIn: 0.0.11
  brokenBy: '9b8a789'
  signs:
    - error: 'InvalidVpcID\.NotFound'
      example: 'InvalidVpcID.NotFound: The vpc ID ''vpc-0abc'' does not exist'
      object: [terminal]
      fields:
        spec.vpcRef: set
      strength: likely

- id: subnet-tags-ignored
  kinds: [Subnet]
  says: A change to spec.tags is never sent to AWS, though the object says that it is synced.
  fixedIn: 0.0.19
  fixedBy: 'fa514de'
  brokenIn: 0.0.16
  brokenBy: '9562a9e'
  issue: 1369
  signs:
    - delta: [spec.tags]
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: vpc-tags-ignored
  kinds: [VPC]
  says: A change to spec.tags is never sent to AWS, though the object says that it is synced.
  fixedIn: 0.0.20
  fixedBy: '27bacf8'
  brokenIn: 0.0.16
  brokenBy: '9562a9e'
  signs:
    - delta: [spec.tags]
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: internet-gateway-tags-ignored
  kinds: [InternetGateway]
  says: A change to spec.tags is never sent to AWS, though the object says that it is synced.
  fixedIn: 0.0.20
  fixedBy: 'c5235cb'
  brokenIn: 0.0.16
  brokenBy: '9562a9e'
  signs:
    - delta: [spec.tags]
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: security-group-tags-ignored
  kinds: [SecurityGroup]
  says: A change to spec.tags is never sent to AWS, though the object says that it is synced.
  fixedIn: 0.0.20
  fixedBy: '4f39a70'
  brokenIn: 0.0.18
  brokenBy: '1978162'
  signs:
    - delta: [spec.tags]
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: route-table-tags-ignored
  kinds: [RouteTable]
  says: A change to spec.tags is never sent to AWS, though the object says that it is synced.
  fixedIn: 0.0.20
  fixedBy: '116f911'
  brokenIn: 0.0.16
  brokenBy: '9562a9e'
  signs:
    - delta: [spec.tags]
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: empty-tag-specification
  kinds: [DHCPOptions, ElasticIPAddress, Instance, InternetGateway, NATGateway, RouteTable, SecurityGroup, Subnet, TransitGateway, VPC, VPCEndpoint]
  says: With no tags at all, the create request still carries an empty tag specification, which EC2 refuses.
  workaround: Put at least one tag in spec.tags.
  fixedIn: 0.0.21
  fixedBy: '334b246'
  brokenIn: 0.0.16
  brokenBy: '9562a9e'
  issue: 1493
  signs:
    - error: 'Tag specification.{0,60}must have|not a valid taggable resource type'
      example: 'InvalidParameterValue: Tag specification resource type must have a value'
      fields:
        spec.tags: unset

- id: tag-order
  kinds: [DHCPOptions, ElasticIPAddress, Instance, InternetGateway, NATGateway, RouteTable, SecurityGroup, Subnet, TransitGateway, VPC, VPCEndpoint]
  says: spec.tags is compared in order, so tags that AWS returns in another order cause an update at each reconcile.
  fixedIn: 0.0.21
  fixedBy: 'b161bb6'
  brokenIn: 0.0.16
  brokenBy: '9562a9e'
  signs:
    - loop: [spec.tags]

- id: conditions-lost-on-update
  kinds: [DHCPOptions, ElasticIPAddress, Instance, InternetGateway, NATGateway, RouteTable, SecurityGroup, Subnet, TransitGateway, VPC, VPCEndpoint]
  says: After an update the new conditions are not written to the object, so its status lacks ACK.ResourceSynced or shows an old one.
  fixedIn: 0.1.1
  fixedBy: 'a4411eb'
  brokenIn: 0.0.21
  brokenBy: '550df47'
  issue: 1552
  signs:
    - object: [no-status, edited]

- id: default-egress-duplicate
  kinds: [SecurityGroup]
  says: A rule in spec.egressRules that allows all traffic is added before the identical default rule is removed, so the create fails halfway and then collides with its own group.
  fixedIn: 0.1.1
  fixedBy: 'abe7bda'
  brokenIn: 0.0.18
  brokenBy: '1978162'
  issue: 1604
  harm: orphans
  signs:
    - error: 'InvalidPermission\.Duplicate.{0,60}0\.0\.0\.0/0, ALL, ALLOW'
      example: 'InvalidPermission.Duplicate: the specified rule "peer: 0.0.0.0/0, ALL, ALLOW" already exists'
      fields:
        spec.egressRules: set
      strength: likely
    - error: 'InvalidGroup\.Duplicate'
      example: 'InvalidGroup.Duplicate: The security group ''web'' already exists for VPC ''vpc-0abc'''
      fields:
        'spec.egressRules[].ipProtocol': ['-1']
        'spec.egressRules[].ipRanges[].cidrIP': ['0.0.0.0/0']

- id: egress-late-initialisation
  kinds: [SecurityGroup]
  says: With no spec.egressRules, the controller keeps the default rule that allows all outbound traffic and waits to copy it into the spec.
  fixedIn: 1.0.2
  fixedBy: 'c3e4352'
  brokenIn: 0.1.1
  brokenBy: 'abe7bda'
  issue: 1766
  signs:
    - object: [late-initialising]
      fields:
        spec.egressRules: unset
    - loop: [spec.egressRules]
      fields:
        spec.egressRules: unset

- id: group-lost-on-rule-error
  kinds: [SecurityGroup]
  says: When adding a rule fails just after the group is made, the controller forgets the ID, and each retry collides with that group and hides the first error.
  fixedIn: 1.2.1
  fixedBy: '2d98055'
  brokenIn: 0.0.18
  brokenBy: '1978162'
  issue: 1990
  harm: orphans
  signs:
    - error: 'InvalidGroup\.Duplicate'
      example: 'InvalidGroup.Duplicate: The security group ''web'' already exists for VPC ''vpc-0abc'''
      earlier: 'InvalidPermission\.|InvalidGroup(Id)?\.(NotFound|Malformed)|RulesPerSecurityGroupLimitExceeded|(Authorize|Revoke)SecurityGroup|CIDR block .{1,50} is malformed'
      earlierExample: 'InvalidPermission.Malformed: Unsupported IP protocol'
      fields:
        status.id: unset
    - error: 'InvalidGroup\.Duplicate'
      example: 'InvalidGroup.Duplicate: The security group ''web'' already exists for VPC ''vpc-0abc'''
      fields:
        spec.ingressRules: set
        status.id: unset
    - error: 'InvalidGroup\.Duplicate'
      example: 'InvalidGroup.Duplicate: The security group ''web'' already exists for VPC ''vpc-0abc'''
      fields:
        spec.egressRules: set
        status.id: unset

- id: group-adoption-lacks-name
  kinds: [SecurityGroup]
  says: Adoption does not copy the name of the group into spec.name, so Kubernetes rejects the adopted object.
  fixedIn: 1.2.1
  fixedBy: '1d88d6e'
  issue: 1946
  signs:
    - error: 'spec\.name: Required value'
      example: 'SecurityGroup.ec2.services.k8s.aws "web" is invalid: spec.name: Required value'

- id: group-name-required
  kinds: [SecurityGroup]
  says: Each of spec.ingressRules[].userIDGroupPairs must have a groupName or groupRef, so a rule that gives only groupID fails to resolve.
  fixedIn: 1.2.9
  fixedBy: '68c5e39'
  brokenIn: 1.2.6
  brokenBy: 'cd75ad9'
  issue: 2068
  signs:
    - error: 'wrapper or ID required: .{0,40}Group(Name|ID),.{0,40}GroupRef'
      example: 'resource reference wrapper or ID required: GroupName,GroupRef'
      strength: proven

- id: group-ref-gives-name
  kinds: [SecurityGroup]
  says: A groupRef in spec.ingressRules[].userIDGroupPairs resolves to the name of the group, which EC2 refuses outside the default VPC.
  fixedIn: 1.2.13
  fixedBy: 'e2327ad'
  brokenIn: 1.2.6
  brokenBy: 'cd75ad9'
  issue: 2101
  signs:
    - error: 'may only include a group ID, not a group name'
      example: 'InvalidParameterCombination: An IP permission for a VPC security group may only include a group ID, not a group name.'
      fields:
        'spec.ingressRules[].userIDGroupPairs[].groupRef': set
      strength: proven
    - error: 'InvalidGroup\.NotFound|VPCIdNotSpecified|two resources that belong to different networks'
      example: 'InvalidGroup.NotFound: The security group ''web'' does not exist in default VPC'
      fields:
        'spec.ingressRules[].userIDGroupPairs[].groupRef': set
      strength: likely

- id: groups-wait-for-each-other
  kinds: [SecurityGroup]
  says: Groups that name each other or themselves by groupRef in spec.ingressRules each wait for the other to sync, so none is ever made.
  fixedIn: 1.2.19
  fixedBy: '6d61fbc'
  brokenIn: 1.2.6
  brokenBy: 'cd75ad9'
  issue: 2119
  signs:
    - error: 'not synced yet.{0,30}SecurityGroup'
      example: 'the referenced resource is not synced yet. resource:SecurityGroup, namespace:app, name:db'
      object: [waiting-for-itself]
      fields:
        'spec.ingressRules[].userIDGroupPairs[].groupRef': set

- id: group-rules-reordered
  kinds: [SecurityGroup]
  says: While a group waits for one that it refers to, the controller overwrites spec.ingressRules and spec.egressRules with what AWS holds.
  fixedIn: 1.2.20
  fixedBy: '75aaea8'
  brokenIn: 1.2.19
  brokenBy: '6d61fbc'
  signs:
    - loop: [spec.ingressRules, spec.egressRules]
      object: [unsynced]
      fields:
        'spec.ingressRules[].userIDGroupPairs[].groupRef': set

- id: egress-group-ref-ignored
  kinds: [SecurityGroup]
  says: A groupRef in spec.egressRules[].userIDGroupPairs is never resolved, so the rule points at the group itself or never settles.
  workaround: 'In spec.egressRules[].userIDGroupPairs, replace groupRef with groupID, set to status.id of the group that it names. Without either, the rule points at this group itself.'
  fixedIn: 1.2.28
  fixedBy: '09a1b5c'
  brokenIn: 1.2.6
  brokenBy: 'cd75ad9'
  issue: 2191
  signs:
    - fields:
        'spec.egressRules[].userIDGroupPairs[].groupRef': set
    - loop: [spec.egressRules]
      fields:
        'spec.egressRules[].userIDGroupPairs[].groupRef': set
    - object: [unsynced]
      fields:
        'spec.egressRules[].userIDGroupPairs[].groupRef': set

- id: group-rules-churn
  kinds: [SecurityGroup]
  says: Rules that AWS stores in another form, such as ports on protocol -1 or group pairs, are revoked and added again at each reconcile, which briefly cuts traffic.
  fixedIn: 1.18.4
  fixedBy: 'c602084'
  brokenIn: 0.0.18
  brokenBy: '1978162'
  issue: 2822
  signs:
    - loop: [spec.ingressRules, spec.egressRules]

- id: group-adoption-by-name
  kinds: [SecurityGroup]
  says: With adopt-or-create and no ID, the controller does not look the group up by spec.name, so it tries to create one that exists.
  fixedIn: 1.6.1
  fixedBy: 'e16d479'
  brokenIn: 1.3.1
  brokenBy: 'e03df45'
  issue: 2561
  signs:
    - error: 'InvalidGroup\.Duplicate'
      example: 'InvalidGroup.Duplicate: The security group ''web'' already exists for VPC ''vpc-0abc'''
      object: [adopting]
      strength: likely

- id: group-disowned-after-create
  kinds: [SecurityGroup]
  says: When a call fails just after the group is made, such as a denied ec2:RevokeSecurityGroupEgress, the controller reports its own group as not managed by ACK.
  brokenIn: 1.6.1
  brokenBy: 'e16d479'
  issue: 2849
  harm: orphans
  signs:
    - error: 'operation error EC2: (Revoke|Authorize)SecurityGroup'
      example: 'operation error EC2: RevokeSecurityGroupEgress, https response error StatusCode: 403'
      object: [terminal, unowned]
    - error: 'not authorized to perform: ec2:RevokeSecurityGroupEgress'
      example: 'UnauthorizedOperation: User: ack is not authorized to perform: ec2:RevokeSecurityGroupEgress'
      object: [terminal, unowned]
      strength: likely

- id: vpc-secondary-cidrs-dropped
  kinds: [VPC]
  says: At creation only the first of spec.cidrBlocks is applied, and the others are dropped from the spec; a block taken out later stays in AWS.
  fixedIn: 1.0.4
  fixedBy: '5f6b119'
  brokenIn: 0.0.19
  brokenBy: '22e80dc'
  issue: 1816
  signs:
    - loop: [spec.cidrBlocks]

- id: vpc-dns-attributes-unset
  kinds: [VPC]
  says: Without spec.enableDNSSupport or spec.enableDNSHostnames, the controller sends an empty attribute change, which EC2 refuses.
  workaround: Set spec.enableDNSSupport and spec.enableDNSHostnames to the values that the VPC has now.
  fixedIn: 1.2.27
  fixedBy: 'faca85a'
  brokenIn: 0.0.11
  brokenBy: 'aaafa24'
  issue: 1826
  signs:
    - error: 'No attributes specified'
      example: 'InvalidParameterCombination: No attributes specified.'
      strength: proven
    - loop: [spec.enableDNSSupport]
      fields:
        spec.enableDNSSupport: unset
    - loop: [spec.enableDNSHostnames]
      fields:
        spec.enableDNSHostnames: unset

- id: vpc-default-rules-unset
  kinds: [VPC]
  says: Without spec.disallowSecurityGroupDefaultRules, the controller sees a difference in that field at each reconcile.
  fixedIn: 1.2.27
  fixedBy: '97c1044'
  brokenIn: 1.2.21
  brokenBy: 'b18aa39'
  signs:
    - loop: [spec.disallowSecurityGroupDefaultRules]
      fields:
        spec.disallowSecurityGroupDefaultRules: unset

- id: vpc-default-rules-kept
  kinds: [VPC]
  says: spec.disallowSecurityGroupDefaultRules is not applied at creation, so the default group keeps its open rules until the next resync.
  fixedIn: 1.13.0
  fixedBy: '987ffba'
  brokenIn: 1.2.21
  brokenBy: 'b18aa39'
  signs:
    - fields:
        spec.disallowSecurityGroupDefaultRules: [true]
        status.securityGroupDefaultRulesExist: [true]

- id: vpc-cidr-synced-early
  kinds: [VPC]
  says: The VPC says that it is synced while a block of spec.cidrBlocks is still being attached or detached, and its status stays that way until the next resync.
  fixedIn: 1.10.0
  fixedBy: '6933d9d'
  brokenIn: 0.0.19
  brokenBy: '9b10dc2'
  signs:
    - object: [synced]
      fields:
        'status.cidrBlockAssociationSet[].cidrBlockState.state': [associating, disassociating]

- id: vpc-ipv6-status-stale
  kinds: [VPC]
  says: An update does not refresh status.ipv6CIDRBlockAssociationSet, so the IPv6 block that Amazon assigned is missing from the status.
  fixedIn: 1.18.3
  fixedBy: 'cabfc4f'
  brokenIn: 1.13.0
  brokenBy: '987ffba'
  signs:
    - object: [synced]
      fields:
        spec.amazonProvidedIPv6CIDRBlock: [true]
        'status.ipv6CIDRBlockAssociationSet[].ipv6CIDRBlock': unset
    - object: [synced]
      fields:
        'status.ipv6CIDRBlockAssociationSet[].ipv6CIDRBlockState.state': [associating]

- id: endpoint-routes-removed
  kinds: [RouteTable]
  says: Routes that a gateway endpoint adds to the table count as drift from spec.routes, so the controller keeps trying to delete them.
  fixedIn: 1.0.4
  fixedBy: '5d501f4'
  issue: 1817
  signs:
    - error: 'cannot remove VPC endpoint route|cannot (delete|remove).{0,60}(endpoint|prefix.list)'
      example: 'InvalidParameterValue: cannot remove VPC endpoint route pl-0abc in route table rtb-0abc'
    - loop: [spec.routes]
      fields:
        'status.routeStatuses[].destinationPrefixListID': set

- id: route-added-before-delete
  kinds: [RouteTable]
  says: When a route in spec.routes changes target, the new one is added before the old one is deleted, so the update fails or deletes the wrong route.
  fixedIn: 1.2.11
  fixedBy: '16b957d'
  signs:
    - error: 'RouteAlreadyExists'
      example: 'RouteAlreadyExists: The route identified by 0.0.0.0/0 already exists.'
      object: [edited]
      strength: likely
    - error: 'InvalidRoute\.NotFound'
      example: 'InvalidRoute.NotFound: no route with destination-cidr-block 10.1.0.0/16 in route table rtb-0abc'

- id: prefix-list-lookup-panic
  kinds: [RouteTable]
  says: If the look-up of prefix lists fails, for instance for lack of ec2:DescribeManagedPrefixLists, the controller panics while it syncs spec.routes.
  fixedIn: 1.2.11
  fixedBy: '16b957d'
  brokenIn: 1.0.4
  brokenBy: '5d501f4'
  signs:
    - panic: excludeAwsRoute

- id: route-endpoint-as-gateway
  kinds: [RouteTable]
  says: A route with spec.routes[].vpcEndpointID is read back as a gateway, so the controller replaces the route and rewrites the field as gatewayID.
  fixedIn: 1.2.22
  fixedBy: '1f0642e'
  issue: 1935
  signs:
    - loop: [spec.routes]
      fields:
        'spec.routes[].vpcEndpointID': set
    - fields:
        'spec.routes[].gatewayID': {like: '^vpce-', example: vpce-0abc}
        'spec.routes[].destinationCIDRBlock': set

- id: route-refs-overwritten
  kinds: [RouteTable]
  says: After an update, spec.routes is overwritten with what AWS holds, so references turn into IDs and GitOps tools see endless drift.
  fixedIn: 1.2.24
  fixedBy: 'ffc48b2'
  brokenIn: 0.0.16
  brokenBy: '1fcd9e0'
  issue: 1880
  signs:
    - error: 'cannot be used together: Routes'
      example: 'both resource reference wrapper and ID cannot be used together: Routes.GatewayID,Routes.GatewayRef'
      fields:
        status.ackResourceMetadata: set
      strength: likely
    - loop: [spec.routes]
      fields:
        'spec.routes[].gatewayRef': set
    - loop: [spec.routes]
      fields:
        'spec.routes[].natGatewayRef': set
    - loop: [spec.routes]
      fields:
        'spec.routes[].transitGatewayRef': set

- id: route-order
  kinds: [RouteTable]
  says: spec.routes is compared in order, so routes that AWS lists in another order cause an update at each reconcile.
  fixedIn: 1.3.7
  fixedBy: '7f23e2f'
  issue: 2090
  signs:
    - loop: [spec.routes]

- id: acl-entries-reordered
  kinds: [NetworkACL]
  says: After an update, spec.entries is overwritten in the order in which AWS lists the entries, so GitOps tools see endless drift.
  fixedIn: 1.2.17
  fixedBy: '4b1ee0f'
  signs:
    - loop: [spec.entries]

- id: acl-delete-associated
  kinds: [NetworkACL]
  says: The subnets in spec.associations are not released first, so EC2 refuses to delete the ACL.
  fixedIn: 1.2.23
  fixedBy: 'c8acc55'
  signs:
    - error: 'DependencyViolation'
      example: 'DependencyViolation: The networkAcl ''acl-0abc'' has dependencies and cannot be deleted.'
      object: [deleting]
      fields:
        spec.associations: set
      strength: likely

- id: acl-action-case
  kinds: [NetworkACL]
  says: A spec.entries[].ruleAction with a capital letter never matches what AWS returns, so an update deletes the entry and then fails to replace it.
  workaround: Write spec.entries[].ruleAction in lower case, as allow or deny.
  fixedIn: 1.2.25
  fixedBy: '73fe383'
  issue: 1966
  signs:
    - error: 'InvalidNetworkAclEntry\.NotFound'
      example: 'InvalidNetworkAclEntry.NotFound: no ingress entry with number 100 in network ACL acl-0abc'
      fields:
        'spec.entries[].ruleAction': [Allow, Deny, ALLOW, DENY]

- id: acl-action-case-differs
  kinds: [NetworkACL]
  says: A spec.entries[].ruleAction with a capital letter is compared with the lower-case one that AWS returns, so it counts as a change at each reconcile.
  workaround: Write spec.entries[].ruleAction in lower case, as allow or deny.
  issue: 1966
  signs:
    - loop: [spec.entries]
      fields:
        'spec.entries[].ruleAction': [Allow, Deny, ALLOW, DENY]

- id: acl-default-rules-doubled
  kinds: [NetworkACL]
  says: The default entries, numbered 32767, are counted twice when spec.entries also lists them, so creation fails on a duplicate rule number.
  workaround: Leave the entries with ruleNumber 32767 out of spec.entries.
  fixedIn: 1.3.7
  fixedBy: '07be700'
  issue: 2241
  signs:
    - error: 'rules with the same rule number'
      example: 'multple rules with the same rule number and Egress in the desired spec'
      fields:
        'spec.entries[].ruleNumber': [32767]
      strength: proven

- id: acl-default-rules-differ
  kinds: [NetworkACL]
  says: The default entries that AWS adds, numbered 32767, count as a difference from spec.entries at each reconcile.
  fixedIn: 1.4.0
  fixedBy: '0e08341'
  brokenIn: 1.3.7
  brokenBy: '07be700'
  signs:
    - loop: [spec.entries]

- id: flow-log-adoption
  kinds: [FlowLog]
  says: Adoption leaves spec.resourceID and spec.resourceType empty, so Kubernetes rejects the adopted object.
  fixedIn: 1.1.1
  fixedBy: '0271c52'
  issue: 1946
  signs:
    - error: 'spec\.resource(ID|Type): Required value'
      example: 'FlowLog.ec2.services.k8s.aws "log" is invalid: [spec.resourceID: Required value, spec.resourceType: Required value]'
      strength: proven

- id: flow-log-create-panic
  kinds: [FlowLog]
  says: When EC2 declines to make the flow log, for instance because spec.logDestination does not exist, the controller panics instead of reporting why.
  fixedIn: 1.2.26
  fixedBy: '3a5a373'
  issue: 1931
  signs:
    - panic: sdkCreate
    - error: 'index out of range \[0\] with length 0'
      example: 'panic: runtime error: index out of range [0] with length 0'

- id: peering-options
  kinds: [VPCPeeringConnection]
  says: The options under spec.accepterPeeringConnectionOptions and spec.requesterPeeringConnectionOptions are not applied properly.
  fixedIn: 1.1.1
  fixedBy: '4f1f027'
  issue: 1943
  signs:
    - delta: [spec.accepterPeeringConnectionOptions, spec.requesterPeeringConnectionOptions]

- id: peering-adoption-lacks-vpc
  kinds: [VPCPeeringConnection]
  says: Adoption leaves spec.vpcID empty, so the adopted connection then fails for lack of a VPC.
  workaround: Set spec.vpcID to the value of status.requesterVPCInfo.vpcID.
  fixedIn: 1.4.2
  fixedBy: '3067f1b'
  issue: 2419
  signs:
    - error: 'wrapper or ID required: VPCID'
      example: 'resource reference wrapper or ID required: VPCID,VPCRef'
      object: [adopting]
      strength: likely
    - error: 'wrapper or ID required: VPCID'
      example: 'resource reference wrapper or ID required: VPCID,VPCRef'
      fields:
        status.vpcPeeringConnectionID: set
      strength: proven

- id: endpoint-stays-pending
  kinds: [VPCEndpoint]
  says: The endpoint says that it is synced right after creation and is not read again for hours, so status.state stays pending.
  fixedIn: 1.2.8
  fixedBy: '34439b0'
  issue: 2075
  signs:
    - object: [synced]
      fields:
        status.state: [pending]

- id: endpoint-never-synced
  kinds: [VPCEndpoint]
  says: An endpoint in a settled state other than available, such as pendingAcceptance or rejected, is polled for ever and never says that it is synced.
  fixedIn: 1.2.14
  fixedBy: '80bf808'
  brokenIn: 1.2.8
  brokenBy: '34439b0'
  signs:
    - object: [unsynced]
      fields:
        status.state: [pendingAcceptance, rejected, failed, expired]
      strength: hint

- id: endpoint-changes-ignored
  kinds: [VPCEndpoint]
  says: Only tags are updated, so changes to spec.subnetIDs, spec.routeTableIDs, spec.securityGroupIDs, spec.policyDocument and the DNS settings never reach AWS.
  fixedIn: 1.3.5
  fixedBy: '3384a8c'
  brokenIn: 0.0.20
  brokenBy: '99eedf9'
  issue: 2296
  signs:
    - delta: [spec.subnetIDs, spec.routeTableIDs, spec.securityGroupIDs, spec.policyDocument, spec.privateDNSEnabled, spec.dnsOptions, spec.ipAddressType]
    - object: [synced, edited]
      fields:
        spec.subnetIDs: set
    - object: [synced, edited]
      fields:
        spec.routeTableIDs: set
    - object: [synced, edited]
      fields:
        spec.securityGroupIDs: set

- id: endpoint-policy-text
  kinds: [VPCEndpoint]
  says: spec.policyDocument is compared as text, so a policy that AWS returns with other white space or key order is sent again at each reconcile.
  fixedIn: 1.15.1
  fixedBy: 'dae26f9'
  brokenIn: 1.3.5
  brokenBy: '3384a8c'
  comparesAsText: true
  signs:
    - loop: [spec.policyDocument]
      fields:
        spec.policyDocument: set

- id: endpoint-waits-for-policy
  kinds: [VPCEndpoint]
  says: For an endpoint type that has no policy, the controller waits for ever for AWS to fill in spec.policyDocument, so the object never syncs.
  fixedIn: 1.18.2
  fixedBy: '8b5f6ef'
  brokenIn: 0.0.13
  brokenBy: '67545f7'
  signs:
    - object: [late-initialising]
      fields:
        spec.policyDocument: unset
      strength: proven
    - object: [unsynced]
      fields:
        spec.policyDocument: unset
        spec.vpcEndpointType: [ServiceNetwork, Resource, GatewayLoadBalancer]
        status.state: [available, Available]
    - error: 'Late initialization did not complete'
      example: 'Late initialization did not complete, requeuing with delay of 5 seconds'
      fields:
        spec.vpcEndpointType: ['ServiceNetwork', 'Resource', 'GatewayLoadBalancer']

- id: service-matches-any
  kinds: [VPCEndpointServiceConfiguration]
  says: The look-up takes any endpoint service in the account for this one, so a new object is refused as existing, or shows and changes another service.
  fixedIn: 1.4.11
  fixedBy: 'd8ca647'
  issue: 2547
  signs:
    - error: 'Resource already exists|already exists but is not managed by ACK'
      example: 'Resource already exists'
      strength: likely

- id: service-never-synced
  kinds: [VPCEndpointServiceConfiguration]
  says: The controller waits for the state available while AWS spells it Available, so a working endpoint service never says that it is synced.
  fixedIn: 1.4.11
  fixedBy: 'd8ca647'
  signs:
    - object: [unsynced]
      fields:
        status.serviceState: [Available]

- id: service-tags-dropped
  kinds: [VPCEndpointServiceConfiguration]
  says: spec.tags is left out when the service is made and is then erased from the spec, and spec.allowedPrincipals waits for a later reconcile.
  fixedIn: 1.9.1
  fixedBy: '690a74d'
  issue: 2662
  signs:
    - object: [synced]
      fields:
        spec.tags: unset
    - loop: [spec.tags]

- id: service-delete-unnoticed
  kinds: [VPCEndpointServiceConfiguration]
  says: When EC2 declines to delete a service that still has connections, the controller does not notice, so the object goes and the service stays.
  fixedIn: 1.10.0
  fixedBy: '3c3c98c'
  issue: 2791
  harm: orphans
  signs:
    - object: [deleting, unowned]
      fields:
        status.serviceID: set

- id: gateway-not-made-again
  kinds: [NATGateway, TransitGateway]
  says: A gateway that was deleted outside Kubernetes is still taken to exist while AWS lists it as deleted, so it is not made again.
  fixedIn: 1.4.1
  fixedBy: '0e3b7d8'
  issue: 2381
  signs:
    - fields:
        status.state: [deleted]

- id: reservation-adoption
  kinds: [CapacityReservation]
  says: spec.instanceCount is not read from AWS, so Kubernetes rejects an adopted reservation and drift in the count goes unseen.
  fixedIn: 1.4.8
  fixedBy: 'fcc18d4'
  issue: 2485
  signs:
    - error: 'spec\.instanceCount: Required value'
      example: 'CapacityReservation.ec2.services.k8s.aws "pool" is invalid: spec.instanceCount: Required value'
      strength: proven

- id: instance-not-made-again
  kinds: [Instance]
  says: An instance that was terminated outside Kubernetes is not replaced, and once AWS forgets it every read fails and deletion hangs.
  fixedIn: 1.7.1
  fixedBy: '56e81eb'
  issue: 1709
  signs:
    - error: 'InvalidInstanceID\.NotFound'
      example: 'InvalidInstanceID.NotFound: The instance ID ''i-0abc'' does not exist'
      strength: likely
    - fields:
        status.state.name: [terminated]

- id: instance-changes-ignored
  kinds: [Instance]
  says: Only tags are updated, so changes to spec.instanceType, spec.securityGroupIDs, spec.userData and other attributes never reach AWS.
  fixedIn: 1.7.1
  fixedBy: '56e81eb'
  brokenIn: 0.0.20
  brokenBy: '2e102f0'
  signs:
    - delta: [spec.instanceType, spec.securityGroupIDs, spec.userData, spec.disableAPITermination, spec.disableAPIStop, spec.ebsOptimized]
    - object: [synced, edited]
      fields:
        spec.instanceType: set

- id: instance-stays-pending
  kinds: [Instance]
  says: The instance says that it is synced right after launch and is not read again for hours, so status.state.name stays pending.
  fixedIn: 1.7.1
  fixedBy: '56e81eb'
  signs:
    - object: [synced]
      fields:
        status.state.name: [pending]

- id: subnet-id-lost
  kinds: [Subnet]
  says: If attaching spec.routeTables fails just after the subnet is made, its ID is lost, and each retry conflicts with that same subnet.
  fixedIn: 1.10.0
  fixedBy: '116291e'
  brokenIn: 0.0.13
  brokenBy: '8c53852'
  issue: 1895
  harm: orphans
  signs:
    - error: 'InvalidSubnet\.Conflict'
      example: 'InvalidSubnet.Conflict: The CIDR ''10.0.1.0/24'' conflicts with another subnet'
      earlier: 'AssociateRouteTable|InvalidRouteTableID|route table .{1,60} belong to different networks'
      earlierExample: 'InvalidRouteTableID.NotFound: The routeTable ID ''rtb-0abc'' does not exist'
      fields:
        status.subnetID: unset
    - error: 'InvalidSubnet\.Conflict'
      example: 'InvalidSubnet.Conflict: The CIDR ''10.0.1.0/24'' conflicts with another subnet'
      fields:
        spec.routeTables: set
        status.subnetID: unset
    - error: 'InvalidSubnet\.Conflict'
      example: 'InvalidSubnet.Conflict: The CIDR ''10.0.1.0/24'' conflicts with another subnet'
      fields:
        spec.routeTableRefs: set
        status.subnetID: unset

- id: egress-gateway-matches-any
  kinds: [EgressOnlyInternetGateway]
  says: The look-up takes any egress-only gateway in the account for this one, so a second gateway is refused as existing.
  fixedIn: 1.13.1
  fixedBy: 'f0e623d'
  signs:
    - error: 'Resource already exists|already exists but is not managed by ACK'
      example: 'Resource already exists'
      strength: likely

- id: tag-without-value-panic
  kinds: [DHCPOptions, ElasticIPAddress, FlowLog, Instance, InternetGateway, NATGateway, NetworkACL, RouteTable, SecurityGroup, Subnet, TransitGateway, VPC, VPCEndpoint, VPCEndpointServiceConfiguration, VPCPeeringConnection]
  says: 'An item of spec.tags that has no value crashes the controller when it compares tags, which stops every other object too.'
  workaround: 'Give every item of spec.tags a value; an empty string will do.'
  fixedIn: 1.2.10
  fixedBy: 'a6f8761'
  brokenIn: 0.0.19
  brokenBy: 'fa514de'
  issue: 2063
  signs:
    - panic: computeTagsDelta
      strength: proven
    - error: 'nil pointer dereference'
      example: 'runtime error: invalid memory address or nil pointer dereference'
      fields:
        'spec.tags[].value': unset
    - object: [no-status]
      fields:
        'spec.tags[].value': unset

- id: endpoint-vpc-not-found-terminal
  kinds: [VPCEndpoint]
  says: 'A VPC that EC2 cannot see yet is treated as a terminal error, so the endpoint is not tried again once the VPC appears.'
  fixedIn: 0.0.18
  fixedBy: '70316cc'
  brokenIn: 0.0.11
  brokenBy: '9b8a789'
  issue: 1362
  signs:
    - error: 'InvalidVpcId\.NotFound'
      example: 'InvalidVpcId.NotFound: The Vpc Id vpc-0abc does not exist'
      object: [terminal]
      fields:
        spec.vpcRef: set
      strength: likely

- id: route-table-lost-on-route-error
  kinds: [RouteTable]
  says: 'When EC2 refuses an item of spec.routes just after the table is made, the controller forgets the ID of the table, so each retry leaves another route table in the VPC.'
  workaround: 'While status.routeTableID is empty, leave spec.routes out. Put the routes back once it is set, and before any subnet uses the table.'
  brokenIn: 0.0.1
  brokenBy: 'c774f71'
  issue: 2692
  harm: orphans
  signs:
    - error: 'EC2: CreateRoute,'
      example: 'operation error EC2: CreateRoute, https response error StatusCode: 400'
      fields:
        spec.routes: set
        status.routeTableID: unset
    - error: 'Invalid(TransitGateway|Gateway|NatGateway|VpcPeeringConnection|NetworkInterface|VpcEndpoint)ID\.NotFound|RouteAlreadyExists|RouteTableLimitExceeded'
      example: 'InvalidTransitGatewayID.NotFound: The transitGateway ID ''tgw-0abc'' does not exist.'
      fields:
        spec.routes: set
        status.routeTableID: unset
      strength: likely
