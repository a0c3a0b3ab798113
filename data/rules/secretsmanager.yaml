- kinds: [Secret]
  source: the API reference for CreateSecret
  rules:
    - { field: name, pattern: '^[\w/+=.@!-]+$', demand: 'have only letters, digits and /_+=.@-' }
    - { field: 'replicaRegions[].region', unique: true }
