- id: finished-job-cannot-be-deleted
  kinds: [JobRun]
  says: 'Deleting the object always tries to cancel the job, which AWS refuses once the job has ended, so the object is never removed.'
  fixedIn: 1.0.27
  fixedBy: '55c52e6'
  issue: 2594
  signs:
    - error: 'not in a cancellable state'
      example: 'ValidationException: Job run 0abc is not in a cancellable state'
      strength: proven
    - object: [deleting]
      fields:
        'status.state': ['COMPLETED', 'FAILED', 'CANCELLED']

- id: job-terminal-after-upgrade
  kinds: [JobRun]
  says: 'An upgrade changes the controller''s version tag, which counts as a change to spec.tags, so the job turns terminal with "not implemented" and its state stops being followed.'
  fixedIn: 1.3.0
  fixedBy: 'f59d6a5'
  issue: 2699
  signs:
    - error: 'not implemented'
      example: 'not implemented'
      delta: ['spec.tags']
      strength: proven
    - error: 'not implemented'
      example: 'not implemented'
      strength: hint

- id: cluster-tags-not-updatable
  kinds: [VirtualCluster]
  says: 'spec.tags cannot be updated, so editing it, or an upgrade that changes the controller''s version tag, leaves the object failing with "not implemented".'
  fixedIn: 1.3.0
  fixedBy: 'f59d6a5'
  issue: 2699
  signs:
    - error: 'not implemented'
      example: 'not implemented'
      delta: ['spec.tags']
      strength: proven
    - error: 'not implemented'
      example: 'not implemented'
      strength: hint

- id: cluster-namespace-not-sent
  kinds: [VirtualCluster]
  says: 'spec.containerProvider.info.eksInfo is left out of the create request, so AWS never gets the namespace of the virtual cluster.'
  fixedIn: 1.1.2
  fixedBy: '27f50a3'
  brokenIn: 1.0.16
  brokenBy: 'b092363'
  issue: 2651
  signs:
    - error: 'ValidationException'
      example: 'ValidationException: Required field is missing'
      fields:
        spec.containerProvider.info.eksInfo: set
        status.id: unset
    - delta: [spec.containerProvider.info]
