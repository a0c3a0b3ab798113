- id: update-while-pending
  kinds: [Function]
  says: The controller tries to update a function that is still being created, and Lambda refuses until it is active.
  fixedIn: 0.0.3
  fixedBy: '80f3397'
  issue: 1103
  signs:
    - error: 'ResourceConflictException.{0,160}Pending'
      example: 'ResourceConflictException: The operation cannot be performed at this time. The function is currently in the following state: Pending'
      strength: likely

- id: code-signing-not-updated
  kinds: [Function]
  says: A change to spec.codeSigningConfigARN never reaches the function.
  fixedIn: 0.0.3
  fixedBy: '80f3397'
  signs:
    - object: [synced, edited]
      fields:
        spec.codeSigningConfigARN: set

- id: code-signing-read-for-image
  kinds: [Function]
  says: The controller reads the code signing configuration of a container image function, which Lambda refuses, so the Function never syncs.
  fixedIn: 0.0.16
  fixedBy: 'c7ea860'
  brokenIn: 0.0.3
  brokenBy: '80f3397'
  issue: 1117
  signs:
    - error: 'Code signing is not supported for functions created with container images'
      example: 'InvalidParameterValueException: Code signing is not supported for functions created with container images.'
      fields:
        spec.codeSigningConfigARN: unset
      strength: proven

- id: policy-lacks-code-access
  kinds: [Function]
  says: The recommended IAM policy cannot read S3 or ECR, so Lambda denies the controller's use of the code in spec.code.
  inPolicy: true
  workaround: 'In the controller''s IAM role, allow s3:GetObject and s3:GetObjectVersion on the function''s archive, or ecr:Get* and ecr:BatchGet* on its repository, and on nothing wider.'
  fixedIn: 0.0.17
  fixedBy: '65365f0'
  signs:
    - error: 'Your access has been denied by S3|Lambda does not have permission to access the ECR image'
      example: 'AccessDeniedException: Your access has been denied by S3, please make sure your request credentials have permission to GetObject'

- id: configuration-update-fails
  kinds: [Function]
  says: Each configuration update sends blank values for unset fields and can collide with a code update, so changes such as spec.timeout fail or never arrive.
  fixedIn: 0.0.17
  fixedBy: 'b0d9603'
  issue: 1413
  signs:
    - error: 'ResourceConflictException.{0,120}update is in progress'
      example: 'ResourceConflictException: The operation cannot be performed at this time. An update is in progress for resource: demo'
      strength: likely
    - error: 'Handler and Runtime|Handler or Runtime'
      example: 'InvalidParameterValueException: Please don''t provide Handler or Runtime or Layer when the intended function PackageType is Image.'
      fields:
        spec.handler: unset
        spec.runtime: unset
    - loop: [spec.timeout, spec.memorySize, spec.description]
    - object: [synced, edited]
      fields:
        spec.timeout: set

- id: environment-not-updated
  kinds: [Function]
  says: A change to spec.environment alone never reaches the function.
  fixedIn: 0.0.17
  fixedBy: 'b0d9603'
  signs:
    - delta: [spec.environment]
    - object: [synced, edited]
      fields:
        spec.environment: set

- id: s3-code-fields-erased
  kinds: [Function]
  says: The controller erases spec.code.s3Bucket and spec.code.s3Key from the object after it creates the function.
  fixedIn: 0.0.17
  fixedBy: 'e917f81'
  issue: 1402
  signs:
    - fields:
        spec.code.s3Bucket: unset
        spec.code.s3Key: unset
        spec.code.imageURI: unset
        spec.code.zipFile: unset

- id: adoption-panic
  kinds: [Function]
  says: The controller panics when it adopts a function, because the object has no spec.code yet.
  fixedIn: 0.1.2
  fixedBy: 'cf95d82'
  issue: 1480
  signs:
    - panic: sdkFind

- id: synced-before-active
  kinds: [Function]
  says: A Function says it is synced while Lambda still reports it as pending or failed, and status.state is not refreshed.
  fixedIn: 0.1.3
  fixedBy: '48ce803'
  signs:
    - object: [synced]
      fields:
        status.state: [Pending, Failed]

