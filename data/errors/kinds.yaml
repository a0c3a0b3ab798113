# Errors that a dedicated check handles, by the kind that routes them to it. The first entry that matches wins.

- kind: panic
  match: '/^panic: /'
  examples: ['panic: runtime error: invalid memory address or nil pointer dereference']

- kind: encryption-quota
  match: /Encryption mode changes are limited/
  examples: ['LimitExceededException: Encryption mode changes are limited in the 24h window']

- kind: region-drift
  match: /Resource already exists in region /
  examples: [Resource already exists in region eu-west-1]

- kind: account-drift
  match: /Resource already exists in account /
  examples: [Resource already exists in account 111122223333]

- kind: reference
  match: /resource reference|the referenced resource|Reference resolution failed/
  examples: [the referenced resource is not synced yet]

- kind: adoption
  match:
    - /unrecognized adoption policy/
    - /adoption-fields annotation|Error populating adoption fields/
    - /(?:adopted|read-only) resource not found/
  examples: [unrecognized adoption policy, adopted resource not found]

- kind: already-exists
  match: /^Resource already exists|already exists but is not managed/
  examples: [Resource already exists]

- kind: missing-crd
  match: /no matches for kind|if kind is a CRD, it should be installed/
  examples: [no matches for kind "Crate" in version "depot.services.k8s.aws/v1alpha1"]
