# What `kubectl get table -o yaml` shows: the key reference was written, and is gone.
apiVersion: dynamodb.services.k8s.aws/v1alpha1
kind: Table
metadata:
  name: orders
  namespace: shop
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"dynamodb.services.k8s.aws/v1alpha1","kind":"Table",
       "metadata":{"name":"orders","namespace":"shop"},
       "spec":{"tableName":"orders","sseSpecification":{"enabled":true,"kmsMasterKeyRef":{"from":{"name":"orders-key"}}}}}
spec:
  tableName: orders
  sseSpecification:
    enabled: true
