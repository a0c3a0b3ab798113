- id: permissions-ignored
  kinds: [ResourceShare]
  says: A change to spec.permissionARNs is never sent to AWS, though the share says that it is synced.
  fixedIn: 0.0.4
  fixedBy: '5ed992c'
  signs:
    - object: [synced, edited]
      fields:
        spec.permissionARNs: set

- id: associations-ignored
  kinds: [ResourceShare]
  says: A change to spec.principals, spec.resourceARNs or spec.sources is never sent to AWS, though the share says that it is synced.
  fixedIn: 0.0.5
  fixedBy: 'ae27ee8'
  signs:
    - object: [synced, edited]
      fields:
        spec.principals: set
    - object: [synced, edited]
      fields:
        spec.resourceARNs: set

- id: gone-not-noticed
  kinds: [ResourceShare, Permission]
  says: A resource that no longer exists in AWS is taken for a failed read, so it is not made again and its object cannot finish deleting.
  fixedIn: 1.0.3
  fixedBy: 'e55dcfe'
  signs:
    - error: 'UnknownResourceException'
      example: 'UnknownResourceException: The resource could not be found.'
      object: [deleting]
      strength: likely
