- id: bucket-cannot-be-adopted
  kinds: [TableBucket]
  says: 'Adoption takes only the bucket''s name while the look-up needs its ARN, so an existing table bucket is never found.'
  fixedIn: 0.1.1
  fixedBy: '9b0e3c0'
  signs:
    - error: 'adopted resource not found'
      example: 'adopted resource not found'
      strength: likely
    - error: 'required field missing: name'
      example: 'required field missing: name'
      object: [adopting]
    - object: [adopting, no-status]
    - error: 'ConflictException'
      example: 'ConflictException: The bucket that you tried to create already exists'
      object: [adopting]
      strength: likely
