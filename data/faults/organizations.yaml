- id: account-cannot-be-adopted
  kinds: [Account]
  says: 'An account is looked up by the id of the request that created it, not by its account id, so an existing account cannot be adopted.'
  fixedIn: 1.2.1
  fixedBy: '158cf5e'
  issue: 2709
  signs:
    - error: 'adopted resource not found'
      example: 'adopted resource not found'
      strength: likely
    - object: [adopting, no-status]
    - object: [adopting]
      fields:
        'status.failureReason': ['EMAIL_ALREADY_EXISTS']
