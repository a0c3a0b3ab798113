# What `export` must know of a kind, besides its adoption keys in the atlas. From each controller's newest source.
# A key is a service and a kind.
#
# never    Why no object of the kind is exported.
# needs    A field that the lookup reads. ACK resolves no reference while it adopts, so a `...Ref` will not do.
# keys     The field that holds a key's value, where it is not the one that the atlas says the key sets.
#          `null` leaves out an optional key that would go stale.
# pending  The field with changes that wait for the maintenance window. The controller sets ApplyImmediately on every
#          update, also on the one that rewrites ACK's own tags.

acmpca Certificate: { needs: spec.certificateAuthorityARN }
backup BackupPlan: { keys: { versionID: null } }
bedrockagentcorecontrol AgentRuntime: { keys: { agentRuntimeVersion: null } }
bedrockagentcorecontrol Harness: { keys: { harnessVersion: null } }
ecs TaskDefinition:
  never: ACK would adopt the family's newest revision, and register another to change its tags
eks IdentityProviderConfig: { keys: { identityProviderConfigName: spec.oidc.identityProviderConfigName } }
lambda LayerVersion: &unfindable
  never: ACK cannot find a resource of its kind by the adoption keys
opensearchserverless Collection: *unfindable
rds DBCluster: &rds { pending: status.pendingModifiedValues }
rds DBInstance: *rds
sns PlatformEndpoint: *unfindable
ssm Document: { keys: { documentVersion: null } }
