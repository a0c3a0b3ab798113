- id: profiler-rules-panic
  kinds: [TrainingJob]
  says: 'A job with more spec.profilerRuleConfigurations than spec.debugRuleConfigurations crashes the controller.'
  workaround: 'Set volumeSizeInGB in every item of spec.profilerRuleConfigurations.'
  fixedIn: 0.4.1
  fixedBy: '521dba17'
  brokenIn: 0.0.4
  brokenBy: '9fa6152b'
  signs:
    - panic: customSetDefaults
      fields:
        'spec.profilerRuleConfigurations': set
      strength: proven

- id: metric-definitions-awaited
  kinds: [TrainingJob]
  says: 'The controller waits for AWS to fill in spec.algorithmSpecification.metricDefinitions, which it never does for some images, so the job stays unsynced.'
  fixedIn: 0.4.2
  fixedBy: '92f4b40a'
  brokenIn: 0.0.4
  brokenBy: '9fa6152b'
  signs:
    - object: [late-initialising]
      fields:
        'spec.algorithmSpecification.metricDefinitions': unset

- id: no-input-data-differs
  kinds: [TrainingJob]
  says: 'With spec.inputDataConfig left out, AWS''s empty list counts as a change, and the controller keeps attempting an update that it cannot make.'
  fixedIn: 0.4.3
  fixedBy: 'b435c061'
  signs:
    - loop: ['spec.inputDataConfig']
      fields:
        'spec.inputDataConfig': unset
      strength: proven
    - error: 'not implemented'
      example: 'not implemented'
      fields:
        'spec.inputDataConfig': unset

- id: training-job-not-updatable
  kinds: [TrainingJob]
  says: 'A change to spec.profilerConfig or spec.profilerRuleConfigurations is never sent to AWS, and the object reports "not implemented".'
  fixedIn: 0.5.0
  fixedBy: 'bafd8614'
  signs:
    - error: 'not implemented'
      example: 'not implemented'
      delta: ['spec.profilerConfig', 'spec.profilerRuleConfigurations']

- id: job-definitions-defaults-differ
  kinds: [HyperParameterTuningJob]
  says: 'Defaults that AWS adds to the items of spec.trainingJobDefinitions count as a change, so the controller keeps attempting an update that it cannot make.'
  fixedIn: 0.5.0
  fixedBy: 'b0283462'
  signs:
    - loop: ['spec.trainingJobDefinitions']
    - error: 'not implemented'
      example: 'not implemented'
      fields:
        'spec.trainingJobDefinitions': set

- id: notebook-volume-size-loop
  kinds: [NotebookInstance]
  says: 'With spec.volumeSizeInGB left out, AWS''s default counts as a change, so the controller stops and updates the notebook again and again.'
  workaround: 'Set spec.volumeSizeInGB to the size that the notebook has, 5 by default.'
  fixedIn: 0.6.0
  fixedBy: '1d3c41db'
  issue: 1628
  signs:
    - loop: ['spec.volumeSizeInGB']
      fields:
        'spec.volumeSizeInGB': unset
      strength: proven
    - object: [unsynced]
      fields:
        'spec.volumeSizeInGB': unset
        'status.notebookInstanceStatus': ['Updating', 'Stopping', 'Stopped']

- id: approval-status-awaited
  kinds: [ModelPackage]
  says: 'The controller waits for AWS to fill in spec.modelApprovalStatus, which it does not do for every package, so the object stays unsynced.'
  fixedIn: 0.3.1
  fixedBy: '808af2a8'
  brokenIn: 0.1.0
  brokenBy: '0d56387f'
  signs:
    - object: [late-initialising]
      fields:
        'spec.modelApprovalStatus': unset

- id: package-without-name-panic
  kinds: [ModelPackage]
  says: 'A package with neither spec.modelPackageName nor spec.modelPackageGroupName crashes the controller.'
  fixedIn: 0.2.0
  fixedBy: '4d25cfac'
  brokenIn: 0.0.4
  brokenBy: '817416ba'
  signs:
    - panic: customCheckRequiredFieldsMissingMethod
      strength: proven

