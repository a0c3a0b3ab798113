- kinds: [Table]
  source: the API reference for CreateTable
  rules:
    - field:
        &keys [
          'keySchema[].attributeName',
          'globalSecondaryIndexes[].keySchema[].attributeName',
          'localSecondaryIndexes[].keySchema[].attributeName',
        ]
      among: ['attributeDefinitions[].attributeName']
      demand: be defined in spec.attributeDefinitions
      remedy: Add the attribute to spec.attributeDefinitions, or correct {field}.
    - field: attributeDefinitions[].attributeName
      among: *keys
      demand: be a key of the table or of an index
      remedy: Remove the definition. Only keys are defined, and items may have any other attribute.
    - {
        field:
          [
            'attributeDefinitions[].attributeName',
            'keySchema[].keyType',
            'globalSecondaryIndexes[].indexName',
            'localSecondaryIndexes[].indexName',
          ],
        unique: true,
      }
    - { field: keySchema, max: 2 }
    - when: { billingMode: [PAY_PER_REQUEST] }
      forbids: [provisionedThroughput.readCapacityUnits, provisionedThroughput.writeCapacityUnits]
      remedy: Remove spec.provisionedThroughput, or set spec.billingMode to PROVISIONED.
    - { each: streamSpecification, when: { streamEnabled: true }, requires: [streamViewType] }
    - { each: timeToLive, when: { enabled: true }, requires: [attributeName] }
    - {
        each: &projections ['globalSecondaryIndexes[].projection', 'localSecondaryIndexes[].projection'],
        when: { projectionType: [INCLUDE] },
        requires: [nonKeyAttributes],
      }
    - { each: *projections, when: { projectionType: [ALL, KEYS_ONLY] }, forbids: [nonKeyAttributes] }
    - { field: localSecondaryIndexes, max: 5 }