- id: policy-lacks-ecr-batch-get
  kinds: [Function]
  says: The recommended IAM policy lacks ecr:BatchGetImage, so Lambda refuses the image in spec.code.imageURI.
  inPolicy: true
  workaround: Allow ecr:BatchGet* on the image's repository in the controller's IAM role.
  fixedIn: 0.1.5
  fixedBy: '2981dfc'
  brokenIn: 0.0.17
  brokenBy: '65365f0'
  issue: 1641
  signs:
    - error: 'Lambda does not have permission to access the ECR image|not authorized to perform: ecr:BatchGet'
      example: 'AccessDeniedException: Lambda does not have permission to access the ECR image. Check the ECR permissions.'

- id: ephemeral-storage-not-updated
  kinds: [Function]
  says: A change to spec.ephemeralStorage never reaches the function.
  fixedIn: 0.1.5
  fixedBy: 'f119d81'
  brokenIn: 0.0.17
  brokenBy: 'dace05c'
  signs:
    - delta: [spec.ephemeralStorage]

- id: old-layer-versions-left
  kinds: [LayerVersion]
  says: Deleting a LayerVersion removes only its newest version, and the versions that earlier edits published stay in Lambda.
  fixedIn: 0.1.7
  fixedBy: 'a5fa961'
  harm: orphans
  signs:
    - object: [deleting, edited]

- id: policy-lacks-vpc-reads
  kinds: [Function]
  says: The recommended IAM policy cannot describe security groups, subnets or VPCs, so Lambda denies a Function with spec.vpcConfig.
  inPolicy: true
  workaround: Allow ec2:DescribeSecurityGroups, ec2:DescribeSubnets and ec2:DescribeVpcs in the controller's IAM role.
  fixedIn: 1.1.1
  fixedBy: 'f6ee249'
  brokenIn: 0.0.17
  brokenBy: '65365f0'
  signs:
    - error: 'denied by EC2.{0,120}Describe(SecurityGroups|Subnets|Vpcs)'
      example: 'AccessDeniedException: Your access has been denied by EC2, please make sure your request credentials have permission to DescribeSecurityGroups for sg-1'

- id: missing-image-is-terminal
  kinds: [Function]
  says: If the image in spec.code.imageURI has not been pushed yet, the controller gives up and does not try again once it is there.
  workaround: Once the image exists, restart the controller.
  needs: restart
  ifExternal: Wait until the image exists.
  # 1.1.1 retries an update, and only 1.2.1 a create.
  fixedIn: 1.2.1
  fixedBy: 'cac2d65'
  brokenIn: 0.0.16
  brokenBy: 'c7ea860'
  issue: 1842
  signs:
    - error: 'Provide a valid source image'
      example: 'InvalidParameterValueException: Source image demo:1 does not exist. Provide a valid source image.'
      object: [terminal]

- id: new-role-is-terminal
  kinds: [Function]
  says: If Lambda cannot yet assume a newly made role in spec.role, the controller gives up instead of trying again.
  workaround: Once the role exists and trusts lambda.amazonaws.com, restart the controller.
  needs: restart
  ifExternal: Wait until the role exists and trusts lambda.amazonaws.com.
  fixedIn: 1.2.1
  fixedBy: 'cac2d65'
  brokenIn: 0.0.16
  brokenBy: 'c7ea860'
  issue: 1835
  signs:
    - error: 'role defined for the function cannot be assumed by Lambda|execution role does not have permissions'
      example: 'InvalidParameterValueException: The role defined for the function cannot be assumed by Lambda.'
      object: [terminal]
      strength: hint

- id: provisioned-concurrency-removal
  kinds: [Alias]
  says: Removing spec.provisionedConcurrencyConfig makes the controller panic or ask for a concurrency of zero, and the setting stays in Lambda.
  fixedIn: 1.3.1
  fixedBy: 'c4e68a1'
  brokenIn: 1.3.0
  brokenBy: '00df311'
  signs:
    - panic: getProvisionedConcurrencyConfig
      strength: proven
    - error: 'minimum field value of 1.{0,80}ProvisionedConcurrentExecutions'
      example: 'minimum field value of 1, PutProvisionedConcurrencyConfigInput.ProvisionedConcurrentExecutions.'
      fields:
        spec.provisionedConcurrencyConfig.provisionedConcurrentExecutions: unset

- id: invoke-config-removal
  kinds: [Function, Alias]
  says: Removing spec.functionEventInvokeConfig makes the controller fail or panic, and the setting stays in Lambda.
  fixedIn: 1.3.2
  fixedBy: '166103d'
  brokenIn: 1.1.0
  brokenBy: 'd5ed5df'
  signs:
    - panic: getFunctionEventInvokeConfig
    - panic: setResourceAdditionalFields
    - error: 'specify at least one of error handling or destination'
      example: 'InvalidParameterValueException: You must specify at least one of error handling or destination setting.'
      fields:
        spec.functionEventInvokeConfig: unset
    - delta: [spec.functionEventInvokeConfig]
      fields:
        spec.functionEventInvokeConfig: unset

