- kinds: [DBCluster]
  source: the API reference for CreateDBCluster
  rules:
    - { field: dbClusterIdentifier, format: identifier }
    - { field: preferredMaintenanceWindow, format: weekly-window }
    - { field: preferredBackupWindow, format: daily-window }
    - { field: [preferredMaintenanceWindow, preferredBackupWindow], minutes: 30 }
    - { field: preferredBackupWindow, apartFrom: preferredMaintenanceWindow }
