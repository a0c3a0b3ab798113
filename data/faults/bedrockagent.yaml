- id: orchestration-executor-dropped
  kinds: [Agent]
  says: 'spec.customOrchestration.executor is left out of the requests to AWS, so the agent is refused or never gets its orchestration function.'
  fixedIn: 0.1.2
  fixedBy: '00ddfd5'
  issue: 2651
  signs:
    - error: 'ValidationException.{0,120}(orchestration|executor)'
      example: 'ValidationException: Custom orchestration needs an executor'
      fields:
        'spec.customOrchestration.executor.lambda': set
    - loop: ['spec.customOrchestration']
    - fields:
        'spec.customOrchestration.executor.lambda': set
