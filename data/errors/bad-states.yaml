# The usual way out of a bad state that AWS reports. The first entry that matches the state or its reason wins.
# `field` is the spec field that the fix goes through. In a step, `{field|...}` is its path if the
# object sets it, and `{limit|...}` is AWS's code for an exceeded quota.

- match: /storage-full/i
  field: allocatedStorage
  step: Free some space, or raise {field|the storage} by at least 10%.
  examples: [storage-full]

- match: /limitexceeded|quota/i
  step: Raise the quota behind {limit|this state} in Service Quotas, or use less of it.
  examples: [CREATE_FAILED InstanceLimitExceeded]

- match: /insufficient.{0,20}capacity/i
  field: dbInstanceClass
  step: Choose another instance class in {field|the spec}, or another availability zone.
  examples: [insufficient-capacity]

- match: /^ARCHIVED\b/
  step: Enable the KMS key, and restore the backup in status.archivalSummary to a new table. This one cannot be revived.
  examples: [ARCHIVED INACCESSIBLE_ENCRYPTION_CREDENTIALS]

- match: /inaccessible-encryption-credentials-recoverable/
  step: 'Enable the KMS key, or give the service back its access to it, and then start the database, soon: AWS gives up on the data after some days.'
  examples: [inaccessible-encryption-credentials-recoverable]

- match: /inaccessible.encryption/i
  step: 'Enable the KMS key, or give the service back its access to it, soon: AWS gives up on the data after some days.'
  examples: [inaccessible-encryption-credentials, INACCESSIBLE_ENCRYPTION_CREDENTIALS]

- match: /incompatible-parameters/i
  field: dbParameterGroupName
  step: Undo the last change to the parameter group that {field|the resource} names.
  examples: [incompatible-parameters]

- match: /incompatible-option/i
  field: optionGroupName
  step: Undo the last change to the option group that {field|the resource} names.
  examples: [incompatible-option-group]

- match: /incompatible-network/i
  field: dbSubnetGroupName
  step: Check that the subnets of {field|the resource} exist and have free addresses.
  examples: [incompatible-network]

- match: /VALIDATION_TIMED_OUT/
  step: 'Create the DNS records for validation, and request a new certificate: this one cannot be revived.'
  examples: [VALIDATION_TIMED_OUT]
