- id: tags-ignored
  kinds: [Cluster, ACL, User, Snapshot, SubnetGroup, ParameterGroup]
  says: Tags are set only at creation, so a later change to spec.tags never reaches MemoryDB.
  fixedIn: 0.0.5
  fixedBy: '9df7dd6'
  signs:
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: tag-update-loop
  kinds: [Cluster, ACL, User, Snapshot, SubnetGroup, ParameterGroup]
  says: Tags that should stay are removed during a tag update, and their order counts as a change, so spec.tags is updated again and again.
  fixedIn: 0.0.7
  fixedBy: 'cab999c'
  brokenIn: 0.0.5
  brokenBy: 'd078b74'
  signs:
    - loop: [spec.tags]

- id: tags-read-while-creating
  kinds: [Cluster, ACL, User, Snapshot]
  says: Tags are read before the resource is ready, and the not-found error hides its real state.
  fixedIn: 0.0.7
  fixedBy: 'cab999c'
  brokenIn: 0.0.5
  brokenBy: 'd078b74'
  signs:
    - error: '(Cluster|ACL|User|Snapshot)NotFoundFault'
      example: 'ClusterNotFoundFault: demo is either not present or not available.'
      fields:
        status.status: [creating]

- id: parameters-not-sent
  kinds: [ParameterGroup]
  says: A change to spec.parameterNameValues is dropped before the update call, so the group keeps its old values.
  fixedIn: 0.0.8
  fixedBy: 'f14c766'
  brokenIn: 0.0.5
  brokenBy: 'd078b74'
  signs:
    - delta: [spec.parameterNameValues]
    - object: [synced, edited]
      fields:
        spec.parameterNameValues: set

- id: cluster-tags-not-read
  kinds: [Cluster, Snapshot]
  says: Tags are read back only in a state that clusters and snapshots never have, so a change to spec.tags does nothing.
  fixedIn: 0.0.8
  fixedBy: 'c3edf52'
  brokenIn: 0.0.7
  brokenBy: 'cab999c'
  signs:
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: snapshot-synced-while-creating
  kinds: [Snapshot]
  says: A snapshot is marked as synced while it is still being taken, so its status stays at creating.
  fixedIn: 0.0.8
  fixedBy: 'c3edf52'
  signs:
    - object: [synced]
      fields:
        status.status: [creating]

- id: quota-terminal
  kinds: [Cluster, ACL, User, Snapshot, SubnetGroup, ParameterGroup]
  says: A quota, capacity or subnet-in-use refusal is marked terminal, so the request is not retried after the cause has gone.
  fixedIn: 0.0.8
  fixedBy: '5990800'
  signs:
    - error: 'Quota\w{0,20}Exceeded|InsufficientClusterCapacity|SubnetInUse'
      example: 'NodeQuotaForCustomerExceededFault: Node quota exceeded'
      object: [terminal]

- id: acl-update-panic
  kinds: [ACL]
  says: The controller crashes when an ACL is changed while it is not active.
  fixedIn: 0.0.10
  fixedBy: 'f8a8023'
  signs:
    - panic: Update

- id: too-many-parameters
  kinds: [ParameterGroup]
  says: All of spec.parameterNameValues is sent in one request, which MemoryDB refuses when there are more than 20 entries.
  fixedIn: 0.0.10
  fixedBy: 'f96e3ac'
  signs:
    - error: 'InvalidParameter.{0,120}\b20\b.{0,40}parameters'
      example: 'InvalidParameterValueException: Cannot modify more than 20 parameters in a single request'

- id: snapshot-deleted-while-busy
  kinds: [Snapshot]
  says: Deletion is requested while the snapshot is still being taken, and MemoryDB refuses it until the snapshot is finished.
  fixedIn: 0.0.11
  fixedBy: '92e726d'
  signs:
    - error: 'InvalidSnapshotStateFault'
      example: 'InvalidSnapshotStateFault: Snapshot demo is in creating state'
      object: [deleting]

- id: cluster-not-read-after-update
  kinds: [Cluster]
  says: The controller does not wait after it starts a cluster update, so the object can say synced while the change is still running.
  fixedIn: 1.0.3
  fixedBy: '5e55d0e'
  signs:
    - object: [synced]
      fields:
        status.status: [updating]
