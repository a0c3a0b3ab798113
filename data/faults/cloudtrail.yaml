- id: tags-compared-in-order
  kinds: [Trail, EventDataStore]
  says: 'spec.tags is compared with AWS''s list in order, so the same tags in another order cause an update on every reconcile.'
  fixedIn: 0.0.3
  fixedBy: '0929cf5'
  signs:
    - loop: ['spec.tags']
