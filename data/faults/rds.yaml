- id: changes-deferred
  kinds: [DBInstance, DBCluster]
  says: Changes are sent without asking RDS to apply them at once, so most of them wait for the next maintenance window.
  fixedIn: 0.0.4
  fixedBy: 'ac8784d'
  issue: 865
  signs:
    - object: [edited]
      fields:
        status.pendingModifiedValues.dbInstanceClass: set
    - object: [edited]
      fields:
        status.pendingModifiedValues.allocatedStorage: set

- id: serverless-unchanged-fields-resent
  kinds: [DBCluster]
  says: Each update of a serverless cluster repeats the unchanged spec.port and the backup and maintenance windows, which RDS refuses for that engine mode.
  fixedIn: 0.0.5
  fixedBy: '6b1e8e8'
  issue: 917
  signs:
    - error: 'can.{1,3}t modify.{0,40}with Aurora Serverless'
      example: 'InvalidParameterCombination: You currently can''t modify BackupWindow with Aurora Serverless.'

- id: instance-status-stale
  kinds: [DBInstance]
  says: The instance is not read again after it is created, so status.dbInstanceStatus stays at creating and the endpoint never appears.
  fixedIn: 0.0.6
  fixedBy: 'd2499ab'
  issue: 923
  signs:
    - fields:
        status.dbInstanceStatus: [creating]

- id: cluster-status-stale
  kinds: [DBCluster]
  says: The cluster is not read again after it is created, so status.status stays at creating although the cluster is available.
  fixedIn: 0.0.9
  fixedBy: '8bca7c9'
  signs:
    - fields:
        status.status: [creating]

- id: instance-modified-while-busy
  kinds: [DBInstance]
  says: A change is sent while the instance is busy, and the refusal is marked terminal, so the change is never tried again.
  fixedIn: 0.0.10
  fixedBy: '98a6a0f'
  signs:
    - error: 'InvalidDBInstanceState.{0,80}not in available state'
      example: 'InvalidDBInstanceState: Database instance is not in available state.'
      strength: likely

- id: global-source-missing-terminal
  kinds: [GlobalCluster]
  says: A source cluster that does not exist yet is treated as a terminal error, so the global cluster is not created when the source appears.
  fixedIn: 0.0.11
  fixedBy: '484890b'
  issue: 1027
  signs:
    - error: 'DBClusterNotFound'
      example: 'DBClusterNotFoundFault: DBCluster demo not found'
      object: [terminal]

- id: cluster-modified-while-busy
  kinds: [DBCluster]
  says: A change is sent while the cluster is busy, and the refusal is marked terminal, so the object keeps its old status and the change is not applied.
  fixedIn: 0.0.15
  fixedBy: '89637de'
  issue: 1107
  signs:
    - error: 'InvalidDBClusterStateFault.{0,120}(not|isn.t) available for modification'
      example: 'InvalidDBClusterStateFault: DB cluster is not available for modification with status modifying'
      strength: likely
    - object: [terminal]
      fields:
        status.status: ['modifying']

- id: passing-state-terminal
  kinds: [DBCluster, DBInstance, GlobalCluster]
  says: A refusal that only reflects a passing state is marked terminal, so for example a cluster deleted together with its instances stays in deletion after they are gone.
  fixedIn: 0.0.16
  fixedBy: 'c6cdcb6'
  issue: 1151
  signs:
    - error: 'still contains DB instances in non-deleting state'
      example: 'InvalidDBClusterStateFault: Cluster cannot be deleted, it still contains DB instances in non-deleting state.'
      strength: likely
    - error: 'InvalidDB(Cluster|Instance)State'
      example: 'InvalidDBClusterStateFault: Cluster is busy'
      object: [terminal]

- id: subnet-group-resent
  kinds: [DBInstance]
  says: Each update repeats the unchanged spec.dbSubnetGroupName, which RDS takes as a request to move the instance and refuses.
  fixedIn: 0.0.17
  fixedBy: 'e2cff0f'
  issue: 1147
  signs:
    - error: 'already in the target DB subnet group'
      example: 'InvalidVPCNetworkStateFault: The specified DB instance is already in the target DB subnet group.'
      strength: proven
    - error: 'InvalidVPCNetworkStateFault.{0,80}cannot move DB instance'
      example: 'InvalidVPCNetworkStateFault: You cannot move DB instance demo to subnet group demo.'

- id: instance-synced-while-modifying
  kinds: [DBInstance]
  says: The instance is marked as synced as soon as RDS accepts a change and is not read again, so its status keeps showing the change as pending.
  fixedIn: 0.0.20
  fixedBy: '1dfe7bd'
  issue: 1156
  signs:
    - object: [synced]
      fields:
        status.dbInstanceStatus: [modifying, upgrading, resetting-master-credentials]
    - object: [synced]
      fields:
        status.pendingModifiedValues.dbInstanceClass: set

- id: parameter-group-update-broken
  kinds: [DBParameterGroup]
  says: An update of a parameter group sends no parameters and no tags, so it fails or changes nothing.
  fixedIn: 0.0.25
  fixedBy: 'a756781'
  issue: 1276
  signs:
    - error: 'missing required field.{0,40}ModifyDBParameterGroupInput'
      example: 'InvalidParameter: 1 validation error(s) found. - missing required field, ModifyDBParameterGroupInput.Parameters.'
    - delta: [spec.tags]

