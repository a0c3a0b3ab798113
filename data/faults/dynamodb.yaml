- id: stream-resent
  kinds: [Table]
  says: 'A stream setting in spec.streamSpecification cannot be updated properly: early releases repeat it until DynamoDB refuses, and later ones ignore changes to it.'
  fixedIn: 1.1.0
  fixedBy: 'b0b0d59'
  issue: 1000
  signs:
    - error: 'already has an enabled stream'
      example: 'ValidationException: Table already has an enabled stream: TableName: demo'
      strength: proven
    - loop: [spec.streamSpecification]

- id: throughput-resent
  kinds: [Table]
  says: Each update repeats the unchanged spec.provisionedThroughput, which DynamoDB refuses, so no other change gets through.
  fixedIn: 1.1.0
  fixedBy: 'b0b0d59'
  issue: 1067
  signs:
    - error: 'provisioned throughput for the table will not change'
      example: 'ValidationException: The provisioned throughput for the table will not change.'
      strength: proven

- id: tags-ignored
  kinds: [Table]
  says: Tags are set only at creation, so a later change to spec.tags never reaches the table.
  fixedIn: 0.0.8
  fixedBy: '098f153'
  issue: 1029
  signs:
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: synced-while-creating
  kinds: [Table, GlobalTable, Backup]
  says: The controller marks the object as synced while DynamoDB is still creating it, and does not read it again for hours, so its status stays at CREATING.
  fixedIn: 0.1.7
  fixedBy: 'ce5980c'
  issue: 1500
  signs:
    - object: [synced]
      fields:
        status.tableStatus: [CREATING]
    - object: [synced]
      fields:
        status.globalTableStatus: [CREATING]
    - object: [synced]
      fields:
        status.backupStatus: [CREATING]

- id: on-demand-throughput-loop
  kinds: [Table]
  says: The zero capacity that DynamoDB reports for an on-demand table is compared with an unset spec.provisionedThroughput, so the table never becomes synced.
  fixedIn: 0.1.9
  fixedBy: 'af1d0fa'
  issue: 1595
  signs:
    - loop: [spec.provisionedThroughput]
      fields:
        spec.billingMode: [PAY_PER_REQUEST]
      strength: proven
    - object: [unsynced]
      fields:
        spec.billingMode: [PAY_PER_REQUEST]
        status.tableStatus: [CREATING]

- id: attribute-order-loop
  kinds: [Table]
  says: The order of spec.attributeDefinitions is compared with the sorted list that DynamoDB returns, so the table always looks changed and its status can stay at CREATING.
  workaround: Sort spec.attributeDefinitions by attribute name.
  fixedIn: 1.0.3
  fixedBy: '78927ab'
  issue: 1599
  signs:
    - loop: [spec.attributeDefinitions]
    - fields:
        spec.globalSecondaryIndexes: set
        status.tableStatus: ['CREATING']

- id: updates-ignored
  kinds: [Table]
  says: Only tags and time to live are updated, so a change to indexes, capacity, billing mode or encryption is logged as applied but never sent.
  fixedIn: 1.1.0
  fixedBy: 'b0b0d59'
  brokenIn: 0.0.8
  brokenBy: '098f153'
  issue: 1596
  signs:
    - delta: [spec.globalSecondaryIndexes, spec.billingMode, spec.sseSpecification, spec.tableClass]
    - delta: [spec.provisionedThroughput]
      fields:
        spec.provisionedThroughput: set
        spec.billingMode: [PROVISIONED]
    - delta: [spec.provisionedThroughput]
      fields:
        spec.billingMode: unset
    - object: [synced, edited]
      fields:
        spec.globalSecondaryIndexes: set

