- kinds: [Role, User, Group]
  source: the API reference for AttachRolePolicy
  rules:
    - { field: 'policies[]', format: policy-arn }

- kinds: [Role, User]
  source: the API reference for CreateRole
  rules:
    - { field: permissionsBoundary, format: policy-arn }

- kinds: [InstanceProfile]
  source: the API reference for AddRoleToInstanceProfile
  rules:
    - { field: role, not: '^arn:', demand: "be a role's name, not its ARN" }

- kinds: [OpenIDConnectProvider]
  source: the API reference for CreateOpenIDConnectProvider
  rules:
    - { field: url, pattern: '^https://', demand: 'begin with https://' }