- id: cluster-tags-ignored
  kinds: [DBCluster]
  says: Tags are set only at creation, so a later change to spec.tags never reaches the cluster.
  fixedIn: 0.0.25
  fixedBy: '3f86cd2'
  signs:
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: cluster-parameter-group-tags-ignored
  kinds: [DBClusterParameterGroup]
  says: Tags are set only at creation, so a later change to spec.tags never reaches the cluster parameter group.
  fixedIn: 0.0.25
  fixedBy: '94c0048'
  issue: 1276
  signs:
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: subnet-group-tags-ignored
  kinds: [DBSubnetGroup]
  says: Tags are set only at creation, so a later change to spec.tags never reaches the subnet group.
  fixedIn: 0.0.25
  fixedBy: 'b522378'
  issue: 1276
  signs:
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: instance-tags-ignored
  kinds: [DBInstance]
  says: Tags are set only at creation, so a later change to spec.tags never reaches the instance.
  fixedIn: 0.1.0
  fixedBy: '647df8e'
  issue: 1276
  signs:
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: performance-insights-not-compared
  kinds: [DBInstance]
  says: The observed Performance Insights setting is not compared with spec.enablePerformanceInsights, so changing that field alone does nothing.
  fixedIn: 0.0.25
  fixedBy: '77da3ba'
  issue: 1251
  signs:
    - object: [synced, edited]
      fields:
        spec.enablePerformanceInsights: set
    - loop: [spec.enablePerformanceInsights]

- id: major-upgrade-refused
  kinds: [DBInstance, DBCluster]
  says: A new major version in spec.engineVersion is sent without the flag that allows major upgrades, so RDS refuses it.
  fixedIn: 0.0.25
  fixedBy: 'f411187'
  issue: 1265
  signs:
    - error: 'AllowMajorVersionUpgrade'
      example: 'InvalidParameterCombination: The AllowMajorVersionUpgrade flag must be present when upgrading to a new major version.'
      strength: proven

- id: password-and-certificate-resent
  kinds: [DBInstance]
  says: Each update repeats the master password, spec.caCertificateIdentifier and spec.monitoringInterval, so an unrelated change resets the credentials or is refused.
  fixedIn: 0.0.25
  fixedBy: 'b608b63'
  signs:
    - object: [unsynced]
      fields:
        status.dbInstanceStatus: [resetting-master-credentials]
    - error: 'Certificate ?not ?found'
      example: 'CertificateNotFound: Certificate not found: rds-ca-2019'

- id: missing-dependency-terminal
  kinds: [DBInstance, DBCluster]
  says: A subnet group or parameter group that does not exist yet is treated as a terminal error, so the database is not created when the group appears.
  fixedIn: 0.0.25
  fixedBy: '712a5b9'
  issue: 1257
  signs:
    - error: 'DBSubnetGroupNotFound|DBParameterGroupNotFound'
      example: 'DBSubnetGroupNotFoundFault: DBSubnetGroup demo not found.'
      object: [terminal]

- id: adopt-parameter-group-family
  says: Adoption does not read spec.family of a DBParameterGroup or spec.description of a DBSubnetGroup, so Kubernetes refuses the object that it builds.
  fixedIn: 0.0.25
  fixedBy: '48abf6c'
  issue: 1264
  signs:
    - error: 'DBParameterGroup\.rds\.services\.k8s\.aws.{0,200}spec\.family: Required value'
      example: 'DBParameterGroup.rds.services.k8s.aws "demo" is invalid: spec.family: Required value'
    - error: 'DBSubnetGroup\.rds\.services\.k8s\.aws.{0,200}spec\.description: Required value'
      example: 'DBSubnetGroup.rds.services.k8s.aws "demo" is invalid: spec.description: Required value'

- id: adopt-required-fields
  says: Adoption does not read spec.subnetIDs of a DBSubnetGroup or spec.family of a DBClusterParameterGroup, so Kubernetes refuses the object that it builds.
  fixedIn: 0.0.29
  fixedBy: 'f6f5e1b'
  issue: 1389
  signs:
    - error: 'DBSubnetGroup\.rds\.services\.k8s\.aws.{0,200}spec\.subnetIDs: Required value'
      example: 'DBSubnetGroup.rds.services.k8s.aws "demo" is invalid: spec.subnetIDs: Required value'
    - error: 'DBClusterParameterGroup\.rds\.services\.k8s\.aws.{0,200}spec\.family: Required value'
      example: 'DBClusterParameterGroup.rds.services.k8s.aws "demo" is invalid: spec.family: Required value'

- id: instance-short-version-loop
  kinds: [DBInstance]
  says: A major version alone in spec.engineVersion is compared with the full version that RDS reports, so the instance is modified again and again.
  fixedIn: 0.0.26
  fixedBy: 'd72e06b'
  signs:
    - loop: [spec.engineVersion]
      fields:
        spec.engineVersion: { like: '^(\d+|8\.0|5\.7)$', example: '14' }

