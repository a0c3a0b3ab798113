- id: any-alarm-taken-for-own
  kinds: [MetricAlarm]
  says: The controller takes any alarm in the account for its own, so once one exists it does not create the alarm in spec.name.
  fixedIn: 0.0.2
  fixedBy: 'c3b32c5'
  signs:
    - error: 'already exists but is not managed by ACK|^Resource already exists'
      example: 'This resource already exists but is not managed by ACK.'
      strength: likely
    - delta: [spec.name]

- id: actions-enabled-default
  kinds: [MetricAlarm]
  says: With spec.actionsEnabled unset, the controller sees CloudWatch's default as a change and writes the alarm again on every sync.
  workaround: 'Set spec.actionsEnabled to the value that the alarm has now in CloudWatch.'
  issue: 3054
  signs:
    - loop: [spec.actionsEnabled]
      fields:
        spec.actionsEnabled: unset
      strength: proven

- id: alarm-tags-not-updated
  kinds: [MetricAlarm]
  says: spec.tags reaches CloudWatch only when the alarm is created, so later changes and the tags of an adopted alarm are ignored, though it says synced.
  issue: 2985
  signs:
    - object: [adopting, synced]
      fields:
        spec.tags: set
    - object: [synced, edited]
      fields:
        spec.tags: set
