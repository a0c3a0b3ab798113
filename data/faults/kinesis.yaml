- id: synced-before-active
  kinds: [Stream]
  says: 'The stream is reported as synced while it is still being created or updated, and status.streamStatus is not read again for hours.'
  fixedIn: 1.0.7
  fixedBy: '6617489'
  issue: 2414
  signs:
    - object: [synced]
      fields:
        'status.streamStatus': ['CREATING', 'UPDATING']
      strength: proven
    - object: [synced]
      fields:
        'status.streamStatus': unset

- id: open-shard-count-stale
  kinds: [Stream]
  says: 'After spec.shardCount is changed, status.openShardCount keeps the old number until the next resync.'
  fixedIn: 1.0.8
  fixedBy: '88cb972'
  issue: 2414
  signs:
    - delta: ['spec.shardCount']
      object: [synced]
