- id: validated-by-email
  kinds: [Certificate]
  says: The request leaves out the validation method, so ACM validates by email instead of DNS and the certificate stays pending.
  fixedIn: 0.0.4
  fixedBy: '650538f'
  issue: 1701
  signs:
    - fields:
        status.status: [PENDING_VALIDATION]

- id: tags-ignored
  kinds: [Certificate]
  says: A change to spec.tags is never sent to AWS, though the certificate says that it is synced.
  fixedIn: 0.0.14
  fixedBy: '0ffda63'
  signs:
    - delta: [spec.tags]
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: invalid-spec-hangs
  kinds: [Certificate]
  says: When spec.domainValidationOptions has too many items, the controller acts as if it had made the certificate and keeps reading one that does not exist.
  fixedIn: 0.0.20
  fixedBy: '4519fbb'
  issue: 2114
  signs:
    - object: [no-status]
      fields:
        spec.domainValidationOptions: set

- id: waits-for-optional-fields
  kinds: [Certificate]
  says: The controller waits for ever for ACM to fill in spec.domainValidationOptions or spec.subjectAlternativeNames, which some certificates never have.
  fixedIn: 1.0.0
  fixedBy: '4004d1f'
  signs:
    - object: [late-initialising]
      fields:
        spec.domainValidationOptions: unset
    - object: [late-initialising]
      fields:
        spec.subjectAlternativeNames: unset

- id: policy-lacks-import
  kinds: [Certificate]
  says: The recommended IAM policy lacks acm:ImportCertificate, so importing a certificate is denied.
  inPolicy: true
  workaround: Allow acm:ImportCertificate in the controller's IAM role.
  fixedIn: 1.0.1
  fixedBy: '45ddcf1'
  brokenIn: 1.0.0
  brokenBy: '4004d1f'
  signs:
    - error: 'not authorized to perform: acm:ImportCertificate'
      example: 'AccessDeniedException: User: ack is not authorized to perform: acm:ImportCertificate'

- id: gone-not-noticed
  kinds: [Certificate]
  says: A certificate that no longer exists in ACM is taken for a failed read, so it is not requested again and its object cannot finish deleting.
  fixedIn: 1.0.3
  fixedBy: '27684e8'
  signs:
    - error: 'ResourceNotFoundException.{0,40}Could not find certificate'
      example: 'ResourceNotFoundException: Could not find certificate arn:aws:acm:us-west-2:111122223333:certificate/0abc'
      strength: likely

- id: validation-options-order
  kinds: [Certificate]
  says: spec.domainValidationOptions is compared in order, and ACM returns it in any order, so the controller keeps updating and the status goes stale.
  fixedIn: 1.0.7
  fixedBy: '2af01f5'
  issue: 2395
  signs:
    - loop: [spec.domainValidationOptions]

- id: key-algorithm-spelling
  kinds: [Certificate]
  says: ACM takes spec.keyAlgorithm as RSA_2048 but returns RSA-2048, so the controller keeps updating and status.status can stay at PENDING_VALIDATION.
  fixedIn: 1.3.1
  fixedBy: '032d3ef'
  issue: 2394
  signs:
    - loop: [spec.keyAlgorithm]
    - object: [edited]
      fields:
        spec.keyAlgorithm: {like: '_', example: RSA_2048}
        status.status: [PENDING_VALIDATION]
      strength: hint

- id: adopted-not-exported
  kinds: [Certificate]
  says: An adopted certificate that is already issued is not written to the Secret in spec.exportTo until its next renewal.
  brokenIn: 1.3.0
  brokenBy: '22a7f2b'
  issue: 2825
  signs:
    - object: [adopting, synced]
      fields:
        spec.exportTo: set
