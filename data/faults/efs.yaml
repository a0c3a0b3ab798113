- id: backup-tag-removed
  kinds: [FileSystem]
  says: With spec.backup on, EFS adds a reserved tag that the controller then tries to remove, and EFS refuses; later releases take spec.backupPolicy instead.
  fixedIn: 1.0.8
  fixedBy: '570bbaa'
  issue: 2182
  signs:
    - error: 'aws:elasticfilesystem:default-backup'
      example: 'ValidationException: Value ''[aws:elasticfilesystem:default-backup]'' at ''tagKeys'' failed to satisfy constraint'

- id: backup-policy-panic
  kinds: [FileSystem]
  says: The controller crashes when the file system has a backup policy and spec.backupPolicy is not set.
  workaround: 'Set spec.backupPolicy.status to the value that the file system has now. DISABLED stops its automatic backups.'
  fixedIn: 1.0.8
  fixedBy: '570bbaa'
  issue: 2181
  signs:
    - panic: syncBackupPolicy
      strength: proven

- id: stale-state-checked
  kinds: [FileSystem]
  says: The controller waits on the state that it saved earlier rather than the one that EFS reports, so the object stays at creating and blocks those that refer to it.
  fixedIn: 1.0.8
  fixedBy: '3f66109'
  issue: 2180
  signs:
    - error: 'filesystem in .{1,2}creating.{1,2} state'
      example: 'filesystem in ''creating'' state, requeuing until filesystem is ''available'''
    - object: [unsynced]
      fields:
        status.lifeCycleState: [creating]

- id: tags-sent-empty
  kinds: [FileSystem, AccessPoint]
  says: New or changed entries of spec.tags are left out of the tagging request, so they never reach EFS.
  fixedIn: 1.0.9
  fixedBy: '6a2252e'
  brokenIn: 1.0.4
  brokenBy: '8929330'
  signs:
    - loop: [spec.tags]
    - error: 'TagResource.{0,200}(BadRequest|ValidationException)'
      example: 'operation error EFS: TagResource, https response error StatusCode: 400, BadRequest: Tags cannot be empty'

- id: creation-token-shared
  kinds: [FileSystem]
  says: The creation token is the current second, so of two file systems created in the same second, EFS refuses one as a duplicate.
  fixedIn: 1.0.11
  fixedBy: 'b220841'
  signs:
    - error: 'FileSystemAlreadyExists'
      example: 'FileSystemAlreadyExists: File system ''fs-0abc'' already exists with creation token ''20250101000000000000'''
      strength: likely

- id: policy-not-removed
  kinds: [FileSystem]
  says: When spec.policy is removed, an empty policy is sent instead of a deletion, so the request fails and the old policy stays.
  fixedIn: 1.0.13
  fixedBy: 'd0bc984'
  signs:
    - error: 'missing required field, PutFileSystemPolicyInput\.Policy'
      example: '1 validation error(s) found. - missing required field, PutFileSystemPolicyInput.Policy.'
      strength: proven
    - loop: [spec.policy]
      fields:
        spec.policy: unset

- id: update-keeps-old-status
  kinds: [FileSystem]
  says: An update hands back the old status and drops any error, so a new file system stays at creating and unsynced although it is available.
  fixedIn: 1.0.13
  fixedBy: 'b3214fb'
  issue: 2468
  signs:
    - error: 'filesystem in .{1,2}creating.{1,2} state'
      example: 'filesystem in ''creating'' state, requeuing until filesystem is ''available'''
    - object: [unsynced]
      fields:
        status.lifeCycleState: [creating]

- id: mount-target-stays-creating
  kinds: [MountTarget]
  says: The state that EFS reports is not saved, so status.lifeCycleState stays at creating and spec.ipAddress is never filled in.
  fixedIn: 1.0.15
  fixedBy: '92df571'
  issue: 2496
  signs:
    - fields:
        status.lifeCycleState: [creating]
    - error: 'mounttarget in .{1,2}creating.{1,2} state'
      example: 'mounttarget in ''creating'' state, requeuing until mounttarget is ''available'''
    - loop: [spec.ipAddress]
      fields:
        spec.ipAddress: unset

- id: policy-text-loop
  kinds: [FileSystem]
  says: The text of spec.policy is compared with the reformatted policy that EFS returns, so the policy is set again on every reconcile.
  fixedIn: 1.4.0
  fixedBy: '0061ce9'
  signs:
    - loop: [spec.policy]
      fields:
        spec.policy: set
