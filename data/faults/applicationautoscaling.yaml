- id: not-updatable
  kinds: [ScalableTarget, ScalingPolicy]
  says: 'A change to the spec is never sent to AWS, and the controller reports "not implemented".'
  fixedIn: 0.0.2
  fixedBy: '0892219'
  issue: 867
  signs:
    - error: 'not implemented'
      example: 'not implemented'
      strength: proven

- id: policy-looked-up-without-name
  kinds: [ScalingPolicy]
  says: >-
    The look-up ignores spec.policyName, so a second policy on one target is taken for the first: it is refused as
    existing, overwritten, or the wrong one is deleted.
  fixedIn: 1.0.6
  fixedBy: 'fbb24e9'
  harm: deletes
  signs:
    - error: 'already exists but is not managed by ACK'
      example: 'This resource already exists but is not managed by ACK.'
      strength: likely
    - delta: ['spec.policyName']
