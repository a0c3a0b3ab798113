- id: synced-while-changing
  kinds: [AgentRuntime, AgentRuntimeEndpoint]
  says: 'After an update the object says synced at once and is not read again, so status.status stays at UPDATING for hours whatever became of the update.'
  workaround: 'Restart the controller to refresh the status.'
  needs: restart
  fixedIn: 1.12.1
  fixedBy: '6a697d1'
  issue: 2963
  signs:
    - object: [synced]
      fields:
        'status.status': ['UPDATING', 'CREATING']
      strength: proven

- id: failed-runtime-blocks-everything
  kinds: [AgentRuntime, AgentRuntimeEndpoint]
  says: 'Every read is abandoned unless AWS reports READY, so a resource that failed shows a stale status.status and its object cannot be deleted.'
  fixedIn: 1.12.1
  fixedBy: '6a697d1'
  signs:
    - error: 'is not in Ready state, cannot be modified or deleted'
      example: 'agentruntime is not in Ready state, cannot be modified or deleted'
      object: [deleting]
    - error: 'is not in Ready state, cannot be modified or deleted'
      example: 'agentruntime is not in Ready state, cannot be modified or deleted'
      object: [unsynced]
      strength: hint

- id: runtime-defaults-differ
  kinds: [AgentRuntime]
  says: 'AWS''s defaults for spec.lifecycleConfiguration and spec.protocolConfiguration count as a change, so each reconcile updates the runtime and makes a new version.'
  workaround: 'Set spec.lifecycleConfiguration and spec.protocolConfiguration in full, to the values that AWS reports.'
  fixedIn: 1.12.1
  fixedBy: '6a697d1'
  brokenIn: 1.2.0
  brokenBy: '656c76b'
  signs:
    - loop: ['spec.lifecycleConfiguration', 'spec.protocolConfiguration']

- id: strategy-defaults-differ
  kinds: [Memory]
  says: 'The namespaces and empty overrides that AWS adds to the items of spec.memoryStrategies count as a change, so the memory is updated again and again.'
  fixedIn: 1.12.0
  fixedBy: '54547d2'
  brokenIn: 1.6.0
  brokenBy: '0048001'
  signs:
    - loop: ['spec.memoryStrategies']
