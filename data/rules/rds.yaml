- kinds: [DBInstance, DBCluster]
  source: the API reference for CreateDBInstance and CreateDBCluster
  rules:
    - field: engine
      not: (?i)^(?:postgres.+|pg|pgsql|psql|aurora-postgres|mssql|sql-?server|oracle)$
      demand: be RDS's name for an engine
      remedy: Use a name such as postgres, mysql, aurora-postgresql, sqlserver-se or oracle-ee.
    - when: { monitoringInterval: true }
      requires: [monitoringRoleARN]
      remedy: Set spec.monitoringRoleARN to a role for Enhanced Monitoring, or remove spec.monitoringInterval.
    - { field: monitoringInterval, oneOf: [0, 1, 5, 10, 15, 30, 60] }
    - { field: preferredMaintenanceWindow, format: weekly-window }
    - { field: preferredBackupWindow, format: daily-window }
    - { field: [preferredMaintenanceWindow, preferredBackupWindow], minutes: 30 }
    - { field: preferredBackupWindow, apartFrom: preferredMaintenanceWindow }
    - { field: backupRetentionPeriod, max: 35 }
    - { field: port, min: 1150, max: 65535 }
    - { field: dbClusterIdentifier, format: identifier }
    - { atMostOne: [manageMasterUserPassword, masterUserPassword] }
    - { field: 'vpcSecurityGroupIDs[]', format: security-group-id }

- kinds: [DBInstance]
  source: the API reference for CreateDBInstance
  rules:
    - { field: dbInstanceIdentifier, format: identifier }
    - {
        field: dbInstanceClass,
        pattern: '^db\.',
        demand: 'begin with "db."',
        remedy: 'Write {field} as RDS does, such as db.t4g.small.',
      }
    # A replica, a restored instance and a member of a cluster take these settings from elsewhere.
    - when:
        <<:
          &standalone {
            sourceDBInstanceIdentifier: false,
            dbSnapshotIdentifier: false,
            dbClusterSnapshotIdentifier: false,
            dbClusterIdentifier: false,
          }
        kmsKeyID: true
        engine: ^(?:postgres|mysql|mariadb|oracle|sqlserver|db2)
      field: storageEncrypted
      equals: true
    - { when: { <<: *standalone, storageType: [io1, io2] }, requires: [iops] }
    - { when: { <<: *standalone, storageType: [gp2, standard] }, forbids: [iops, storageThroughput] }
    - { when: { <<: *standalone, storageType: [gp3] }, field: allocatedStorage, min: 20 }
    - { when: { <<: *standalone, multiAZ: true }, forbids: [availabilityZone] }
    - { when: { <<: *standalone, maxAllocatedStorage: true }, field: allocatedStorage, atMost: maxAllocatedStorage }
    - when: { <<: *standalone, engine: [postgres, mysql, mariadb] }
      field: dbName
      pattern: '^[a-zA-Z]\w*$'
      demand: begin with a letter, and have only letters, digits and underscores
      remedy: Rename {field}, with underscores in place of hyphens.
    - when: { <<: *standalone, engine: ^sqlserver }
      forbids: [dbName]
    - when: { <<: *standalone, engine: [postgres] }
      field: masterUsername
      not: (?i)^(?:admin|user|rdsadmin)$
      demand: be a name that the engine does not reserve
      remedy: Choose another name for {field}, such as dbadmin.

- kinds: [DBCluster]
  source: the API reference for CreateDBCluster
  rules:
    - when: { engine: ^aurora }
      forbids: [dbClusterInstanceClass]
      remedy: Remove {field}, and give the class in each DBInstance of the cluster.
    - { field: serverlessV2ScalingConfiguration.minCapacity, atMost: serverlessV2ScalingConfiguration.maxCapacity }
    - when:
        <<: &new { snapshotIdentifier: false, sourceDBClusterIdentifier: false, replicationSourceIdentifier: false }
        engine: [mysql, postgres]
      requires: [dbClusterInstanceClass]
      remedy: For a Multi-AZ cluster, set {field}. For Aurora, set spec.engine to aurora-mysql or aurora-postgresql.
    - { when: *new, field: databaseName, not: '[- .]', demand: 'have no hyphen, dot or space' }

- kinds: [DBSubnetGroup]
  source: the API reference for CreateDBSubnetGroup
  rules:
    - { field: 'subnetIDs[]', format: subnet-id }
    - { field: name, not: (?i)^default$, demand: be something other than default }

- kinds: [DBParameterGroup, DBClusterParameterGroup]
  source: the API reference for CreateDBParameterGroup
  rules:
    - { field: name, format: identifier, pattern: '^[a-zA-Z](?:-?[a-zA-Z\d.])*$' }
