- id: empty-schedule-sent
  kinds: [Rule]
  says: The controller sends an empty spec.scheduleExpression as a schedule, which EventBridge refuses on a custom event bus.
  workaround: Leave spec.scheduleExpression out instead of setting it to an empty string.
  fixedIn: 1.0.6
  fixedBy: 'be39c3f'
  issue: 1984
  signs:
    - error: 'ScheduleExpression is supported only on the default event bus'
      example: 'ValidationException: ScheduleExpression is supported only on the default event bus.'
      fields:
        spec.scheduleExpression: ['']
    - loop: [spec.scheduleExpression]
      fields:
        spec.scheduleExpression: ['']

- id: default-bus-seen-as-change
  kinds: [Rule]
  says: With spec.eventBusName unset or empty, the controller sees the default bus as a change to a field that cannot change, and stops updating the Rule.
  workaround: Set spec.eventBusName to default.
  fixedIn: 1.0.6
  fixedBy: '2627b84'
  issue: 1989
  signs:
    - error: 'Immutable Spec fields have been modified: EventBusName'
      example: 'Immutable Spec fields have been modified: EventBusName'
      fields:
        spec.eventBusName: unset
        spec.eventBusRef: unset
    - error: 'Immutable Spec fields have been modified: EventBusName'
      example: 'Immutable Spec fields have been modified: EventBusName'
      fields:
        spec.eventBusName: ['']
    - loop: [spec.eventBusName]
      fields:
        spec.eventBusName: unset
        spec.eventBusRef: unset

- id: bus-arn-seen-as-change
  kinds: [Rule]
  says: With an ARN in spec.eventBusName, the controller sees the plain name that EventBridge returns as a change to a field that cannot change, and stops updating the Rule.
  workaround: If the bus is in the same account and region, set spec.eventBusName to the bus's name.
  fixedIn: 1.0.20
  fixedBy: 'aaa5c9b'
  issue: 2423
  signs:
    - error: 'Immutable Spec fields have been modified: EventBusName'
      example: 'Immutable Spec fields have been modified: EventBusName'
      fields:
        spec.eventBusName: {like: '^arn:', example: 'arn:aws:events:us-west-2:111122223333:event-bus/demo'}
      strength: proven

- id: pattern-compared-as-text
  kinds: [Rule, Archive]
  says: The controller compares spec.eventPattern as text, so JSON that EventBridge returns in another layout counts as a change and is written again on every sync.
  fixedIn: 1.3.1
  fixedBy: 'efcb8a4'
  comparesAsText: true
  signs:
    - loop: [spec.eventPattern]
      fields:
        spec.eventPattern: set
