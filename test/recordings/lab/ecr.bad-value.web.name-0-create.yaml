truth:
  namespace: labad605d
  name: web
  cause: field
  paths:
    - name
time: '2026-12-31T15:58:09.926Z'
namespace:
  name: labad605d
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
      {"level":"error","ts":"2026-12-31T15:48:07.568Z","msg":"Reconciler error","controller":"repository","controllerGroup":"ecr.services.k8s.aws","controllerKind":"Repository","Repository":{"name":"web","namespace":"labad605d"},"namespace":"labad605d","name":"web","reconcileID":"8107d56f-9af8-4be9-ba03-08d86f2bdfed","error":"operation error ECR: CreateRepository, https response error StatusCode: 400, RequestID: bpTDo3o8tdyGetCnhUOr0Ft4VgeQGadFldxSEMZWxzywBxAFnqpm, InvalidParameterException: Invalid parameter at 'repositoryName' failed to satisfy constraint: 'must satisfy regular expression '(?:[a-z0-9]+(?:[._-][a-z0-9]+)*/)*[a-z0-9]+(?:[._-][a-z0-9]+)*'"}
      {"level":"error","ts":"2026-12-31T15:48:08.633Z","msg":"Reconciler error","controller":"repository","controllerGroup":"ecr.services.k8s.aws","controllerKind":"Repository","Repository":{"name":"web","namespace":"labad605d"},"namespace":"labad605d","name":"web","reconcileID":"902ad0da-cbf8-4a68-bbd1-2afe15338e73","error":"operation error ECR: CreateRepository, https response error StatusCode: 400, RequestID: fp9GFGdF92REaQ7ZV5a0U9x3GEdgjbeZEilqZroOUPJ713xpo8t8, InvalidParameterException: Invalid parameter at 'repositoryName' failed to satisfy constraint: 'must satisfy regular expression '(?:[a-z0-9]+(?:[._-][a-z0-9]+)*/)*[a-z0-9]+(?:[._-][a-z0-9]+)*'"}
      {"level":"error","ts":"2026-12-31T15:48:09.880Z","msg":"Reconciler error","controller":"repository","controllerGroup":"ecr.services.k8s.aws","controllerKind":"Repository","Repository":{"name":"web","namespace":"labad605d"},"namespace":"labad605d","name":"web","reconcileID":"91904fe3-5b64-4fcf-a1b8-e82b26bc90c5","error":"operation error ECR: CreateRepository, https response error StatusCode: 400, RequestID: IDXmktvrLJgd0yVm7mrty8QTlucuAMbtRxbpUJF0j9teyW4QdOOw, InvalidParameterException: Invalid parameter at 'repositoryName' failed to satisfy constraint: 'must satisfy regular expression '(?:[a-z0-9]+(?:[._-][a-z0-9]+)*/)*[a-z0-9]+(?:[._-][a-z0-9]+)*'"}
objects:
  - apiVersion: ecr.services.k8s.aws/v1alpha1
    kind: Repository
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ecr.services.k8s.aws/v1alpha1\",\"kind\":\"Repository\",\"metadata\":{\"name\":\"web\",\"namespace\":\"labad605d\"},\"spec\":{\"name\":\"labad605d/Web\",\"imageTagMutability\":\"IMMUTABLE\",\"imageScanningConfiguration\":{\"scanOnPush\":true},\"encryptionConfiguration\":{\"encryptionType\":\"AES256\"},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:48:06Z'
      generation: 1
      managedFields:
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:encryptionConfiguration: {.: {}, f:encryptionType: {}}, f:imageScanningConfiguration: {.: {}, f:scanOnPush: {}}, f:imageTagMutability: {}, f:name: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:48:06Z'}
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ecr.services.k8s.aws/Repository": {}}}, f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:48:09Z'}
      name: web
      namespace: labad605d
      resourceVersion: '3621'
      uid: b93a6904-4f63-42bd-aeaa-4282aaf38d0f
    spec:
      encryptionConfiguration:
        encryptionType: AES256
      imageScanningConfiguration:
        scanOnPush: true
      imageTagMutability: IMMUTABLE
      name: labad605d/Web
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'InvalidParameterException: Invalid parameter at ''repositoryName'' failed to satisfy constraint: ''must satisfy regular expression ''(?:[a-z0-9]+(?:[._-][a-z0-9]+)*/)*[a-z0-9]+(?:[._-][a-z0-9]+)*''', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T15:48:09Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'operation error ECR: CreateRepository, https response error StatusCode: 400, RequestID: IDXmktvrLJgd0yVm7mrty8QTlucuAMbtRxbpUJF0j9teyW4QdOOw, InvalidParameterException: Invalid parameter at ''repositoryName'' failed to satisfy constraint: ''must satisfy regular expression ''(?:[a-z0-9]+(?:[._-][a-z0-9]+)*/)*[a-z0-9]+(?:[._-][a-z0-9]+)*''', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:48:09Z', message: 'InvalidParameterException: Invalid parameter at ''repositoryName'' failed to satisfy constraint: ''must satisfy regular expression ''(?:[a-z0-9]+(?:[._-][a-z0-9]+)*/)*[a-z0-9]+(?:[._-][a-z0-9]+)*''', reason: ACK.Recoverable, status: 'False', type: Ready}
