- id: key-update-not-implemented
  kinds: [Key]
  says: The controller cannot update a Key, so any difference ends in a "not implemented" error.
  fixedIn: 0.0.19
  fixedBy: 'e6cc92a'
  issue: 1313
  signs:
    - error: 'not implemented'
      example: 'not implemented'
      strength: proven

- id: alias-list-first-page
  kinds: [Alias]
  says: The controller looks for an alias only under the key in spec.targetKeyID and on the first page, so it misses one that exists and tries to create it again.
  fixedIn: 0.0.19
  fixedBy: 'd31569e'
  issue: 1313
  signs:
    - error: 'AlreadyExistsException'
      example: 'AlreadyExistsException: An alias with the name arn:aws:kms:us-west-2:111122223333:alias/demo already exists'
      object: [edited]

- id: grant-not-revoked
  kinds: [Grant]
  says: Deleting a Grant does not revoke it in KMS, so the grantee keeps its access.
  fixedIn: 0.0.19
  fixedBy: '077b446'
  issue: 1313
  harm: orphans
  signs:
    - object: [deleting]

- id: alias-adoption-wrong-key
  kinds: [Alias]
  says: Adoption takes the given name for spec.targetKeyID instead of spec.name, so an alias cannot be adopted by its name.
  fixedIn: 1.0.4
  fixedBy: 'e5142a5'
  issue: 1746
  signs:
    - object: [unsynced]
      fields:
        spec.targetKeyID: {like: '^alias/', example: 'alias/demo'}
        spec.name: unset
    - error: 'spec\.name: Required value'
      example: 'Alias.kms.services.k8s.aws "demo" is invalid: spec.name: Required value'
    - panic: sdkFind

- id: policy-lacks-key-deletion
  kinds: [Key]
  says: The recommended IAM policy lacks kms:ScheduleKeyDeletion, so a Key cannot be deleted.
  inPolicy: true
  workaround: 'Only if the key is meant to go, allow kms:ScheduleKeyDeletion on that key in the controller''s IAM role. Once it is scheduled, nothing can be decrypted with it. To keep it, annotate the Key with services.k8s.aws/deletion-policy retain.'
  fixedIn: 1.0.8
  fixedBy: '6bcab3e'
  signs:
    - error: 'not authorized to perform: kms:ScheduleKeyDeletion\b'
      example: 'User: arn:aws:sts::111122223333:assumed-role/ack/s is not authorized to perform: kms:ScheduleKeyDeletion on resource: demo'

- id: policy-lacks-service-linked-role
  kinds: [Key]
  says: The recommended IAM policy lacks iam:CreateServiceLinkedRole, so KMS denies the first Key with spec.multiRegion set to true.
  inPolicy: true
  workaround: Allow iam:CreateServiceLinkedRole for mrk.kms.amazonaws.com in the controller's IAM role.
  fixedIn: 1.0.14
  fixedBy: '0c4c172'
  signs:
    - error: 'CreateServiceLinkedRole|service.linked role'
      example: 'AccessDeniedException: not authorized to perform: iam:CreateServiceLinkedRole'
      fields:
        spec.multiRegion: [true]

- id: policy-lacks-key-rotation
  kinds: [Key]
  says: The recommended IAM policy lacks kms:EnableKeyRotation, so a Key with spec.enableKeyRotation is created without rotation and fails.
  inPolicy: true
  workaround: Allow kms:EnableKeyRotation in the controller's IAM role. An upgrade does not change that role.
  fixedIn: 1.0.23
  fixedBy: '6ed78ce'
  brokenIn: 0.1.3
  brokenBy: '0f2e5ec'
  issue: 2239
  signs:
    - error: 'not authorized to perform: kms:EnableKeyRotation\b'
      example: 'User: arn:aws:sts::111122223333:assumed-role/ack/s is not authorized to perform: kms:EnableKeyRotation on resource: demo'

- id: alias-prefix-required
  kinds: [Alias]
  says: The controller sends spec.name as it is, so KMS refuses a name that does not begin with alias/.
  workaround: Begin spec.name with alias/.
  edits: [spec.name]
  fixedIn: 1.0.24
  fixedBy: 'd60efef'
  issue: 1878
  signs:
    - error: 'Alias must start with the prefix'
      example: 'ValidationException: Alias must start with the prefix "alias/".'
      strength: proven

- id: policy-lacks-put-key-policy
  kinds: [Key]
  says: The recommended IAM policy lacks kms:PutKeyPolicy, so a change to spec.policy is denied.
  inPolicy: true
  workaround: 'Allow kms:PutKeyPolicy in the controller''s IAM role, only on the keys that it manages. spec.policy then replaces the key''s policy, so check first that it keeps every user and administrator.'
  fixedIn: 1.0.25
  fixedBy: 'f4de3e3'
  brokenIn: 0.0.19
  brokenBy: 'e6cc92a'
  signs:
    - error: 'not authorized to perform: kms:PutKeyPolicy\b'
      example: 'User: arn:aws:sts::111122223333:assumed-role/ack/s is not authorized to perform: kms:PutKeyPolicy on resource: demo'

- id: policy-compared-as-text
  kinds: [Key]
  says: The controller compares spec.policy as text, so JSON that KMS returns in another layout counts as a change and is written again on every sync.
  fixedIn: 1.3.1
  fixedBy: '25c659c'
  brokenIn: 0.0.19
  brokenBy: 'e6cc92a'
  comparesAsText: true
  signs:
    - loop: [spec.policy]
      fields:
        spec.policy: set