- id: on-demand-index-loop
  kinds: [Table]
  says: The zero capacity that DynamoDB reports for an index of an on-demand table counts as a change to spec.globalSecondaryIndexes, so the table never becomes synced.
  fixedIn: 1.1.1
  fixedBy: 'ec7725e'
  brokenIn: 1.1.0
  brokenBy: 'b0b0d59'
  issue: 1782
  signs:
    - loop: [spec.globalSecondaryIndexes]
      fields:
        spec.billingMode: [PAY_PER_REQUEST]
    - error: 'Table in .{1,2}UPDATING.{1,2} state'
      example: 'Table in ''UPDATING'' state, cannot be modified or deleted'
      fields:
        spec.billingMode: [PAY_PER_REQUEST]
        spec.globalSecondaryIndexes: set

- id: new-index-request-invalid
  kinds: [Table]
  says: A new entry in spec.globalSecondaryIndexes is sent with zero capacity and an empty attribute list, so the request is refused and the index is not created.
  fixedIn: 1.2.4
  fixedBy: 'b52e89f'
  brokenIn: 1.1.0
  brokenBy: 'b0b0d59'
  signs:
    - error: 'minimum field (size|value) of 1, UpdateTableInput\.GlobalSecondaryIndexUpdates'
      example: 'InvalidParameter: 3 validation error(s) found. - minimum field size of 1, UpdateTableInput.GlobalSecondaryIndexUpdates[0].Create.Projection.NonKeyAttributes.'
      strength: proven

- id: index-change-needs-new-attribute
  kinds: [Table]
  says: A change to spec.globalSecondaryIndexes is sent only if spec.attributeDefinitions changes too, so otherwise the table is reported as updating for ever.
  fixedIn: 1.2.5
  fixedBy: '78ec5b0'
  brokenIn: 1.1.0
  brokenBy: 'b0b0d59'
  issue: 1920
  signs:
    - loop: [spec.globalSecondaryIndexes]
    - error: 'Table in .{1,2}UPDATING.{1,2} state'
      example: 'Table in ''UPDATING'' state, cannot be modified or deleted'
      fields:
        spec.globalSecondaryIndexes: set
        status.tableStatus: [ACTIVE]

- id: unlisted-replicas-deleted
  kinds: [Table]
  says: Replicas that are not listed in the new field spec.tableReplicas are deleted, including those made by other means before the upgrade.
  workaround: List every existing replica region in spec.tableReplicas. Releases from v1.3.0 on also remove replicas that are not listed.
  fixedIn: 1.2.23
  fixedBy: '099dbf8'
  brokenIn: 1.2.22
  brokenBy: '755ecd8'
  harm: deletes
  signs:
    - delta: [spec.tableReplicas]
      fields:
        spec.tableReplicas: unset
    - fields:
        spec.tableReplicas: unset
        status.replicas: set

- id: replicas-ignored
  kinds: [Table]
  says: This release accepts spec.tableReplicas but does nothing with it, so no replica is created or removed.
  fixedIn: 1.3.0
  fixedBy: 'b824543'
  brokenIn: 1.2.23
  brokenBy: '099dbf8'
  signs:
    - object: [synced]
      fields:
        spec.tableReplicas: set

- id: contributor-insights-spelling
  kinds: [Table]
  says: Only ENABLE and DISABLE work in spec.contributorInsights, so ENABLED or DISABLED is refused or always looks changed.
  workaround: Write ENABLE or DISABLE in spec.contributorInsights.
  fixedIn: 1.4.2
  fixedBy: '97ca266'
  brokenIn: 1.4.0
  brokenBy: '278651e'
  signs:
    - error: 'contributorInsightsAction'
      example: 'ValidationException: Value ''ENABLED'' at ''contributorInsightsAction'' failed to satisfy constraint'
      fields:
        spec.contributorInsights: [ENABLED, DISABLED]
    - loop: [spec.contributorInsights]
      fields:
        spec.contributorInsights: [ENABLED, DISABLED]

- id: adoption-tags-panic
  kinds: [Table]
  says: The controller panics when it has to change the tags of a table that it is adopting, because it looks for the ARN in a status that is still empty.
  fixedIn: 1.4.5
  fixedBy: '13b019e'
  brokenIn: 0.0.8
  brokenBy: '098f153'
  issue: 2459
  signs:
    - panic: syncTableTags
      strength: proven