- id: instance-defaults-loop-after-update
  kinds: [DBInstance]
  says: Values that RDS fills in for Performance Insights, spec.backupTarget and spec.networkType count as differences, so the instance is modified again and again.
  fixedIn: 0.0.28
  fixedBy: '2145c0e'
  issue: 1346
  signs:
    - loop: [spec.performanceInsightsKMSKeyID]
      fields:
        spec.performanceInsightsKMSKeyID: unset
    - loop: [spec.performanceInsightsRetentionPeriod]
      fields:
        spec.performanceInsightsRetentionPeriod: unset
    - loop: [spec.backupTarget]
      fields:
        spec.backupTarget: unset
    - loop: [spec.networkType]
      fields:
        spec.networkType: unset

- id: serverless-v2-scaling-not-sent
  kinds: [DBCluster]
  says: A change to spec.serverlessV2ScalingConfiguration is left out of the update, so the cluster keeps its old capacity range.
  fixedIn: 0.0.28
  fixedBy: '2d2be9e'
  brokenIn: 0.0.26
  brokenBy: '78a5798'
  signs:
    - delta: [spec.serverlessV2ScalingConfiguration]
    - object: [synced, edited]
      fields:
        spec.serverlessV2ScalingConfiguration: set

- id: cluster-settings-sent-for-member
  kinds: [DBInstance]
  says: An update of a cluster member includes storage, backup and deletion protection settings that belong to the cluster, so RDS refuses every change.
  fixedIn: 0.0.29
  fixedBy: 'b0d7dad'
  issue: 1028
  signs:
    - error: 'is a member of a (DB )?cluster.{0,40}(Storage grows|backup|deletion protection)'
      example: 'InvalidParameterCombination: The specified DB instance is a member of a DB Cluster. Storage grows based on usage.'
      strength: proven
    - error: 'Deletion Protection can only be applied on the Cluster'
      example: 'InvalidParameterCombination: Deletion Protection can only be applied on the Cluster level, not for individual DB instances.'
    - object: [terminal, edited]
      fields:
        spec.dbClusterIdentifier: set
        spec.allocatedStorage: [1]
        status.dbInstanceStatus: ['available']

- id: parameters-ignored
  kinds: [DBParameterGroup]
  says: Parameter values in the spec are never sent to RDS, so the group keeps the defaults of its family.
  fixedIn: 0.1.0
  fixedBy: 'ada76ca'
  issue: 869
  signs:
    - fields:
        spec.parameters: set

- id: cluster-parameters-ignored
  kinds: [DBClusterParameterGroup]
  says: The values in spec.parameters are never applied, so the group keeps the defaults of its family; later releases take them from spec.parameterOverrides.
  fixedIn: 1.1.0
  fixedBy: '3afaf32'
  issue: 869
  signs:
    - fields:
        spec.parameters: set

- id: security-groups-ignored
  kinds: [DBInstance, DBCluster]
  says: The attached security groups are not compared with the spec, so a change to spec.vpcSecurityGroupIDs alone does nothing while the object says synced.
  fixedIn: 1.1.0
  fixedBy: '8f1c0ab'
  signs:
    - object: [synced, edited]
      fields:
        spec.vpcSecurityGroupIDs: set
    - object: [synced, edited]
      fields:
        spec.vpcSecurityGroupRefs: set

- id: proxy-status-stale
  kinds: [DBProxy]
  says: The controller does not wait for a proxy to finish creating or deleting, so it is marked as synced early, or changed while RDS refuses changes.
  fixedIn: 1.1.0
  fixedBy: 'd5b6ef6'
  signs:
    - object: [synced]
      fields:
        status.status: [creating, modifying]
    - error: 'InvalidDBProxyStateFault'
      example: 'InvalidDBProxyStateFault: DB Proxy demo is in an unsupported state'

- id: parameter-group-change-ignored
  kinds: [DBInstance, DBCluster]
  says: The attached parameter group is not compared with the spec, so a change to spec.dbParameterGroupName or spec.dbClusterParameterGroupName alone does nothing.
  fixedIn: 1.1.1
  fixedBy: '579a01e'
  issue: 1744
  signs:
    - object: [synced, edited]
      fields:
        spec.dbParameterGroupName: set
    - object: [synced, edited]
      fields:
        spec.dbClusterParameterGroupName: set
    - object: [synced]
      fields:
        spec.dbParameterGroupRef: set
        'status.dbParameterGroups[].dbParameterGroupName': {like: '^default\.', example: 'default.postgres14'}
    - object: [synced]
      fields:
        spec.dbParameterGroupName: {like: '^(?!default\.)', example: 'demo'}
        'status.dbParameterGroups[].dbParameterGroupName': {like: '^default\.', example: 'default.postgres14'}
    - object: [synced]
      fields:
        spec.dbClusterParameterGroupRef: set
        status.dbClusterParameterGroup: {like: '^default\.', example: 'default.postgres14'}
    - object: [synced]
      fields:
        spec.dbClusterParameterGroupName: {like: '^(?!default\.)', example: 'demo'}
        status.dbClusterParameterGroup: {like: '^default\.', example: 'default.postgres14'}
    - object: [synced, edited]
      fields:
        spec.dbParameterGroupRef: set
    - object: [synced, edited]
      fields:
        spec.dbClusterParameterGroupRef: set

- id: parameter-group-just-created
  kinds: [DBParameterGroup, DBClusterParameterGroup]
  says: A new parameter group ends its first reconcile with an error before its overrides are set, so it may stay unsynced and hold up the objects that refer to it.
  fixedIn: 1.1.2
  fixedBy: '4ac9aa8'
  brokenIn: 0.1.0
  brokenBy: '2c9ece5'
  issue: 1727
  signs:
    - error: 'parameter group just got created'
      example: 'parameter group just got created'
      strength: proven

