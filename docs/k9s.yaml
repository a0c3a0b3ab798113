# A k9s plugin: Shift-Y explains the selected ACK object. See monitoring.md.
plugins:
  ack-doctor-why:
    shortCut: Shift-Y
    description: ACK why
    # k9s matches a scope by name, not by API group.
    scopes: [all]
    command: env
    background: false
    # k9s pastes its variables in as text, so they are arguments and no part of the script.
    args:
      - KUBECONFIG=$KUBECONFIG
      - sh
      - -c
      - kubectl ack-doctor why "$@" 2>&1 | less -+F
      - sh
      - --context=$CONTEXT
      - --namespace=$NAMESPACE
      - $RESOURCE_NAME.$RESOURCE_GROUP/$NAME
