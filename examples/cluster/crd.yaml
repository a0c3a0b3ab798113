# The CRD as an earlier chart installed it.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: tables.dynamodb.services.k8s.aws
spec:
  group: dynamodb.services.k8s.aws
  scope: Namespaced
  names: {kind: Table, plural: tables}
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            status: {type: object, x-kubernetes-preserve-unknown-fields: true}
            spec:
              type: object
              required: [tableName]
              properties:
                tableName: {type: string}
                billingMode: {type: string}
                sseSpecification:
                  type: object
                  properties:
                    enabled: {type: boolean}
                    kmsMasterKeyID: {type: string}
