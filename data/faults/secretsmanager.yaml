- id: tags-not-updated
  kinds: [Secret]
  says: A change to spec.tags never reaches the secret, though the Secret says it is synced.
  fixedIn: 1.0.11
  fixedBy: '9f46424'
  issue: 2541
  signs:
    - delta: [spec.tags]
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: tag-sync-panic
  kinds: [Secret]
  says: The controller panics when it updates the tags of a secret that it is adopting.
  fixedIn: 1.0.12
  fixedBy: '7e46a62'
  brokenIn: 1.0.11
  brokenBy: '9f46424'
  issue: 2543
  signs:
    - panic: syncTags
      strength: proven

- id: not-found-by-name
  kinds: [Secret]
  says: The controller cannot find a secret by spec.name, so adoption misses one that exists and then fails, or tries to create it again.
  fixedIn: 1.0.13
  fixedBy: '4a88c86'
  issue: 2489
  signs:
    - error: 'ResourceExistsException'
      example: 'ResourceExistsException: The operation failed because the secret demo already exists.'
      object: [adopting]
      strength: likely
    - error: 'adopted resource not found'
      example: 'adopted resource not found'
      fields:
        status.id: unset
      strength: likely

- id: found-by-name-prefix
  kinds: [Secret]
  says: The controller takes the first secret whose name begins with spec.name for its own, so it can adopt, overwrite and later delete another secret.
  workaround: Check that status.id is the ARN of the intended secret before you edit or delete the object.
  fixedIn: 1.2.4
  fixedBy: '27a4163'
  brokenIn: 1.0.13
  brokenBy: '4a88c86'
  harm: deletes
  signs:
    - delta: [spec.name]
    - error: 'spec\.name: Invalid value.{0,80}immutable'
      example: 'spec.name: Invalid value: "string": Value is immutable once set'
      object: [adopting]

- id: value-not-resynced
  kinds: [Secret]
  says: The controller compares only the reference in spec.secretString, so a new value in the Kubernetes Secret does not reach Secrets Manager.
  workaround: 'Put the new value under a new key of the Kubernetes Secret, and set spec.secretString.key to that key. It becomes the current version at once, over any value that rotation wrote.'
  issue: 1924
  signs:
    - object: [synced]
      fields:
        spec.secretString: set