- id: instance-values-flap
  kinds: [DBInstance]
  says: While a change is pending, the old value from RDS is written back into the spec, so a field such as spec.multiAZ or spec.dbInstanceClass flips back and forth.
  fixedIn: 1.1.4
  fixedBy: 'b52c557'
  issue: 1376
  signs:
    - loop: [spec.multiAZ, spec.dbInstanceClass, spec.allocatedStorage, spec.storageType, spec.backupRetentionPeriod]
    - object: [unsynced, edited]
      fields:
        status.pendingModifiedValues.dbInstanceClass: set
      strength: hint
    - object: [unsynced, edited]
      fields:
        status.pendingModifiedValues.multiAZ: set
      strength: hint

- id: iam-authentication-ignored
  kinds: [DBCluster]
  says: The observed IAM authentication setting is not compared with the spec, so a change to spec.enableIAMDatabaseAuthentication alone does nothing.
  fixedIn: 1.1.8
  fixedBy: 'def8072'
  issue: 1937
  signs:
    - object: [synced]
      fields:
        spec.enableIAMDatabaseAuthentication: [true]
        status.iamDatabaseAuthenticationEnabled: [false]
    - object: [synced]
      fields:
        spec.enableIAMDatabaseAuthentication: [false]
        status.iamDatabaseAuthenticationEnabled: [true]

- id: cluster-log-exports-ignored
  kinds: [DBCluster]
  says: Log exports are set only at creation, so a later change to spec.enableCloudwatchLogsExports never reaches the cluster.
  fixedIn: 1.1.10
  fixedBy: '3d2852a'
  issue: 1845
  signs:
    - object: [synced]
      fields:
        spec.enableCloudwatchLogsExports: set
        status.enabledCloudwatchLogsExports: unset
    - object: [synced, edited]
      fields:
        spec.enableCloudwatchLogsExports: set

- id: password-reference-ignored
  kinds: [DBInstance, DBCluster]
  says: Pointing spec.masterUserPassword at another Secret or key is not noticed, so the database keeps its old password.
  fixedIn: 1.2.0
  fixedBy: 'cfda38e'
  signs:
    - object: [synced, edited]
      fields:
        spec.masterUserPassword: set

- id: cluster-minor-downgrade
  kinds: [DBCluster]
  says: After RDS upgrades the minor version by itself, the older spec.engineVersion is sent again, and RDS refuses the downgrade.
  workaround: Set spec.engineVersion to the full version that RDS now runs.
  fixedIn: 1.2.1
  fixedBy: 'dd40399'
  issue: 2009
  signs:
    - error: 'Cannot (upgrade [a-z-]{1,30}|find upgrade path) from (\d+)\.[\w.]{1,40} to \2\.'
      example: 'InvalidParameterCombination: Cannot upgrade postgres from 14.13 to 14.12'
      fields:
        spec.autoMinorVersionUpgrade: [true]
    - error: 'Cannot (upgrade [a-z-]{1,30}|find upgrade path) from (\d+)\.[\w.]{1,40} to \2\.'
      example: 'InvalidParameterCombination: Cannot upgrade postgres from 14.13 to 14.12'
      fields:
        spec.autoMinorVersionUpgrade: unset

- id: cluster-version-panic
  kinds: [DBCluster]
  says: The controller crashes when the engine version differs and spec.autoMinorVersionUpgrade is not set.
  workaround: Set spec.autoMinorVersionUpgrade to the value that the cluster has in RDS.
  fixedIn: 1.2.3
  fixedBy: '9f734ae'
  brokenIn: 1.2.1
  brokenBy: 'dd40399'
  issue: 2032
  signs:
    - panic: newCustomUpdateRequestPayload
      strength: proven

- id: storage-full-blocks-resize
  kinds: [DBInstance]
  says: A full instance counts as not ready for changes, so the larger spec.allocatedStorage that would rescue it is never sent.
  workaround: 'Enlarge the storage in RDS directly, and set spec.allocatedStorage to the same size. RDS cannot shrink it again.'
  fixedIn: 1.4.7
  fixedBy: 'cfe16d6'
  brokenIn: 0.0.10
  brokenBy: '98a6a0f'
  issue: 2214
  signs:
    - error: 'in .{1,2}storage-full.{1,2} (state|status)'
      example: 'DB Instance in ''storage-full'' state, cannot be modified until ''available''.'
      strength: likely
    - object: [unsynced]
      fields:
        status.dbInstanceStatus: [storage-full]

- id: aurora-storage-type-loop
  kinds: [DBCluster]
  says: RDS does not report the default storage type, so spec.storageType set to aurora always looks changed and the cluster is modified again and again.
  workaround: Leave spec.storageType out; aurora is the default.
  fixedIn: 1.4.13
  fixedBy: 'dff3233'
  signs:
    - loop: [spec.storageType]
      fields:
        spec.storageType: [aurora]
      strength: proven

- id: cluster-storage-type-not-sent
  kinds: [DBCluster]
  says: A change to spec.storageType is left out of the update, so the cluster keeps its old storage type.
  fixedIn: 1.4.14
  fixedBy: 'c765ac5'
  signs:
    - delta: [spec.storageType]
      fields:
        spec.storageType: [aurora-iopt1, io1, io2, gp3]

