truth:
  namespace: labda4e80
  name: web
  cause: field
  paths:
    - imageTagMutabilityExclusionFilters
time: '2026-12-31T15:58:10.038Z'
namespace:
  name: labda4e80
controllers:
  - service: ecr
    version: 1.6.1
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: PullThroughCacheRule,Repository,RepositoryCreationTemplate
      DELETION_POLICY: delete
      LEADER_ELECTION_NAMESPACE: ''
      ACK_LOG_LEVEL: info
      ACK_RESOURCE_TAGS: services.k8s.aws/controller-version=%CONTROLLER_SERVICE%-%CONTROLLER_VERSION%,services.k8s.aws/namespace=%K8S_NAMESPACE%,app.kubernetes.io/managed-by=%MANAGED_BY%,kro.run/kro-version=%KRO_VERSION%
      RECONCILE_DEFAULT_RESYNC_SECONDS: '36000'
      RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS: '16'
      FEATURE_GATES: IAMRoleSelector=false,ReadOnlyResources=true,ResourceAdoption=true,ServiceLevelCARM=false,TeamLevelCARM=false
    container:
      restartCount: 0
    log: |
      {"level":"error","ts":"2026-12-31T15:48:07.898Z","msg":"Reconciler error","controller":"repository","controllerGroup":"ecr.services.k8s.aws","controllerKind":"Repository","Repository":{"name":"web","namespace":"labda4e80"},"namespace":"labda4e80","name":"web","reconcileID":"b122b97a-6ae5-4a1a-9d1b-3dae7967573b","error":"operation error ECR: CreateRepository, https response error StatusCode: 400, RequestID: YYE4aNl3qGGHh02w77TKs9gB1VW2mI8WTCS7Iw3wuAW6V5VA9wlU, InvalidParameterException: Invalid parameter at 'imageTagMutabilityExclusionFilters' failed to satisfy constraint: 'ImageTagMutabilityExclusionFilters can't be null when imageTagMutability is set as IMMUTABLE'"}
      {"level":"error","ts":"2026-12-31T15:48:08.969Z","msg":"Reconciler error","controller":"repository","controllerGroup":"ecr.services.k8s.aws","controllerKind":"Repository","Repository":{"name":"web","namespace":"labda4e80"},"namespace":"labda4e80","name":"web","reconcileID":"2ffaec59-f530-4271-a868-580c64cd68ef","error":"operation error ECR: CreateRepository, https response error StatusCode: 400, RequestID: hULUi560YKuHdXkTKmTxkkteHAF1qgPvlAtgPnGLTBQiWX0SsYTa, InvalidParameterException: Invalid parameter at 'imageTagMutabilityExclusionFilters' failed to satisfy constraint: 'ImageTagMutabilityExclusionFilters can't be null when imageTagMutability is set as IMMUTABLE'"}
      {"level":"error","ts":"2026-12-31T15:48:09.943Z","msg":"Reconciler error","controller":"repository","controllerGroup":"ecr.services.k8s.aws","controllerKind":"Repository","Repository":{"name":"web","namespace":"labda4e80"},"namespace":"labda4e80","name":"web","reconcileID":"f468e49b-37e6-4626-8dee-6054adb60b0d","error":"operation error ECR: CreateRepository, https response error StatusCode: 400, RequestID: WsfirslMlSl8GQ4XHJVud7Tae724Zv6VNuTS21wDuL0g4EuSsSzs, InvalidParameterException: Invalid parameter at 'imageTagMutabilityExclusionFilters' failed to satisfy constraint: 'ImageTagMutabilityExclusionFilters can't be null when imageTagMutability is set as IMMUTABLE'"}
objects:
  - apiVersion: ecr.services.k8s.aws/v1alpha1
    kind: Repository
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ecr.services.k8s.aws/v1alpha1\",\"kind\":\"Repository\",\"metadata\":{\"name\":\"web\",\"namespace\":\"labda4e80\"},\"spec\":{\"name\":\"labda4e80/web\",\"imageTagMutability\":\"IMMUTABLE\",\"imageScanningConfiguration\":{\"scanOnPush\":true},\"encryptionConfiguration\":{\"encryptionType\":\"AES256\"},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}],\"imageTagMutabilityExclusionFilters\":[{\"filterType\":\"WILDCARD\",\"filter\":\"latest\"}]}}\n"
      creationTimestamp: '2026-12-31T15:48:06Z'
      generation: 1
      managedFields:
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:encryptionConfiguration: {.: {}, f:encryptionType: {}}, f:imageScanningConfiguration: {.: {}, f:scanOnPush: {}}, f:imageTagMutability: {}, f:imageTagMutabilityExclusionFilters: {}, f:name: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:48:06Z'}
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ecr.services.k8s.aws/Repository": {}}}, f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:48:09Z'}
      name: web
      namespace: labda4e80
      resourceVersion: '3622'
      uid: 8b0e4447-b77d-428c-9d08-b3088c712ce8
    spec:
      encryptionConfiguration:
        encryptionType: AES256
      imageScanningConfiguration:
        scanOnPush: true
      imageTagMutability: IMMUTABLE
      imageTagMutabilityExclusionFilters:
        - {filter: latest, filterType: WILDCARD}
      name: labda4e80/web
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'InvalidParameterException: Invalid parameter at ''imageTagMutabilityExclusionFilters'' failed to satisfy constraint: ''ImageTagMutabilityExclusionFilters can''t be null when imageTagMutability is set as IMMUTABLE''', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T15:48:09Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'operation error ECR: CreateRepository, https response error StatusCode: 400, RequestID: WsfirslMlSl8GQ4XHJVud7Tae724Zv6VNuTS21wDuL0g4EuSsSzs, InvalidParameterException: Invalid parameter at ''imageTagMutabilityExclusionFilters'' failed to satisfy constraint: ''ImageTagMutabilityExclusionFilters can''t be null when imageTagMutability is set as IMMUTABLE''', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:48:09Z', message: 'InvalidParameterException: Invalid parameter at ''imageTagMutabilityExclusionFilters'' failed to satisfy constraint: ''ImageTagMutabilityExclusionFilters can''t be null when imageTagMutability is set as IMMUTABLE''', reason: ACK.Recoverable, status: 'False', type: Ready}
