- id: tags-not-updated
  kinds: [Repository]
  says: A change to spec.tags never reaches the repository, though the Repository says it is synced.
  fixedIn: 0.0.16
  fixedBy: '81f131f'
  issue: 1137
  signs:
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: registry-id-panic
  kinds: [Repository]
  says: If spec.registryID is still unset when the controller updates the lifecycle policy, it panics.
  workaround: 'Set spec.registryID to the id of the account that holds the repository, as in status.ackResourceMetadata.ownerAccountID.'
  fixedIn: 0.0.24
  fixedBy: '67d02ba'
  brokenIn: 0.0.11
  brokenBy: '2f44f4f'
  signs:
    - panic: updateLifecyclePolicy
    - panic: deleteLifecyclePolicy

- id: policies-not-set-at-create
  kinds: [Repository]
  says: If the spec leaves ECR nothing to default, spec.policy and spec.lifecyclePolicy are not applied at creation, though the Repository says it is synced.
  workaround: 'Check spec.lifecyclePolicy first: it will also expire images that were pushed in the meantime. Then restart the controller, which applies the policies on its next sync.'
  needs: restart
  ifExternal: 'Check spec.lifecyclePolicy first: the next sync expires images that were pushed in the meantime too.'
  fixedIn: 1.0.9
  fixedBy: '3e85ce3'
  brokenIn: 0.0.10
  brokenBy: 'cb725af'
  issue: 1873
  signs:
    - object: [synced]
      fields:
        spec.policy: set
        spec.encryptionConfiguration: set
        spec.imageScanningConfiguration: set
        spec.imageTagMutability: set
    - object: [synced]
      fields:
        spec.lifecyclePolicy: set
        spec.encryptionConfiguration: set
        spec.imageScanningConfiguration: set
        spec.imageTagMutability: set

- id: unmanaged-after-failed-policy
  kinds: [Repository]
  says: If ECR refuses spec.policy or spec.lifecyclePolicy just after the repository is created, the controller gives it up and then reports that it exists but is not managed.
  workaround: Correct the refused policy.
  fixedIn: 1.4.2
  fixedBy: '9703b56'
  brokenIn: 1.0.32
  brokenBy: '991e00d'
  harm: orphans
  signs:
    - error: 'already exists but is not managed by ACK'
      example: 'This resource already exists but is not managed by ACK.'
      earlier: 'SetRepositoryPolicy|PutLifecyclePolicy'
      earlierExample: 'operation error ECR: PutLifecyclePolicy, InvalidParameterException: bad rule'
    - error: 'already exists but is not managed by ACK'
      example: 'This resource already exists but is not managed by ACK.'
      fields:
        spec.policy: set
    - error: 'already exists but is not managed by ACK'
      example: 'This resource already exists but is not managed by ACK.'
      fields:
        spec.lifecyclePolicy: set
    - error: 'SetRepositoryPolicy|PutLifecyclePolicy'
      example: 'operation error ECR: SetRepositoryPolicy, InvalidParameterException: Invalid repository policy provided'
      object: [terminal, unowned]

- id: status-lost-at-create
  kinds: [Repository]
  says: For a new Repository with spec.policy or spec.lifecyclePolicy, the controller drops the answer to the create call, so the status lacks the ARN and status.repositoryURI.
  fixedIn: 1.5.1
  fixedBy: 'd9ded90'
  brokenIn: 1.4.2
  brokenBy: '9703b56'
  signs:
    - object: [synced]
      fields:
        spec.policy: set
        status.repositoryURI: unset
    - object: [synced]
      fields:
        spec.lifecyclePolicy: set
        status.repositoryURI: unset
    - error: 'reconciling update only fields'
      example: 'reconciling update only fields'
      fields:
        status.repositoryURI: unset

- id: policies-compared-as-text
  kinds: [Repository]
  says: The controller compares spec.policy and spec.lifecyclePolicy as text, so JSON that ECR returns in another layout counts as a change and is written again on every sync.
  fixedIn: 1.6.1
  fixedBy: '91305be'
  brokenIn: 0.0.10
  brokenBy: 'cb725af'
  comparesAsText: true
  signs:
    - loop: [spec.policy]
      fields:
        spec.policy: set
    - loop: [spec.lifecyclePolicy]
      fields:
        spec.lifecyclePolicy: set

- id: template-policies-compared-as-text
  kinds: [RepositoryCreationTemplate]
  says: >-
    spec.repositoryPolicy and spec.lifecyclePolicy are compared as text, so JSON that ECR lays out differently is
    written again on every sync.
  fixedIn: 1.6.1
  fixedBy: '91305be'
  comparesAsText: true
  signs:
    - loop: [spec.repositoryPolicy]
      fields:
        spec.repositoryPolicy: set
    - loop: [spec.lifecyclePolicy]
      fields:
        spec.lifecyclePolicy: set

- id: default-encryption
  kinds: [Repository, RepositoryCreationTemplate]
  says: With spec.encryptionConfiguration unset, the controller sees ECR's default as a change on every sync.
  workaround: Set spec.encryptionConfiguration to the value that ECR shows, which is encryptionType AES256 by default.
  fixedIn: 1.7.0
  fixedBy: '0bd365e'
  signs:
    - loop: [spec.encryptionConfiguration]
      fields:
        spec.encryptionConfiguration: unset
