- id: credentials-not-sent
  kinds: [Pipe]
  says: The controller leaves the credentials of a Kafka, ActiveMQ or RabbitMQ source in spec.sourceParameters out of its requests, so the pipe is refused or cannot connect.
  fixedIn: 1.1.2
  fixedBy: '1fcba0e'
  brokenIn: 1.0.15
  brokenBy: 'dc14621'
  issue: 2651
  signs:
    - error: 'missing required field.{0,120}Credentials'
      example: 'missing required field, CreatePipeInput.SourceParameters.RabbitMQBrokerParameters.Credentials.'
      fields:
        spec.sourceParameters.activeMQBrokerParameters.credentials: set
      strength: proven
    - error: 'missing required field.{0,120}Credentials'
      example: 'missing required field, CreatePipeInput.SourceParameters.RabbitMQBrokerParameters.Credentials.'
      fields:
        spec.sourceParameters.rabbitMQBrokerParameters.credentials: set
      strength: proven
    - object: [unsynced]
      fields:
        spec.sourceParameters.managedStreamingKafkaParameters.credentials: set
    - object: [unsynced]
      fields:
        spec.sourceParameters.selfManagedKafkaParameters.credentials: set
    - loop: [spec.sourceParameters]
      fields:
        spec.sourceParameters.managedStreamingKafkaParameters.credentials: set
    - loop: [spec.sourceParameters]
      fields:
        spec.sourceParameters.selfManagedKafkaParameters.credentials: set
