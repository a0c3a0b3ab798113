- kinds: [Repository]
  source: the API reference for CreateRepository
  rules:
    - {
        each: encryptionConfiguration,
        when: { encryptionType: [AES256] },
        forbids: [kmsKey],
        remedy: 'Set encryptionType to KMS, or remove {field}.',
      }
    - {
        when: { imageTagMutability: [MUTABLE, IMMUTABLE] },
        forbids: [imageTagMutabilityExclusionFilters],
        remedy: 'End spec.imageTagMutability in _WITH_EXCLUSION, or remove {field}.',
      }
