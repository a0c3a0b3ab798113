name: A wrong or missing answer
description: It missed a fault, raised a false alarm, printed a bad fix, or crashed.
body:
  - type: markdown
    attributes:
      value: Issues are public. If the plugin exposed a secret or can be made to run code, follow SECURITY.md instead.
  - type: input
    id: version
    attributes:
      label: Version
      description: What `kubectl ack-doctor --version` prints, and whether it came from krew, npm or the image.
    validations: { required: true }
  - type: textarea
    id: output
    attributes:
      label: The command and its output
      description: Add `--redact` to hide account ids. Names, ARNs and AWS's errors still show, so remove what is private.
      render: console
    validations: { required: true }
  - type: textarea
    id: expected
    attributes:
      label: What it should have said
      description: If you have found the cause or the fix, give it here.
    validations: { required: true }
  - type: textarea
    id: snapshot
    attributes:
      label: A snapshot
      description: >-
        Run `kubectl ack-doctor snapshot report.tar.gz -n NAMESPACE` while the fault shows, and attach the file, so that
        the run can be replayed. Values are masked, but the names of objects and namespaces stay: look inside with
        `tar -xzf` first. For `check`, give the smallest files that show the problem instead.
