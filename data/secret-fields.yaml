# What controllers do with the Secrets that a spec names, from their source. A key is a service and a kind.
# No controller watches a Secret, and each sends the value when it creates the resource.
#
# resentOn   What makes the controller read the Secret again. Without it, nothing is known to.
#            `update`: any update of the resource, other than of its tags. A new reference alone starts no update.
#            `reference`: a reference that differs from the one that it recorded in the annotation `recordedIn`.
#            `nothing`: no edit of the spec does, short of changing how the password is managed.
# harmless   A field that can be edited to cause an update, with no other effect.
# caution    What else the update that sends the value does.
# outputs    The fields that name a Secret that the controller writes to, and does not read.

acm Certificate: { resentOn: nothing, outputs: [spec.exportTo] }
acmpca Certificate: { outputs: [spec.certificateOutput] }
acmpca CertificateAuthorityActivation: { outputs: [spec.completeCertificateChainOutput] }
apigateway APIKey: { resentOn: nothing }
documentdb DBCluster: { resentOn: nothing }
elasticache CacheCluster: { resentOn: update }
elasticache ReplicationGroup: { resentOn: update }
mq Broker: { resentOn: nothing }
rds DBCluster: &rds
  resentOn: reference
  recordedIn: rds.services.k8s.aws/last-applied-secret-reference
  caution: >-
    The controller sets ApplyImmediately, so any change that waits for the maintenance window is made too, and may
    restart the database.
rds DBInstance: *rds
secretsmanager Secret:
  resentOn: update
  harmless: spec.description
  caution: First check that the secret was not set or rotated in AWS since, as that value would be replaced.