- id: architectures-not-updated
  kinds: [Function]
  says: A change to spec.architectures never reaches the function, though the Function says it is synced.
  fixedIn: 1.4.3
  fixedBy: 'e53de90'
  issue: 1971
  signs:
    - object: [synced, edited]
      fields:
        spec.architectures[]: [arm64]

- id: dead-letter-not-updated
  kinds: [Function]
  says: A change to spec.deadLetterConfig never reaches the function.
  fixedIn: 1.4.4
  fixedBy: 'a9250ad'
  signs:
    - delta: [spec.deadLetterConfig]
    - object: [synced, edited]
      fields:
        spec.deadLetterConfig: set

- id: layers-not-updated
  kinds: [Function]
  says: A change to spec.layers never reaches the function, though the Function says it is synced.
  fixedIn: 1.4.4
  fixedBy: 'bedf901'
  brokenIn: 0.0.16
  brokenBy: '33fd9c7'
  signs:
    - delta: [spec.layers]
    - object: [synced, edited]
      fields:
        spec.layers: set

- id: runtime-not-updated
  kinds: [Function]
  says: A change to spec.runtime never reaches the function.
  fixedIn: 1.4.4
  fixedBy: '2653248'
  signs:
    - delta: [spec.runtime]
    - object: [synced, edited]
      fields:
        spec.runtime: set

- id: s3-code-not-updated
  kinds: [Function]
  says: A change to spec.code.s3Key or spec.code.s3ObjectVersion does not deploy the new code; later versions deploy it when the new field spec.code.sha256 changes.
  fixedIn: 1.5.0
  fixedBy: '7726f83'
  issue: 1550
  signs:
    - object: [synced, edited]
      fields:
        spec.code.s3Key: set

- id: reserved-concurrency-zeroed
  kinds: [Function]
  says: Removing spec.reservedConcurrentExecutions sets the reserved concurrency to zero instead of clearing it, which throttles every invocation.
  workaround: 'Put spec.reservedConcurrentExecutions back to the number that it had. It is also a cap, so a number below the function''s peak throttles it too.'
  fixedIn: 1.5.6
  fixedBy: '9ecd132'
  brokenIn: 0.0.2
  brokenBy: 'f6301ef'
  signs:
    - delta: [spec.reservedConcurrentExecutions]
      fields:
        spec.reservedConcurrentExecutions: unset
    - object: [edited]
      fields:
        spec.reservedConcurrentExecutions: [0]

- id: vpc-references-overwritten
  kinds: [Function]
  says: The controller replaces spec.vpcConfig.subnetRefs and spec.vpcConfig.securityGroupRefs with the resolved ids, so the next apply leaves both and fails.
  workaround: 'In the manifest, replace the references with the spec.vpcConfig.subnetIDs and spec.vpcConfig.securityGroupIDs that the live object holds now.'
  fixedIn: 1.6.2
  fixedBy: '3114ad3'
  brokenIn: 0.1.3
  brokenBy: '91ab2a4'
  issue: 2431
  signs:
    - error: 'cannot be used together: VPCConfig'
      example: 'both resource reference wrapper and ID cannot be used together: VPCConfig.SecurityGroupIDs,VPCConfig.SecurityGroupRefs'
      fields:
        status.ackResourceMetadata: set
      strength: likely

- id: inactive-never-synced
  kinds: [Function]
  says: A function that Lambda has made inactive for being idle never counts as synced, and is polled for ever.
  fixedIn: 1.6.3
  fixedBy: 'b91a5e7'
  brokenIn: 0.1.3
  brokenBy: '48ce803'
  issue: 2446
  signs:
    - object: [unsynced]
      fields:
        status.state: [Inactive]

- id: stuck-pending
  kinds: [Function]
  says: The controller checks its own stale status.state instead of the state in Lambda, so a Function stays pending after the function has become active.
  fixedIn: 1.7.4
  fixedBy: '6cd3204'
  brokenIn: 0.0.3
  brokenBy: '80f3397'
  issue: 2433
  signs:
    - error: 'in ''Pending'' state, cannot be modified or deleted'
      example: 'function in ''Pending'' state, cannot be modified or deleted'
      object: [unsynced]

