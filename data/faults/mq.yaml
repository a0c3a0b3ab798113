- id: status-stale
  kinds: [Broker]
  says: The broker is not read again after it is created, so status.brokerState stays at CREATION_IN_PROGRESS and its endpoints never appear.
  fixedIn: 0.0.5
  fixedBy: '493535c'
  issue: 831
  signs:
    - fields:
        status.brokerState: [CREATION_IN_PROGRESS]

- id: security-groups-resent
  kinds: [Broker]
  says: Each update repeats the unchanged spec.securityGroups, which Amazon MQ refuses for RabbitMQ or without further EC2 permission, so a running broker never becomes synced.
  fixedIn: 1.1.2
  fixedBy: '0c20009'
  issue: 1517
  signs:
    - error: 'Changing security groups is not supported for RabbitMQ'
      example: 'BadRequestException: Changing security groups is not supported for RabbitMQ brokers.'
    - error: 'ec2:ModifyNetworkInterfaceAttribute'
      example: 'ForbiddenException: User demo is not authorized to perform: ec2:ModifyNetworkInterfaceAttribute'
      strength: likely

- id: defaults-loop
  kinds: [Broker]
  says: Defaults that Amazon MQ fills in, and the patch number that it adds to spec.engineVersion, count as differences, so the broker is updated again and again.
  fixedIn: 1.1.2
  fixedBy: '0c20009'
  issue: 1517
  signs:
    - loop: [spec.authenticationStrategy]
      fields:
        spec.authenticationStrategy: unset
    - loop: [spec.maintenanceWindowStartTime]
      fields:
        spec.maintenanceWindowStartTime: unset
    - loop: [spec.encryptionOptions]
      fields:
        spec.encryptionOptions: unset
    - loop: [spec.storageType]
      fields:
        spec.storageType: unset
    - loop: [spec.logs]
      fields:
        spec.logs: unset
    - loop: [spec.securityGroups]
      fields:
        spec.securityGroups: unset
    - loop: [spec.subnetIDs]
      fields:
        spec.subnetIDs: unset
    - loop: [spec.autoMinorVersionUpgrade]
      fields:
        spec.autoMinorVersionUpgrade: unset
    - loop: [spec.publiclyAccessible]
      fields:
        spec.publiclyAccessible: unset
    - loop: [spec.engineVersion]
      fields:
        spec.engineVersion: { like: '^\d+\.\d+$', example: '3.13' }
