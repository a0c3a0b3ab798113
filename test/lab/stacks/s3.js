import { objectsOf, policy, tags } from './format.js';

const byHand = ({ spec: { name: Bucket } }) => ({
  read: ['GetBucketVersioning', { Bucket }],
  change: ['PutBucketVersioning', { Bucket, VersioningConfiguration: { Status: 'Suspended' } }],
  changes: 'versioning.status',
  remove: ['DeleteBucket', { Bucket }],
});

export default function stack(namespace) {
  const bucket = (name, spec) =>
    objectsOf('s3', namespace)('Bucket', name, {
      name: `${namespace}-${name}`,
      versioning: { status: 'Enabled' },
      tagging: { tagSet: tags('shop') },
      ...spec,
    });
  const readOf = (name, more) =>
    policy({
      Principal: { Service: 'cloudfront.amazonaws.com' },
      Action: 's3:GetObject',
      Resource: `arn:aws:s3:::${namespace}-${name}/*`,
      ...more,
    });
  return [
    {
      object: bucket('logs', {
        lifecycle: { rules: [{ id: 'old', status: 'Enabled', filter: { prefix: 'web/' }, expiration: { days: 30 } }] },
      }),
      namedBy: 'name',
      update: { 'lifecycle.rules.0.expiration.days': 90 },
      bad: [
        { name: `${namespace}-access-logs-of-the-shop-in-production-kept-for-the-auditors-eu-west-1` },
        { 'lifecycle.rules.0.status': 'enabled' },
        { 'tagging.tagSet.0.key': 'aws:team' },
      ],
      conflicting: [
        { 'lifecycle.rules.0.expiration.expiredObjectDeleteMarker': true, 'lifecycle.rules.0.expiration.days': 30 },
        { 'createBucketConfiguration.locationConstraint': 'us-east-1' },
      ],
      byHand,
    },
    {
      object: bucket('assets', {
        policy: readOf('assets'),
        cors: { corsRules: [{ allowedMethods: ['GET'], allowedOrigins: ['https://shop.example'] }] },
      }),
      namedBy: 'name',
      update: { 'tagging.tagSet': tags('platform') },
      bad: [
        { 'cors.corsRules.0.allowedMethods': ['GET', 'OPTIONS'] },
        { policy: readOf('assets').slice(0, -1) },
        { 'logging.loggingEnabled': { targetBucket: `${namespace}-log`, targetPrefix: 'assets/' } },
      ],
      conflicting: [{ policy: readOf('asset') }],
      byHand,
    },
  ];
}
