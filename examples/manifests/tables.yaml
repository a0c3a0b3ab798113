apiVersion: v1
kind: Namespace
metadata:
  name: shop
---
apiVersion: dynamodb.services.k8s.aws/v1alpha1
kind: Table
metadata:
  name: invoices
  namespace: shop
spec:
  tableName: invoices
  bilingMode: PAY_PER_REQUEST
