- id: auto-minor-upgrade-resent
  kinds: [DBInstance]
  says: Each update repeats spec.autoMinorVersionUpgrade, which DocumentDB refuses for an instance, so any change ends in a terminal error.
  fixedIn: 1.2.1
  fixedBy: 'b31e9a0'
  issue: 2723
  signs:
    - error: 'AutoMinorVersionUpgrade is a cluster setting'
      example: 'InvalidParameterCombination: AutoMinorVersionUpgrade is a cluster setting for DocumentDB clusters.'

- id: cluster-storage-type-not-sent
  kinds: [DBCluster]
  says: A change to spec.storageType is left out of the update, so the cluster keeps its old storage type.
  fixedIn: 1.3.0
  fixedBy: '6e1bd72'
  brokenIn: 0.0.1
  brokenBy: '766eeee'
  signs:
    - delta: [spec.storageType]
      fields:
        spec.storageType: [iopt1]

- id: instance-zone-differs
  kinds: [DBInstance]
  says: 'With spec.availabilityZone left out, the zone that DocumentDB chose counts as a change to a field that cannot change, so the instance does not sync.'
  fixedIn: 0.0.3
  fixedBy: 'eeacc50'
  signs:
    - error: 'Immutable Spec fields have been modified.{0,40}AvailabilityZone'
      example: 'Immutable Spec fields have been modified: AvailabilityZone'
      fields:
        spec.availabilityZone: unset
    - loop: [spec.availabilityZone]
      fields:
        spec.availabilityZone: unset
