- id: zone-no-update
  kinds: [HostedZone]
  says: The controller has no update for a hosted zone, so any difference from AWS fails as not implemented.
  fixedIn: 0.0.6
  fixedBy: '1dad631'
  signs:
    - error: '\bnot implemented\b'
      example: 'not implemented'
      strength: proven

- id: record-adoption-lacks-type
  kinds: [RecordSet]
  says: Adoption has no way to take spec.recordType, so looking up the record fails or makes the controller panic.
  fixedIn: 0.0.17
  fixedBy: 'db25518'
  issue: 2108
  signs:
    - panic: sdkFind
    - error: 'spec\.recordType: Required value'
      example: 'RecordSet.route53.services.k8s.aws "www" is invalid: spec.recordType: Required value'

- id: record-adoption-lacks-name
  kinds: [RecordSet]
  says: Adoption has no way to take spec.name, so only records at the apex of the zone can be found.
  fixedIn: 0.0.27
  fixedBy: '9b1350e'
  issue: 2187
  signs:
    - error: 'adopted resource not found'
      example: 'adopted resource not found'
      fields:
        spec.name: unset
      strength: likely
    - error: '^resource not found'
      example: 'resource not found'
      fields:
        spec.name: unset

- id: record-rename-orphans
  kinds: [RecordSet]
  says: spec.name can be edited, and the controller then makes a second record and leaves the old one in the zone.
  fixedIn: 0.0.23
  fixedBy: '31f639c'
  issue: 2202
  harm: orphans
  signs:
    - object: [created-twice, edited]

- id: full-name-gets-zone
  kinds: [RecordSet]
  says: The name of the zone is appended even to a spec.name that ends in a dot, so Route 53 refuses the record.
  workaround: Give spec.name without the name of the zone, such as www.
  edits: [spec.name]
  fixedIn: 1.3.1
  fixedBy: '52117e3'
  issue: 2232
  signs:
    - error: 'DomainLabelEmpty|Domain label is empty'
      example: 'InvalidChangeBatch: FATAL problem: DomainLabelEmpty (Domain label is empty) encountered with ''www.example.com..example.com'''
      fields:
        spec.name: {like: '\.$', example: www.example.com.}
      strength: proven
    - object: [terminal]
      fields:
        spec.name: {like: '\.$', example: www.example.com.}

- id: full-name-matches-other
  kinds: [RecordSet]
  says: With a spec.name that ends in a dot, the next record of the same type in the zone is taken for this one, so a new record is refused as existing.
  fixedIn: 1.4.2
  fixedBy: 'cee3680'
  brokenIn: 1.3.1
  brokenBy: '52117e3'
  issue: 2929
  signs:
    - error: 'Resource already exists|already exists but is not managed by ACK'
      example: 'Resource already exists'
      fields:
        spec.name: {like: '\.$', example: www.example.com.}
    - error: 'Tried to delete resource record set.{0,200}not found'
      example: 'InvalidChangeBatch: Tried to delete resource record set [name=''www.example.com.'', type=''A''] but it was not found'
      object: [deleting]
      fields:
        spec.name: {like: '\.$', example: www.example.com.}

- id: adopted-record-never-synced
  kinds: [RecordSet]
  says: An adopted record that already matches its spec has no change to wait for, yet the controller waits for one, so it never says that it is synced.
  fixedIn: 1.3.3
  fixedBy: 'e7c9b0c'
  issue: 2861
  signs:
    - object: [adopting, unsynced]
      fields:
        status.id: unset
        status.status: unset
        status.ackResourceMetadata: set

- id: settled-change-polled
  kinds: [RecordSet]
  says: The last change is polled at each reconcile even after it is INSYNC, which uses up the Route 53 rate limit and fails once the change has expired.
  fixedIn: 1.5.2
  fixedBy: '43697de'
  issue: 2994
  signs:
    - error: 'NoSuchChange'
      example: 'NoSuchChange: Could not find resource with ID: C0ABC'
      fields:
        status.status: [INSYNC]
    - error: 'GetChange.{0,200}(Throttling|Rate exceeded)'
      example: 'operation error Route 53: GetChange, api error Throttling: Rate exceeded'
      fields:
        status.status: [INSYNC]

- id: zone-name-editable
  kinds: [HostedZone]
  says: spec.name, spec.delegationSetID and spec.hostedZoneConfig.privateZone can be edited though AWS cannot change them, so the edit does nothing.
  fixedIn: 1.4.1
  fixedBy: '01048a7'
  brokenIn: 0.0.6
  brokenBy: '1dad631'
  signs:
    - delta: [spec.delegationSetID, spec.hostedZoneConfig.privateZone]
      strength: hint

- id: alias-final-dot
  kinds: [RecordSet]
  says: spec.aliasTarget.dnsName is compared as raw text with a name from AWS that has had its final dot cut off, so a name written otherwise is sent again at each reconcile.
  workaround: If spec.aliasTarget.dnsName ends in a dot, take the dot off.
  issue: 2982
  signs:
    - loop: [spec.aliasTarget.dnsName]

- id: alias-zone-prefix
  kinds: [RecordSet]
  says: spec.aliasTarget.hostedZoneID is compared as raw text, so an ID that differs from the one AWS returns only by /hostedzone/ is sent again at each reconcile.
  issue: 2987
  signs:
    - loop: [spec.aliasTarget.hostedZoneID]

- id: record-adoption-needs-id
  kinds: [RecordSet]
  says: Adoption demands an id, which is that of a Route 53 change, and a record made elsewhere has none.
  brokenIn: 0.0.19
  brokenBy: '3781202'
  issue: 2981
  signs:
    - error: 'required field missing: id\b'
      example: 'required field missing: id'
      object: [adopting]
      strength: proven
    - error: 'NoSuchChange'
      example: 'NoSuchChange: Could not find resource with ID: www'
      object: [adopting]
      strength: likely

- id: missing-alias-target-terminal
  kinds: [RecordSet]
  says: If the record that spec.aliasTarget points to does not exist yet, the error is taken as terminal, and the alias is not tried again once it does.
  workaround: Once the target exists, restart the controller so that it tries again.
  needs: restart
  ifExternal: Wait until the target exists.
  issue: 2754
  signs:
    - error: 'Tried to create an alias that targets.{0,200}target was not found'
      example: 'InvalidChangeBatch: Tried to create an alias that targets app.example.com., type A in zone Z0ABC, but that target was not found'
      object: [terminal]
