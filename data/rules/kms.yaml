- kinds: [Key]
  source: the API reference for CreateKey and EnableKeyRotation
  rules:
    - {
        when: { keySpec: '^(?:RSA|ECC|HMAC|SM2)' },
        forbids: [enableKeyRotation],
        remedy: 'Remove {field}. Only a symmetric encryption key rotates automatically.',
      }
    - { when: { keySpec: '^(?:RSA|ECC|HMAC|SM2)' }, requires: [keyUsage] }
    - { when: { keySpec: ^HMAC }, field: keyUsage, oneOf: [GENERATE_VERIFY_MAC] }
    - { when: { keySpec: ^ECC }, field: keyUsage, oneOf: [SIGN_VERIFY, KEY_AGREEMENT] }
    - { when: { keyUsage: [SIGN_VERIFY, GENERATE_VERIFY_MAC, KEY_AGREEMENT] }, requires: [keySpec] }

- kinds: [Alias]
  source: the API reference for CreateAlias
  rules:
    - { field: name, not: ^alias/aws/, demand: begin with something other than alias/aws/ }