- id: network-isolation-default-differs
  kinds: [EndpointConfig]
  says: 'With spec.enableNetworkIsolation left out, AWS''s default counts as a change, and the object turns terminal with "not implemented".'
  workaround: 'Set spec.enableNetworkIsolation to false.'
  fixedIn: 1.2.9
  fixedBy: 'ae1e108e'
  brokenIn: 1.2.8
  brokenBy: '9beb5a00'
  signs:
    - error: 'not implemented'
      example: 'not implemented'
      fields:
        'spec.enableNetworkIsolation': unset
    - delta: ['spec.enableNetworkIsolation']
      fields:
        'spec.enableNetworkIsolation': unset
      strength: proven

- id: throughput-default-differs
  kinds: [FeatureGroup]
  says: 'With spec.throughputConfig left out, AWS''s default counts as a change, and the object turns terminal with "not implemented".'
  workaround: 'Set spec.throughputConfig.throughputMode to the mode that the group has, OnDemand by default.'
  fixedIn: 1.8.0
  fixedBy: '35918268'
  brokenIn: 1.2.8
  brokenBy: '9beb5a00'
  signs:
    - error: 'not implemented'
      example: 'not implemented'
      fields:
        'spec.throughputConfig': unset
    - delta: ['spec.throughputConfig']
      fields:
        'spec.throughputConfig': unset
      strength: proven

- id: space-storage-awaited
  kinds: [Domain]
  says: 'The controller waits for AWS to fill in spec.defaultUserSettings.spaceStorageSettings, which it may never do, so the domain stays unsynced.'
  fixedIn: 1.7.2
  fixedBy: '5897cb29'
  brokenIn: 1.2.8
  brokenBy: '9beb5a00'
  signs:
    - object: [late-initialising]
      fields:
        'spec.defaultUserSettings.spaceStorageSettings': unset

- id: empty-user-settings-differ
  kinds: [Domain]
  says: 'After an update, AWS returns empty blocks for parts of spec.defaultUserSettings that were left out, and the controller updates the domain again and again.'
  fixedIn: 1.7.2
  fixedBy: '5897cb29'
  signs:
    - loop: ['spec.defaultUserSettings.codeEditorAppSettings', 'spec.defaultUserSettings.customFileSystemConfigs', 'spec.defaultUserSettings.customPosixUserConfig', 'spec.defaultUserSettings.jupyterLabAppSettings', 'spec.defaultUserSettings.jupyterServerAppSettings', 'spec.defaultUserSettings.kernelGatewayAppSettings', 'spec.defaultUserSettings.rStudioServerProAppSettings', 'spec.defaultUserSettings.securityGroups', 'spec.defaultUserSettings.sharingSettings']

- id: profile-deleted-while-busy
  kinds: [UserProfile]
  says: 'The controller asks AWS to delete a user profile that is still changing state, so the deletion reports errors until the profile settles.'
  fixedIn: 1.2.15
  fixedBy: '818c00a2'
  signs:
    - error: 'ResourceInUse'
      example: 'ResourceInUse: Unable to delete UserProfile'
      object: [deleting]
      fields:
        'status.status': ['Pending', 'Updating', 'Deleting']

- id: pipeline-definition-reformatted
  kinds: [Pipeline]
  says: 'The JSON in spec.pipelineDefinition is compared as text, so when AWS formats it differently the pipeline is updated on every reconcile.'
  fixedIn: 1.8.3
  fixedBy: '07cca2c7'
  comparesAsText: true
  signs:
    - loop: ['spec.pipelineDefinition']

- id: job-quota-is-terminal
  kinds: [TrainingJob, ProcessingJob, TransformJob, HyperParameterTuningJob]
  says: 'Hitting a SageMaker quota makes the job terminal, so it is not tried again when capacity frees up.'
  fixedIn: 0.0.4
  fixedBy: '32757721'
  signs:
    - error: 'ResourceLimitExceeded|account-level service limit'
      example: 'ResourceLimitExceeded: The account-level service limit is 0 Instances'
      object: [terminal]

- id: quota-is-terminal
  kinds: [Model, EndpointConfig, Endpoint]
  says: 'Hitting a SageMaker quota makes the object terminal, so it is not tried again when capacity frees up.'
  fixedIn: 0.0.4
  fixedBy: '806e45bc'
  signs:
    - error: 'ResourceLimitExceeded|account-level service limit'
      example: 'ResourceLimitExceeded: The account-level service limit is 0 Instances'
      object: [terminal]
