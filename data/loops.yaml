# How AWS returns a value differently from how a spec gives it. See docs/why.md#update-loops.
# Patterns are regular expressions.

# AWS adds or drops these at the start of a value. Any letter case.
prefixes:
  - '/?(hostedzone|delegationset|healthcheck|change)/' # Route 53's ids
  - 'dualstack\.' # A load balancer's DNS name
  - 'https://'
  - 'v(?=\d)'

# Names, in lower case, and the value that each stands for: EC2's IP protocols.
synonyms: { all: '-1', icmp: '1', tcp: '6', udp: '17', icmpv6: '58' }

# The start of the keys of tags that AWS or a controller adds.
addedTags:
  - 'aws:'
  - 'services\.k8s\.aws/'
  - 'eks:'
  - 'kubernetes\.io/cluster/'
  - 'AmazonECSManaged$'

# The end of the paths of versions that AWS upgrades by itself. Any letter case.
# Other versions, such as a launch template's, change only when someone chooses.
autoUpgradedVersions:
  - '^spec\.version'
  - '\.(engine|platform|release|kafka|kubernetes|addon)Version'

# The fields that identify an item of a list. Any letter case.
identifyingKeys:
  - 'key|name|id|sid|priority|egress|ruleNumber|policyARN'
  - '(index|attribute|parameter|option|device|region|container|rule|header)Name'
  - 'destination\w*(Block|ListID)'

# Fields that loop unless they give a KMS key by its ARN. Such a loop is reported from the spec alone.
keyFields:
  - crd: tables.dynamodb.services.k8s.aws
    kind: Table
    path: spec.sseSpecification.kmsMasterKeyID
    # The field that can replace it, and the first chart that has that field.
    reference: kmsMasterKeyRef
    referenceSince: 1.2.21
    # Optional. The quota that the loop uses up, which AWS reports as an error of the kind encryption-quota.
    quota: the day's encryption changes