- id: zip-file-not-sent
  kinds: [Function]
  says: When spec.code.sha256 changes, the controller leaves spec.code.zipFile out of the update, so Lambda refuses it for having no code.
  fixedIn: 1.7.6
  fixedBy: '15b6e9e'
  brokenIn: 1.5.0
  brokenBy: '7726f83'
  issue: 2551
  signs:
    - error: 'provide a source for function code'
      example: 'InvalidParameterValueException: Please provide a source for function code.'
      fields:
        spec.code.zipFile: set
    - error: 'UpdateFunctionCode.{0,200}InvalidParameterValue'
      example: 'operation error Lambda: UpdateFunctionCode, https response error StatusCode: 400, InvalidParameterValueException: no code'
      fields:
        spec.code.zipFile: set
        spec.code.sha256: set
    - object: [synced, edited]
      fields:
        spec.code.zipFile: set

- id: permission-without-id-dropped
  kinds: [Alias]
  says: An item of spec.permissions without a statementID is skipped with no error, and the Alias says it is synced.
  workaround: 'Give each item of spec.permissions its own statementID. The permission is then granted, so check its principal and sourceARN first.'
  fixedIn: 1.13.0
  fixedBy: 'e5a7785'
  brokenIn: 1.6.0
  brokenBy: '35cd334'
  issue: 2659
  signs:
    - object: [synced]
      fields:
        spec.permissions: set
        spec.permissions[].statementID: unset

- id: partial-invoke-config-panic
  kinds: [Function]
  says: The controller panics when spec.functionEventInvokeConfig leaves out maximumEventAgeInSeconds or maximumRetryAttempts.
  workaround: Set both spec.functionEventInvokeConfig.maximumEventAgeInSeconds and spec.functionEventInvokeConfig.maximumRetryAttempts, and put the same values on the function in Lambda. Its defaults are 21600 and 2.
  fixedBy: '7efec75'
  brokenIn: 1.5.6
  brokenBy: '9ecd132'
  issue: 2962
  signs:
    - panic: setFunctionEventInvokeConfigFromResponse
      strength: proven

- id: unset-defaults-sent-blank
  kinds: [Function]
  says: With spec.ephemeralStorage, spec.memorySize or spec.timeout unset, the controller sees Lambda's default as a change and sends a blank value, so every update fails.
  workaround: Set spec.ephemeralStorage.size, spec.memorySize and spec.timeout to the function's present values. Lambda's defaults are 512, 128 and 3.
  brokenIn: 0.1.5
  brokenBy: 'f119d81'
  issue: 2432
  signs:
    - error: 'missing required field, UpdateFunctionConfigurationInput\.EphemeralStorage\.Size'
      example: 'missing required field, UpdateFunctionConfigurationInput.EphemeralStorage.Size.'
      strength: proven
    - error: 'Value ''0'' at ''memorySize''|UpdateFunctionConfigurationInput\.MemorySize'
      example: 'Value ''0'' at ''memorySize'' failed to satisfy constraint'
      fields:
        spec.memorySize: unset
    - error: 'Value ''0'' at ''timeout''|UpdateFunctionConfigurationInput\.Timeout'
      example: 'Value ''0'' at ''timeout'' failed to satisfy constraint'
      fields:
        spec.timeout: unset

- id: image-config-not-updated
  kinds: [Function]
  says: The controller never reads the image configuration back, so a change to spec.imageConfig does not reach the function, though the Function says it is synced.
  issue: 2051
  signs:
    - object: [synced, edited]
      fields:
        spec.imageConfig: set

- id: code-signing-not-offered
  kinds: [Function]
  says: The controller reads the code signing configuration of every zip function, so no such Function syncs in a region that lacks code signing.
  brokenIn: 0.0.3
  brokenBy: '80f3397'
  issue: 2971
  signs:
    - error: 'GetFunctionCodeSigningConfig.{0,200}Unable to determine service/operation name'
      example: 'operation error Lambda: GetFunctionCodeSigningConfig, https response error StatusCode: 403, api error AccessDeniedException: Unable to determine service/operation name to be authorized.'
      strength: proven
    - error: 'Unable to determine service/operation name to be authorized'
      example: 'AccessDeniedException: Unable to determine service/operation name to be authorized.'
      fields:
        spec.code.imageURI: unset
      strength: likely