- id: subnet-ids-doubled
  kinds: [DBSubnetGroup]
  says: The subnets read from RDS are added to those in spec.subnetIDs before the two are compared, so every reconcile finds a difference and modifies the group.
  fixedIn: 1.4.16
  fixedBy: '310c37e'
  brokenIn: 0.0.29
  brokenBy: 'f6f5e1b'
  issue: 2083
  signs:
    - loop: [spec.subnetIDs]
      strength: proven
    - delta: [spec.subnetIDs]

- id: cluster-version-reverted
  kinds: [DBCluster]
  says: During an upgrade the old version is written back into spec.engineVersion, so the controller later asks RDS for a downgrade.
  workaround: Set spec.engineVersion to the full version that RDS now runs.
  fixedIn: 1.4.17
  fixedBy: '2e699a9'
  issue: 2380
  signs:
    - error: 'Cannot upgrade aurora[a-z-]{0,12} from (8\.\S{1,40} to 5|12\.\d+ to 11|13\.\d+ to 1[12]|14\.\d+ to 1[1-3]|15\.\d+ to 1[1-4]|16\.\d+ to 1[1-5]|17\.\d+ to 1[1-6])\.'
      example: 'InvalidParameterCombination: Cannot upgrade aurora-postgresql from 15.4 to 14.9'
      object: [edited]
      strength: hint

- id: backup-window-not-sent
  kinds: [DBCluster]
  says: A change to spec.preferredBackupWindow is left out of the update, so the cluster keeps its old window.
  fixedIn: 1.4.22
  fixedBy: '0bc6c82'
  brokenIn: 0.0.5
  brokenBy: '6b1e8e8'
  issue: 2512
  signs:
    - delta: [spec.preferredBackupWindow]
      fields:
        spec.preferredBackupWindow: set

- id: instance-spec-overwritten
  kinds: [DBInstance]
  says: After an update, outdated values from the RDS response are written into the spec, so an edit such as spec.performanceInsightsEnabled is undone or flips back and forth.
  fixedIn: 1.4.25
  fixedBy: '4be393b'
  issue: 2123
  signs:
    - loop: [spec.performanceInsightsEnabled, spec.performanceInsightsRetentionPeriod, spec.performanceInsightsKMSKeyID]
    - loop: [spec.monitoringInterval]
      fields:
        spec.monitoringInterval: set
    - loop: [spec.caCertificateIdentifier]
      fields:
        spec.caCertificateIdentifier: set
    - loop: [spec.iops]
      fields:
        spec.iops: set

- id: cluster-parameter-unknown
  kinds: [DBClusterParameterGroup]
  says: Names in spec.parameterOverrides are checked against the cluster-level defaults only, so valid ones such as slow_query_log or shared_preload_libraries are refused.
  fixedIn: 1.4.26
  fixedBy: '9c5bb2f'
  brokenIn: 1.1.0
  brokenBy: '3afaf32'
  issue: 1847
  signs:
    - error: 'unknown parameter: (shared_preload_libraries|slow_query_log|long_query_time|general_log|log_statement|log_min_duration_statement|log_connections|log_disconnections|log_output|max_connections|work_mem|statement_timeout|performance_schema)(?![\w.])'
      example: 'unknown parameter: slow_query_log'
    - error: 'unknown parameter: (shared_|slow_query|long_query|general_log|log_|max_|pg_|pgaudit|auto_explain|rds\.|innodb_|performance_schema|track_|effective_|random_page|sql_mode|[a-z_]{1,40}_(mem|timeout|size)\b|temp_)'
      example: 'unknown parameter: slow_query_log'
      strength: hint

- id: endpoint-modified-while-busy
  kinds: [DBClusterEndpoint]
  says: A change is sent while the endpoint is still being created or modified, and RDS refuses it.
  fixedIn: 1.6.1
  fixedBy: '4667334'
  signs:
    - error: 'InvalidDBClusterEndpointState'
      example: 'InvalidDBClusterEndpointStateFault: Endpoint demo is not in available state'
      strength: likely

- id: instance-log-exports-ignored
  kinds: [DBInstance]
  says: Log exports are set only at creation, so a later change to spec.enableCloudwatchLogsExports never reaches the instance.
  fixedIn: 1.7.1
  fixedBy: 'b16a299'
  issue: 2128
  signs:
    - object: [synced]
      fields:
        spec.enableCloudwatchLogsExports: set
        status.enabledCloudwatchLogsExports: unset
    - object: [synced, edited]
      fields:
        spec.enableCloudwatchLogsExports: set

- id: insights-mode-default-loop
  kinds: [DBInstance]
  says: An unset spec.databaseInsightsMode is compared with the mode that RDS reports, so the instance is modified again and again and does not stay synced.
  workaround: 'Unless the instance is a cluster member, set spec.databaseInsightsMode to the mode that RDS reports now. Another value changes the mode, and with it the history that is kept.'
  fixedIn: 1.7.1
  fixedBy: '51ccb82'
  brokenIn: 1.6.0
  brokenBy: 'e51e591'
  issue: 2622
  signs:
    - loop: [spec.databaseInsightsMode]
      fields:
        spec.databaseInsightsMode: unset
      strength: proven

