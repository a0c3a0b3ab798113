// The ways in which AWS words a denial and a throttled call.
import { errorAnswer } from '../live/support/aws-request.js';
import { ACCOUNT, REGION } from '../live/support/aws.js';

/** How a denial's sentence ends. No Allow overrides an explicit deny. */
const ENDINGS = {
  identity: (action) => ` because no identity-based policy allows the ${action} action`,
  boundary: (action) => ` because no permissions boundary allows the ${action} action`,
  'explicit-identity': () => ' with an explicit deny in an identity-based policy',
  'explicit-scp': () => ' with an explicit deny in a service control policy',
  'explicit-endpoint': () => ' with an explicit deny in a VPC endpoint policy',
  unstated: () => '',
};

/** S3 and EC2 may also refuse without naming the caller or the action. */
export const wordingsFor = (service) => [...Object.keys(ENDINGS), ...(['s3', 'ec2'].includes(service) ? ['bare'] : [])];

/** S3's actions are not named after its operations. The replacements are made in order. */
const S3_ACTIONS = [
  [/^HeadBucket$/, 'ListBucket'],
  [/^Delete(?!Bucket(?:Policy|Website)?$)/, 'Put'],
  [/^List(?=Bucket\w+Configuration)/, 'Get'],
  [
    /Bucket(Accelerate|Analytics|Encryption|IntelligentTiering|Inventory|Lifecycle|Metrics|Replication).*/,
    '$1Configuration',
  ],
  [/(PublicAccessBlock|ObjectLock)/, 'Bucket$1'],
  [/NotificationConfiguration/, 'Notification'],
  [/Cors/, 'CORS'],
];

export function actionOf({ service, operation }) {
  const replacements = service === 's3' ? S3_ACTIONS : [];
  return `${service}:${replacements.reduce((name, [from, to]) => name.replace(from, to), operation)}`;
}

export function denial(call, wording, name) {
  const { service, protocol, kind } = call;
  const action = actionOf(call).replace(/^sns/, 'SNS');
  const region = ['iam', 'route53'].includes(service) ? '' : REGION;
  const resource =
    service === 's3'
      ? `"arn:aws:s3:::${name}"`
      : `arn:aws:${service}:${region}:${ACCOUNT}:${kind.toLowerCase()}/${name}`;
  const user = `arn:aws:sts::${ACCOUNT}:assumed-role/ack-${service}/1`;
  const sentence =
    ENDINGS[wording] &&
    `User: ${user} is not authorized to perform: ${action} on resource: ${resource}${ENDINGS[wording](action)}`;
  if (service === 'ec2') {
    const encoded = `Encoded authorization failure message: ${Buffer.from(user.repeat(3)).toString('base64url')}`;
    const message = `You are not authorized to perform this operation. ${sentence ? `${sentence}. ` : ''}${encoded}`;
    return errorAnswer(call, 403, 'UnauthorizedOperation', message);
  }
  if (protocol.includes('json')) return errorAnswer(call, 400, 'AccessDeniedException', sentence);
  return errorAnswer(call, 403, service === 'sns' ? 'AuthorizationError' : 'AccessDenied', sentence ?? 'Access Denied');
}

export function throttle(call) {
  if (call.service === 'ec2') return errorAnswer(call, 503, 'RequestLimitExceeded', 'Request limit exceeded.');
  if (call.service === 's3') return errorAnswer(call, 503, 'SlowDown', 'Please reduce your request rate.');
  return errorAnswer(call, 400, call.protocol.includes('json') ? 'ThrottlingException' : 'Throttling', 'Rate exceeded');
}
