# A miniature of ACK's DynamoDB chart: one CRD, with just the fields that the examples use.
apiVersion: v2
name: dynamodb-chart
version: 1.2.21
appVersion: 1.2.21