- id: instance-defaults-loop
  kinds: [DBInstance]
  says: Defaults that RDS fills in, such as spec.caCertificateIdentifier or spec.licenseModel, count as differences when unset, so the instance is modified again and again.
  workaround: 'Set each unset field that the log shows as different to the value that RDS reports now. Any other value is applied at once, and can restart the database.'
  needs: log
  fixedIn: 1.7.1
  fixedBy: '51ccb82'
  brokenIn: 1.4.25
  brokenBy: '4be393b'
  issue: 2695
  signs:
    - loop: [spec.autoMinorVersionUpgrade]
      fields:
        spec.autoMinorVersionUpgrade: unset
    - loop: [spec.caCertificateIdentifier]
      fields:
        spec.caCertificateIdentifier: unset
    - loop: [spec.licenseModel]
      fields:
        spec.licenseModel: unset
    - loop: [spec.multiAZ]
      fields:
        spec.multiAZ: unset
    - loop: [spec.preferredBackupWindow]
      fields:
        spec.preferredBackupWindow: unset
    - loop: [spec.preferredMaintenanceWindow]
      fields:
        spec.preferredMaintenanceWindow: unset
    - loop: [spec.storageEncrypted]
      fields:
        spec.storageEncrypted: unset
    - loop: [spec.storageThroughput]
      fields:
        spec.storageThroughput: unset
    - loop: [spec.storageType]
      fields:
        spec.storageType: unset
    - loop: [spec.kmsKeyID]
      fields:
        spec.kmsKeyID: unset
    - loop: [spec.iops]
      fields:
        spec.iops: unset

- id: instance-late-init-incomplete
  kinds: [DBInstance]
  says: The controller waits for RDS to report spec.backupTarget, spec.networkType and spec.availabilityZone, and where one is never reported the instance stays unsynced.
  fixedIn: 1.7.1
  fixedBy: '51ccb82'
  brokenIn: 0.0.28
  brokenBy: '2145c0e'
  signs:
    - object: [late-initialising]
      fields:
        spec.backupTarget: unset
        status.dbInstanceStatus: [available]
    - object: [late-initialising]
      fields:
        spec.networkType: unset
        status.dbInstanceStatus: [available]

- id: member-insights-mode-sent
  kinds: [DBInstance]
  says: An update of a cluster member includes spec.databaseInsightsMode, which only the cluster may change, so the instance ends in a terminal error.
  fixedIn: 1.7.2
  fixedBy: 'd7db777'
  brokenIn: 1.6.0
  brokenBy: 'e51e591'
  issue: 2683
  signs:
    - error: 'modify the Database Insights mode'
      example: 'InvalidParameterCombination: You can''t modify the Database Insights mode for DB instances within a DB cluster.'
      strength: proven

- id: instance-unchanged-fields-resent
  kinds: [DBInstance]
  says: Each update repeats fields that have not changed, so RDS refuses it over one of them, such as the backup settings of an instance that AWS Backup manages.
  fixedIn: 1.7.2
  fixedBy: 'd7db777'
  issue: 2216
  signs:
    - error: 'associated with an AWS Backup resource'
      example: 'InvalidParameterValue: Your RDS instance demo is associated with an AWS Backup resource with id demo. You can leave PreferredBackupWindow blank'
    - loop: [spec.backupRetentionPeriod, spec.preferredBackupWindow, spec.deletionProtection, spec.allocatedStorage, spec.enableCloudwatchLogsExports]
      fields:
        spec.dbClusterIdentifier: set

- id: parameters-reset-each-time
  kinds: [DBParameterGroup, DBClusterParameterGroup]
  says: Unchanged values in spec.parameterOverrides are taken for changed ones, so each update resets them and sets them again, which RDS refuses while changes are pending.
  fixedIn: 1.7.5
  fixedBy: '3f2389d'
  brokenIn: 1.1.0
  brokenBy: '3afaf32'
  signs:
    - error: 'Cannot reset the parameter group because.{0,120}pending changes'
      example: 'InvalidDBParameterGroupState: Cannot reset the parameter group because the parameter ''demo'' has pending changes.'
      strength: proven
    - error: 'InvalidDBParameterGroupState.{0,160}pending changes'
      example: 'InvalidDBParameterGroupState: This parameter group cannot be modified because it has pending changes'
      strength: likely

- id: parameters-read-by-source
  kinds: [DBParameterGroup, DBClusterParameterGroup]
  says: Only parameters that RDS marks as set by the user are read back, so an override that it files as a system or default value always looks missing in spec.parameterOverrides.
  fixedIn: 1.7.6
  fixedBy: '3652f5d'
  brokenIn: 0.1.0
  brokenBy: 'ada76ca'
  signs:
    - loop: [spec.parameterOverrides]

- id: member-cluster-fields-sent
  kinds: [DBInstance]
  says: >-
    An update of a cluster member sends the engine version and Performance Insights settings, which the cluster owns, so
    it ends in a terminal error.
  workaround: 'In the DBInstance, set spec.engineVersion and the Performance Insights fields to what the cluster has now. Leave the DBCluster as it is: a new version there starts an upgrade.'
  fixedIn: 1.7.8
  fixedBy: 'e670752'
  issue: 2683
  signs:
    - error: 'Modify the DB engine version for the DB Cluster'
      example: 'InvalidParameterCombination: The specified DB Instance is a member of a cluster. Modify the DB engine version for the DB Cluster using the ModifyDbCluster API'
    - error: 'PerformanceInsights\w{0,20} conflicts with cluster level'
      example: 'InvalidParameterCombination: EnablePerformanceInsights conflicts with cluster level parameter.'
    - loop: [spec.engineVersion, spec.masterUsername, spec.dbName, spec.performanceInsightsEnabled, spec.performanceInsightsKMSKeyID, spec.performanceInsightsRetentionPeriod]
      fields:
        spec.dbClusterIdentifier: set

