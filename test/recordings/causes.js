// What the plugin must find in each broken scenario, above a note: both against the live controller, and in its recording.
// Findings are sorted by code and name. A recording has no CRDs or roles, so `replayed` says what it shows without them.
// `false` is for a scenario that shows nothing without them, and is not recorded. `note` is the code of a cause that is
// harmless, and so only a note.

const finding = (code, details) => ({ code, ...(details && { details }) });
const denied = (action) => finding('iam-denied', { denials: [{ action }], statements: [{ Action: [action] }] });
const adoption = (problem) => finding('adoption-invalid', { problem });
const reference = (problem) => finding('reference-unresolved', { problem });
const fault = (id) => finding('known-fault', { fault: id });
const staleCrd = finding('crd-stale', { safety: 'safe' });
const failedStart = (setting, problem) => [
  finding('controller-down', { state: 'crashing' }),
  finding('controller-misconfigured', { setting, problem }),
];
const unreadSecret = (namespace) => [
  finding('resource-error'),
  finding('secret-missing', { references: [{ path: 'spec.secretString', namespace, name: 'login', key: 'password' }] }),
];

export const CAUSES = {
  'adoption-gate-off': { findings: [adoption('gate-off'), finding('already-exists')] },
  'adoption-mistakes': {
    findings: ['fields-malformed', 'fields-missing', 'not-found', 'unknown-policy', 'keys-missing'].map(adoption),
  },
  'alias-loop': {
    findings: [finding('update-loop', { path: 'spec.sseSpecification.kmsMasterKeyID', pattern: 'alias-and-arn' })],
  },
  'bad-flag-value': {
    findings: [...failedStart('--reconcile-resource-resync-seconds', 'invalid'), finding('resource-untouched')],
  },
  'deletion-refused': {
    findings: [finding('common-error', { meaning: 'not-empty' }), finding('deletion-stuck', { effect: 'deletes' })],
    minutesLater: 1,
  },
  'denied-half-way': {
    findings: [
      finding('already-exists', { firstError: { operation: 'EnableKeyRotation' } }),
      denied('kms:EnableKeyRotation'),
      fault('runtime/finalizer-dropped-after-partial-create'),
    ],
  },
  'denied-iam': { findings: [denied('iam:GetUser')] },
  'denied-s3': { findings: [denied('s3:GetEncryptionConfiguration')] },
  'denied-sqs': { findings: [denied('sqs:CreateQueue')] },
  'missing-crd': {
    findings: [finding('crd-missing', { kind: 'Grant' }), finding('watched-crd-missing', { kind: 'Grant' })],
    replayed: [finding('watched-crd-missing', { kind: 'Grant' })],
  },
  'missing-permission': {
    findings: [finding('rbac-missing', { missing: [{ resources: ['keys'] }, { resources: ['keys/status'] }] })],
    replayed: [finding('rbac-missing', { missing: [{ resources: ['keys'] }] })],
  },
  'name-exists': { findings: [finding('already-exists', { firstError: undefined })] },
  'old-adoption': {
    findings: [adoption('unsupported'), finding('already-exists'), fault('runtime/unowned-resource-deleted')],
  },
  'old-default-loop': { note: 'known-fault', findings: [fault('s3/default-encryption-and-ownership')] },
  'old-late-init': {
    minutesLater: 45,
    findings: [
      fault('iam/role-waits-for-description'),
      finding('resource-stalled', { reason: 'late-initialisation', unsetFields: ['spec.description'] }),
    ],
  },
  'old-policy-loop': {
    findings: [
      fault('sqs/policies-compared-as-text'),
      finding('update-loop', { path: 'spec.policy', pattern: 'equal-json' }),
    ],
  },
  'read-only-missing': { findings: [adoption('not-found')] },
  'region-drift': { findings: [finding('region-drift', { actual: 'eu-west-1', wanted: 'us-west-2', blocks: true })] },
  'secret-key-missing': { findings: unreadSecret('secret-key-missing'), minutesLater: 1 },
  'secret-missing': { findings: unreadSecret('secret-missing'), minutesLater: 1 },
  'stale-crd': { findings: [staleCrd, staleCrd, staleCrd, finding('field-dropped')], replayed: false },
  'target-missing': { findings: [reference('missing-target')], replayed: [reference('reported')], minutesLater: 1 },
  'target-terminal': {
    findings: [
      finding('document-invalid', { path: 'spec.policyDocument' }),
      reference('target-terminal'),
      finding('resource-terminal'),
    ],
  },
  'target-waiting': { findings: [denied('kms:CreateKey'), reference('target-unsynced')], minutesLater: 1 },
  'two-writers': {
    findings: [
      finding('writers-conflict', {
        path: 'spec.visibilityTimeout',
        owners: ['queue-tuner'],
        rivals: ['argocd-controller'],
      }),
    ],
  },
  'unknown-flag': {
    findings: [
      ...failedStart('--reconcile-resources', 'unknown'),
      finding('crd-missing', { kind: 'AdoptedResource' }),
      finding('image-mismatch'),
      finding('resource-untouched'),
    ],
    replayed: [...failedStart('--reconcile-resources', 'unknown'), finding('resource-untouched')],
  },
};
