- id: activity-update-not-implemented
  kinds: [Activity]
  says: The controller cannot update an Activity, so any difference ends in a "not implemented" error and spec.tags is never applied.
  fixedIn: 0.0.20
  fixedBy: '975d878'
  signs:
    - error: 'not implemented'
      example: 'not implemented'
      strength: proven
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: tags-not-updated
  kinds: [StateMachine]
  says: A change to spec.tags never reaches the state machine, though the StateMachine says it is synced.
  fixedIn: 0.0.20
  fixedBy: '3e34c9f'
  signs:
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: definition-compared-as-text
  kinds: [StateMachine]
  says: The controller compares spec.definition as text, so JSON that Step Functions returns in another layout counts as a change and is written again on every sync.
  fixedIn: 1.4.1
  fixedBy: '53fcb8b'
  comparesAsText: true
  signs:
    - loop: [spec.definition]
      fields:
        spec.definition: set

- id: defaults-seen-as-change
  kinds: [StateMachine]
  says: With spec.loggingConfiguration, spec.tracingConfiguration or spec.type_ unset, the controller sees AWS's default as a change and sends a needless update on every sync.
  workaround: 'Set the unset fields to their present values. The defaults are spec.type_: STANDARD, spec.tracingConfiguration: {enabled: false} and spec.loggingConfiguration: {level: "OFF", includeExecutionData: false}.'
  issue: 3035
  signs:
    - loop: [spec.loggingConfiguration]
      fields:
        spec.loggingConfiguration: unset
      strength: proven
    - loop: [spec.tracingConfiguration]
      fields:
        spec.tracingConfiguration: unset
      strength: proven
    - loop: [spec.type_]
      fields:
        spec.type_: unset
      strength: proven