- id: cluster-minor-version-loop
  kinds: [DBCluster]
  says: With automatic minor upgrades on, a different minor version in spec.engineVersion counts as a change but is never sent, so the cluster is modified again and again.
  workaround: Set spec.engineVersion to the full version that RDS now runs.
  fixedIn: 1.7.9
  fixedBy: 'a875ae2'
  brokenIn: 1.2.1
  brokenBy: 'dd40399'
  issue: 2850
  signs:
    - loop: [spec.engineVersion]
      fields:
        spec.autoMinorVersionUpgrade: [true]
    - loop: [spec.engineVersion]
      fields:
        spec.autoMinorVersionUpgrade: unset

- id: cluster-short-version-loop
  kinds: [DBCluster]
  says: A short spec.engineVersion, or an older Aurora MySQL one, is not recognised as the major version that the cluster runs, so the cluster never stays synced.
  workaround: Set spec.engineVersion to the full version that RDS now runs.
  fixedIn: 1.7.11
  fixedBy: '7ee429b'
  issue: 2614
  signs:
    - loop: [spec.engineVersion]
      fields:
        spec.engineVersion: { like: '^(\d+|8\.0|5\.7)$', example: '8.0' }
    - loop: [spec.engineVersion]
      fields:
        spec.engine: [aurora-mysql]
        spec.autoMinorVersionUpgrade: [true]

- id: member-storage-type-sent
  kinds: [DBInstance]
  says: When a cluster changes its storage type, the old spec.storageType of each member is sent to RDS, which refuses it, so the instance ends in a terminal error.
  workaround: 'In the DBInstance, set spec.storageType to the type that its cluster has now. Leave the DBCluster as it is.'
  fixedIn: 1.7.11
  fixedBy: 'a9ea9a1'
  issue: 2683
  signs:
    - error: 'specify the storage type for a DB instance in an Aurora'
      example: 'InvalidParameterCombination: You can''t specify the storage type for a DB instance in an Aurora DB cluster.'
    - loop: [spec.storageType]
      fields:
        spec.dbClusterIdentifier: set
        spec.storageType: set

- id: allocated-storage-ignored
  kinds: [DBInstance]
  says: A change to spec.allocatedStorage is not noticed, so the instance keeps its old size while the object says synced.
  workaround: 'Enlarge the storage in RDS directly, and set spec.allocatedStorage to the same size. RDS cannot shrink it again.'
  fixedIn: 1.7.11
  fixedBy: 'd66e2aa'
  brokenIn: 1.7.2
  brokenBy: 'd7db777'
  issue: 2845
  signs:
    - object: [synced, edited]
      fields:
        spec.allocatedStorage: set
        spec.dbClusterIdentifier: unset
    - object: [unsynced]
      fields:
        status.dbInstanceStatus: [storage-full]
      strength: hint

- id: adopted-instance-defaults-loop
  kinds: [DBInstance]
  says: On an adopted instance, an unset spec.monitoringInterval, spec.publiclyAccessible or spec.copyTagsToSnapshot always differs from the value in RDS, so updates never end.
  workaround: 'Set those fields to the values that RDS reports now. Any other value is applied at once, and spec.publiclyAccessible decides whether the instance has a public address.'
  fixedIn: 1.7.12
  fixedBy: '350ab16'
  brokenIn: 1.4.25
  brokenBy: '4be393b'
  issue: 2617
  signs:
    - loop: [spec.monitoringInterval]
      fields:
        spec.monitoringInterval: unset
    - loop: [spec.publiclyAccessible]
      fields:
        spec.publiclyAccessible: unset
    - loop: [spec.copyTagsToSnapshot]
      fields:
        spec.copyTagsToSnapshot: unset

- id: auto-minor-upgrade-not-sent
  kinds: [DBCluster]
  says: A change to spec.autoMinorVersionUpgrade is left out of the update, so the cluster keeps the old setting and is modified again and again.
  fixedIn: 1.8.1
  fixedBy: '9a0025d'
  issue: 2841
  signs:
    - delta: [spec.autoMinorVersionUpgrade]
      fields:
        spec.autoMinorVersionUpgrade: set
      strength: proven

- id: aurora-allocated-storage-written
  kinds: [DBCluster]
  says: The placeholder size that RDS reports for Aurora is written into spec.allocatedStorage, so a later attempt to create the cluster is refused.
  workaround: 'Remove spec.allocatedStorage. The next attempt then makes a new cluster, so if one by this name held data, set spec.snapshotIdentifier in the same edit.'
  fixedIn: 1.9.1
  fixedBy: 'f5ed6bc'
  brokenIn: 0.0.26
  brokenBy: '78a5798'
  issue: 2434
  signs:
    - error: 'AllocatedStorage (isn.{1,2}t|is not) supported for DB engine aurora'
      example: 'InvalidParameterCombination: AllocatedStorage isn''t supported for DB engine aurora-postgresql.'
      fields:
        spec.allocatedStorage: [1]

