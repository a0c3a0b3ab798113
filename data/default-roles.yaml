# The roles and bindings that every Kubernetes cluster has. They are added to RBAC objects that are read from files.
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: { name: cluster-admin }
  rules:
    - { apiGroups: ['*'], resources: ['*'], verbs: ['*'] }
    - { nonResourceURLs: ['*'], verbs: ['*'] }

- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: { name: 'system:discovery' }
  rules:
    - nonResourceURLs:
        [/api, /api/*, /apis, /apis/*, /healthz, /livez, /openapi, /openapi/*, /readyz, /version, /version/]
      verbs: [get]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: { name: 'system:discovery' }
  roleRef: { kind: ClusterRole, name: 'system:discovery' }
  subjects: [{ kind: Group, name: 'system:authenticated' }]

- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: { name: 'system:basic-user' }
  rules:
    - apiGroups: [authorization.k8s.io]
      resources: [selfsubjectaccessreviews, selfsubjectrulesreviews]
      verbs: [create]
    - { apiGroups: [authentication.k8s.io], resources: [selfsubjectreviews], verbs: [create] }
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: { name: 'system:basic-user' }
  roleRef: { kind: ClusterRole, name: 'system:basic-user' }
  subjects: [{ kind: Group, name: 'system:authenticated' }]

- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: { name: 'system:service-account-issuer-discovery' }
  rules:
    - { nonResourceURLs: [/.well-known/openid-configuration, /openid/v1/jwks], verbs: [get] }
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: { name: 'system:service-account-issuer-discovery' }
  roleRef: { kind: ClusterRole, name: 'system:service-account-issuer-discovery' }
  subjects: [{ kind: Group, name: 'system:serviceaccounts' }]
