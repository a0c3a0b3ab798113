import { objectsOf, ref, tags } from './format.js';

export default function stack(namespace) {
  const route53 = objectsOf('route53', namespace);
  const zone = `${namespace}.example.com`;
  const record = (name, recordType, value, more) =>
    route53('RecordSet', name, {
      name,
      hostedZoneRef: ref('zone'),
      recordType,
      ttl: 300,
      resourceRecords: [{ value }],
      ...more,
    });
  /** A RecordSet's status has no zone, so that comes from `find`. */
  function recordByHand({ spec }, find) {
    const HostedZoneId = idOf(find('zone'));
    const Name = `${spec.name}.${zone}.`;
    const changed = (Action, TTL) => {
      const ResourceRecords = { ResourceRecord: { Value: spec.resourceRecords[0].value } };
      const Change = { Action, ResourceRecordSet: { Name, Type: spec.recordType, TTL, ResourceRecords } };
      return ['ChangeResourceRecordSets', { HostedZoneId, ChangeBatch: { Changes: { Change } } }];
    };
    return {
      read: ['ListResourceRecordSets', { HostedZoneId, StartRecordName: Name, MaxItems: 1 }],
      change: changed('UPSERT', 5),
      changes: 'ttl',
      // Unlike AWS, moto says that a deleted record still exists if the zone has one that sorts after it.
      remove: spec.name === 'www' && changed('DELETE', spec.ttl),
    };
  }
  return [
    {
      object: route53('HostedZone', 'zone', { name: zone, hostedZoneConfig: { comment: 'Shop' }, tags: tags('shop') }),
      namedBy: 'name',
      update: { tags: tags('platform') },
      bad: [{ delegationSetID: 'N0A1B2C3D4E5F6' }],
      conflicting: [{ 'hostedZoneConfig.privateZone': true, vpc: null }],
      byHand: (stored) => ({
        read: ['GetHostedZone', { Id: idOf(stored) }],
        change: ['UpdateHostedZoneComment', { Id: idOf(stored), Comment: 'By hand' }],
        changes: 'hostedZoneConfig.comment',
        remove: ['DeleteHostedZone', { Id: idOf(stored) }],
      }),
    },
    {
      object: route53('HealthCheck', 'probe', {
        healthCheckConfig: {
          type: 'HTTPS',
          fullyQualifiedDomainName: `www.${zone}`,
          port: 443,
          resourcePath: '/healthz',
          requestInterval: 30,
          failureThreshold: 3,
        },
      }),
      update: { 'healthCheckConfig.failureThreshold': 5 },
      createOnly: [{ 'healthCheckConfig.requestInterval': 10 }, { 'healthCheckConfig.type': 'HTTP' }],
      bad: [{ 'healthCheckConfig.requestInterval': 60 }],
      byHand: ({ status: { id: HealthCheckId } }) => ({
        read: ['GetHealthCheck', { HealthCheckId }],
        change: ['UpdateHealthCheck', { HealthCheckId, ResourcePath: '/' }],
        changes: 'healthCheckConfig.resourcePath',
        remove: ['DeleteHealthCheck', { HealthCheckId }],
      }),
    },
    {
      object: record('www', 'A', '192.0.2.10'),
      update: { 'resourceRecords.0.value': '192.0.2.20' },
      bad: [{ hostedZoneID: 'Z0A1B2C3D4E5F6', hostedZoneRef: null }, { ttl: null }],
      conflicting: [
        { 'resourceRecords.0.value': 'shop.example.net', recordType: 'A' },
        { weight: 10, setIdentifier: null },
      ],
      byHand: recordByHand,
    },
    {
      object: record('docs', 'CNAME', 'pages.example.net'),
      needs: ['www'],
      update: { ttl: 60 },
      bad: [{ name: 'docs.example.org.' }],
      conflicting: [{ name: 'www', recordType: 'CNAME' }],
      byHand: recordByHand,
    },
  ];
}

const idOf = ({ status }) => status.id.replace('/hostedzone/', '');