- id: parameter-statuses-stale
  kinds: [DBParameterGroup, DBClusterParameterGroup]
  says: The group is not read again after its overrides change, so status.parameterOverrideStatuses lacks the new ones until the next resync.
  fixedIn: 1.9.2
  fixedBy: '07664a5'
  brokenIn: 0.1.0
  brokenBy: 'ada76ca'
  signs:
    - object: [synced, edited]
      fields:
        spec.parameterOverrides: set
        status.parameterOverrideStatuses: unset

- id: aurora-allocated-storage-loop
  kinds: [DBCluster]
  says: A spec.allocatedStorage left on an Aurora cluster is compared with an empty value, so the cluster is modified again and again and never stays synced.
  workaround: Remove spec.allocatedStorage; Aurora does not use it.
  fixedIn: 1.9.3
  fixedBy: '792b603'
  brokenIn: 1.9.1
  brokenBy: 'f5ed6bc'
  issue: 2914
  signs:
    - loop: [spec.allocatedStorage]
      fields:
        spec.engine: { like: '^aurora', example: 'aurora-postgresql' }
      strength: proven
    - object: [unsynced]
      fields:
        spec.engine: { like: '^aurora', example: 'aurora-postgresql' }
        spec.allocatedStorage: set
        status.status: [available]

- id: instance-minor-downgrade
  kinds: [DBInstance]
  says: After RDS upgrades the minor version by itself, the older spec.engineVersion is sent again, and RDS refuses the downgrade.
  workaround: Set spec.engineVersion to the full version that RDS now runs.
  fixedIn: 1.10.1
  fixedBy: '5aea3c7'
  issue: 2850
  signs:
    - error: 'Cannot (upgrade [a-z-]{1,30}|find upgrade path) from (\d+)\.[\w.]{1,40} to \2\.'
      example: 'InvalidParameterCombination: Cannot upgrade postgres from 14.13 to 14.12'
      fields:
        spec.autoMinorVersionUpgrade: [true]
    - error: 'Cannot (upgrade [a-z-]{1,30}|find upgrade path) from (\d+)\.[\w.]{1,40} to \2\.'
      example: 'InvalidParameterCombination: Cannot upgrade postgres from 14.13 to 14.12'
      fields:
        spec.autoMinorVersionUpgrade: unset
    - loop: [spec.engineVersion]
      fields:
        spec.autoMinorVersionUpgrade: [true]
        spec.dbClusterIdentifier: unset

- id: cluster-network-type-loop
  kinds: [DBCluster]
  says: An unset spec.networkType always differs from the value that RDS reports, so the cluster is modified again and again and never becomes synced.
  workaround: 'Set spec.networkType to the value that RDS reports now. IPV4 on a cluster that is DUAL cuts off its IPv6 clients.'
  fixedIn: 1.10.2
  fixedBy: '0d1b7ab'
  brokenIn: 0.1.1
  brokenBy: 'f8b5d69'
  signs:
    - loop: [spec.networkType]
      fields:
        spec.networkType: unset
      strength: proven

- id: promotion-tier-loop
  kinds: [DBInstance]
  says: An unset spec.promotionTier always differs from the value that RDS reports, so the instance is modified again and again and never becomes synced.
  workaround: 'Set spec.promotionTier to the value that RDS reports now. Another value changes the order of failover.'
  fixedIn: 1.10.2
  fixedBy: '0d1b7ab'
  brokenIn: 1.4.25
  brokenBy: '4be393b'
  signs:
    - loop: [spec.promotionTier]
      fields:
        spec.promotionTier: unset
      strength: proven

- id: adopted-cluster-defaults-loop
  kinds: [DBCluster]
  says: On an adopted cluster, unset fields such as spec.autoMinorVersionUpgrade or spec.engineVersion always differ from the values in RDS, so updates never end.
  workaround: 'Set each unset field that the log shows as different to the value that RDS reports now. Any other value is applied at once, and can restart the database.'
  needs: log
  issue: 2653
  signs:
    - loop: [spec.autoMinorVersionUpgrade]
      object: [adopting]
      fields:
        spec.autoMinorVersionUpgrade: unset
    - loop: [spec.engineVersion]
      object: [adopting]
      fields:
        spec.engineVersion: unset
    - loop: [spec.monitoringInterval]
      object: [adopting]
      fields:
        spec.monitoringInterval: unset
    - loop: [spec.storageType]
      object: [adopting]
      fields:
        spec.storageType: unset
    - loop: [spec.publiclyAccessible]
      object: [adopting]
      fields:
        spec.publiclyAccessible: unset
    - loop: [spec.serverlessV2ScalingConfiguration]
      object: [adopting]
      fields:
        spec.serverlessV2ScalingConfiguration: unset

- id: kms-alias-loop
  kinds: [DBCluster, DBInstance]
  says: A key alias in spec.kmsKeyID is compared with the key ARN that RDS reports, so the two never match for as long as the alias is applied again.
  workaround: 'Set spec.kmsKeyID to the key ARN that RDS reports for the database.'
  issue: 2728
  signs:
    - loop: [spec.kmsKeyID]
      fields:
        spec.kmsKeyID: { like: '(^|:)alias/', example: 'alias/demo' }
