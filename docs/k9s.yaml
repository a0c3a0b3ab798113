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
      - selected=$NAMESPACE
      - sh
      - -c
      # k9s gives "-" as the namespace of an object that has none.
      - kubectl ack-doctor why --namespace="${selected#-}" "$@" 2>&1 | less -+F
      - sh
      - --context=$CONTEXT
      - $RESOURCE_NAME.$RESOURCE_GROUP/$NAME