- id: settings-sent-while-creating
  kinds: [Table]
  says: Time to live and Contributor Insights are set and read while the table is still being created, so creation ends in an error although the table exists.
  fixedIn: 1.4.9
  fixedBy: 'bcd26e1'
  brokenIn: 0.1.3
  brokenBy: '4ea832a'
  signs:
    - error: '(UpdateTimeToLive|UpdateContributorInsights).{0,200}Resource(InUse|NotFound)Exception'
      example: 'operation error DynamoDB: UpdateTimeToLive, https response error StatusCode: 400, ResourceNotFoundException: Requested resource not found'
      strength: likely
    - error: 'ResourceInUseException.{0,120}being created'
      example: 'ResourceInUseException: Attempt to change a resource which is still in use: Table demo is being created'
      fields:
        spec.timeToLive: set
      strength: likely
    - error: 'DescribeTimeToLive.{0,240}Throttl'
      example: 'operation error DynamoDB: DescribeTimeToLive, https response error StatusCode: 400, api error ThrottlingException: Rate exceeded'

- id: billing-switch-omits-indexes
  kinds: [Table]
  says: A switch of spec.billingMode to PROVISIONED is sent without the capacity of the global secondary indexes, so DynamoDB refuses it.
  fixedIn: 1.5.1
  fixedBy: '5bbfe82'
  brokenIn: 1.1.0
  brokenBy: 'b0b0d59'
  issue: 2610
  signs:
    - error: 'ProvisionedThroughput must be specified for index'
      example: 'cannot update table ValidationException: One or more parameter values were invalid: ProvisionedThroughput must be specified for index: demo'
      fields:
        'spec.globalSecondaryIndexes[].provisionedThroughput': set

- id: kms-alias-loop
  kinds: [Table]
  says: >-
    An alias or key ID in spec.sseSpecification.kmsMasterKeyID never equals DynamoDB's key ARN, so encryption is set
    again until the daily limit is reached.
  workaround: 'Set spec.sseSpecification.kmsMasterKeyID to the key ARN that DynamoDB reports for the table. The ARN of any other key encrypts the table again with that key.'
  brokenIn: 1.1.0
  brokenBy: 'b0b0d59'
  issue: 2136
  signs:
    - error: 'Encryption mode changes are limited'
      example: 'cannot update table LimitExceededException: Subscriber limit exceeded: Encryption mode changes are limited in the 24h window'
      fields:
        spec.sseSpecification.kmsMasterKeyID: { like: '(^|:)alias/|^(mrk-)?[0-9a-f-]{32,36}$', example: 'alias/demo' }
      strength: proven
    - loop: [spec.sseSpecification.kmsMasterKeyID]
      fields:
        spec.sseSpecification.kmsMasterKeyID: { like: '(^|:)alias/|^(mrk-)?[0-9a-f-]{32,36}$', example: 'alias/demo' }
      strength: proven
    - error: 'Table in .{1,2}UPDATING.{1,2} state'
      example: 'Table in ''UPDATING'' state, cannot be modified or deleted'
      fields:
        spec.sseSpecification.kmsMasterKeyID: { like: '(^|:)alias/|^(mrk-)?[0-9a-f-]{32,36}$', example: 'alias/demo' }
      strength: likely

- id: disabled-stream-resent
  kinds: [Table]
  says: DynamoDB reports no stream specification once the stream is off, so the controller sees streamEnabled false as a change, and asks for ever to turn the stream off.
  workaround: Remove spec.streamSpecification, as the stream is already off.
  brokenIn: 1.1.0
  brokenBy: 'b0b0d59'
  issue: 2782
  signs:
    - error: 'Table has no stream to disable'
      example: 'ValidationException: Table has no stream to disable: TableName: demo'
      fields:
        spec.streamSpecification.streamEnabled: [false]
      strength: proven
