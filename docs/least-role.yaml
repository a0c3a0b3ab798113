# The least that each command needs. docs/rbac.md says what is lost without each part. check needs no cluster.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: ack-doctor
rules:
  # crds, diff, why, rbac, policy, upgrade, status, wait, snapshot
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [list]
  # crds, diff, why, rbac, policy, upgrade, status, wait, snapshot
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [list]
  # crds, diff, why, rbac, policy, upgrade, status, wait, snapshot
  - apiGroups: ['']
    resources: [secrets, configmaps]
    verbs: [list]
  # crds, diff, why, rbac, policy, upgrade, status, wait, snapshot
  - apiGroups:
      # One group for each of your controllers. RBAC has no wildcard for part of a name.
      - services.k8s.aws
      - dynamodb.services.k8s.aws
      - s3.services.k8s.aws
    resources: ['*']
    verbs: [get, list]
  # crds, diff, why, rbac, policy, upgrade, status, wait, snapshot
  - apiGroups: ['']
    resources: [namespaces]
    verbs: [list]
  # crds, why, status, wait, snapshot
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [list]
  # why, rbac, upgrade, status, wait, snapshot
  - apiGroups: ['']
    resources: [pods]
    verbs: [list]
  # why, rbac, upgrade, status, wait, snapshot
  - apiGroups: ['']
    resources: [serviceaccounts]
    verbs: [get]
  # why, rbac, upgrade, status, wait, snapshot
  - apiGroups: ['']
    resources: [pods/log]
    verbs: [get]
  # crds, diff, why, rbac, upgrade, status, wait, snapshot
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterroles, clusterrolebindings, roles, rolebindings]
    verbs: [list]
  # upgrade
  - apiGroups: ['']
    resources: [services]
    verbs: [list]
