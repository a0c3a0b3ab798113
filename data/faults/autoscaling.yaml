- id: defaults-differ
  kinds: [AutoScalingGroup]
  says: Fields that AWS fills in, such as spec.availabilityZones and spec.terminationPolicies, count as drift, so the group is updated endlessly and never syncs.
  fixedIn: 0.2.2
  fixedBy: '9b3ecb7'
  signs:
    - loop: [spec.availabilityZoneDistribution, spec.availabilityZones, spec.capacityReservationSpecification, spec.instanceLifecyclePolicy, spec.newInstancesProtectedFromScaleIn, spec.serviceLinkedRoleARN, spec.terminationPolicies]

- id: subnet-order
  kinds: [AutoScalingGroup]
  says: spec.vpcZoneIdentifier is compared as text, so subnets that AWS lists in another order cause an update at each reconcile.
  fixedIn: 0.2.2
  fixedBy: '9b3ecb7'
  comparesAsText: true
  signs:
    - loop: [spec.vpcZoneIdentifier]
