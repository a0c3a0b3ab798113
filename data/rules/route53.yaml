- kinds: [RecordSet]
  source: the API reference for ResourceRecordSet
  rules:
    - { when: { aliasTarget: true }, forbids: [ttl, resourceRecords] }
    - { when: { resourceRecords: true, aliasTarget: false }, requires: [ttl] }
    - { atMostOne: [weight, failover, region, geoLocation, multiValueAnswer, cidrRoutingConfig] }
    - { when: { weight: true }, requires: [setIdentifier] }
    - { when: { failover: true }, requires: [setIdentifier] }
    - { when: { region: true }, requires: [setIdentifier] }
    - { when: { geoLocation: true }, requires: [setIdentifier] }
    - { when: { recordType: [CNAME] }, field: resourceRecords, max: 1 }
    - when: { recordType: [A] }
      field: resourceRecords[].value
      pattern: '^\s*(?:\d{1,3}\.){3}\d{1,3}\s*$'
      demand: be an IPv4 address
      remedy: To point at a name, use a CNAME record or spec.aliasTarget.
    - when: { recordType: [TXT, SPF] }
      field: resourceRecords[].value
      pattern: '^\s*"'
      demand: be in double quotes
      remedy: Keep the quotes in the value of {field}, by writing it as '"text"'.
      source: the Route 53 Developer Guide, on TXT records
    - {
        when: { recordType: [MX] },
        field: 'resourceRecords[].value',
        pattern: '^\s*\d+\s+\S',
        demand: 'be a priority and a host name',
        source: 'the Route 53 Developer Guide, on MX records',
      }

- kinds: [HostedZone]
  source: the API reference for CreateHostedZone
  rules:
    - { when: { hostedZoneConfig.privateZone: true }, requires: [vpc, vpcs] }
    - { field: [vpc.vpcID, 'vpcs[].vpcID'], format: vpc-id }
