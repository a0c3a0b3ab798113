- kinds: [SecurityGroup]
  source: the API reference for CreateSecurityGroup
  rules:
    - { field: name, not: ^sg-, demand: begin with something other than sg- }
    - field: [name, description]
      pattern: '^[a-zA-Z\d ._:/()#,@\[\]+=&;{}!$*-]*$'
      demand: have only letters, digits, spaces and ._-:/()#,@[]+=&;{}!$*
      remedy: Take the other characters, such as apostrophes, out of {field}.
    - { field: [name, description], max: 255 }

- kinds: [SecurityGroup]
  source: the API reference for IpPermission
  rules:
    - { field: ['ingressRules[].ipRanges[].cidrIP', 'egressRules[].ipRanges[].cidrIP'], format: ipv4-cidr }
    - { field: ['ingressRules[].ipv6Ranges[].cidrIPv6', 'egressRules[].ipv6Ranges[].cidrIPv6'], format: ipv6-cidr }
    - field: ['ingressRules[].userIDGroupPairs[].groupID', 'egressRules[].userIDGroupPairs[].groupID']
      format: security-group-id
    - field:
        [
          'ingressRules[].ipRanges[].description',
          'egressRules[].ipRanges[].description',
          'ingressRules[].userIDGroupPairs[].description',
          'egressRules[].userIDGroupPairs[].description',
        ]
      pattern: '^[a-zA-Z\d ._:/()#,@\[\]+=&;{}!$*-]*$'
      demand: have only letters, digits, spaces and ._-:/()#,@[]+=&;{}!$*
      remedy: Take the other characters, such as apostrophes, out of {field}.
    - {
        each: &rules ['ingressRules[]', 'egressRules[]'],
        when: &ports { ipProtocol: [tcp, udp, 6, 17] },
        requires: [fromPort],
      }
    - { each: *rules, when: *ports, requires: [toPort] }
    - { each: *rules, when: *ports, field: fromPort, atMost: toPort }
    - { each: *rules, when: *ports, field: [fromPort, toPort], max: 65535 }
    - each: *rules
      field: ipProtocol
      not: (?i)^(?:https?|ssh|tls)$
      demand: be an IP protocol
      remedy: Set {field} to tcp, and give the port in fromPort and toPort.

- kinds: [VPC]
  source: the API reference for CreateVpc
  rules:
    - { field: 'cidrBlocks[]', format: ipv4-cidr }
    - { field: 'cidrBlocks[]', pattern: '/(?:1[6-9]|2[0-8])$', demand: have a prefix length from /16 to /28 }

- kinds: [RouteTable]
  source: the API reference for CreateRoute
  rules:
    - { field: 'routes[].destinationCIDRBlock', format: ipv4-cidr }
    - { field: 'routes[].destinationIPv6CIDRBlock', format: ipv6-cidr }
    - { each: 'routes[]', requires: [destinationCIDRBlock, destinationIPv6CIDRBlock, destinationPrefixListID] }
    - each: routes[]
      atMostOne: [gatewayID, natGatewayID, transitGatewayID, vpcPeeringConnectionID, egressOnlyInternetGatewayID]

- kinds: [NATGateway]
  source: the API reference for CreateNatGateway
  rules:
    - { when: { connectivityType: [private] }, forbids: [allocationID] }

- kinds: [NetworkACL]
  source: the API reference for CreateNetworkAclEntry
  rules:
    - { field: 'entries[].cidrBlock', format: ipv4-cidr }
    - { field: 'entries[].ipv6CIDRBlock', format: ipv6-cidr }
    - { each: 'entries[]', when: { protocol: [6, 17] }, requires: [portRange] }
    - { each: 'entries[]', when: { protocol: [6, 17] }, field: portRange.from, atMost: portRange.to }

- kinds: [VPCEndpoint]
  source: the API reference for CreateVpcEndpoint
  rules:
    - { when: { vpcEndpointType: [Gateway] }, forbids: [subnetIDs, securityGroupIDs] }
    - { when: { vpcEndpointType: [Interface] }, forbids: [routeTableIDs] }
    - when: { subnetIDs: true }
      requires: [vpcEndpointType]
      remedy: Set {field} to Interface. The default is Gateway, which takes no subnets.
    - { field: 'subnetIDs[]', format: subnet-id }

- kinds: [FlowLog]
  source: the API reference for CreateFlowLogs
  rules:
    - { when: { logDestinationType: [s3, kinesis-data-firehose] }, requires: [logDestination] }
    - { when: { logDestinationType: [cloud-watch-logs] }, requires: [deliverLogsPermissionARN] }
    - { field: logDestination, format: arn }
    - { field: maxAggregationInterval, oneOf: [60, 600] }
