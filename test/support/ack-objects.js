// What an ACK controller would write, since none runs in the tests.
import { resource } from './builders.js';

export const synced = { type: 'ACK.ResourceSynced', status: 'True', message: 'Resource synced successfully' };
export const terminal = (message) => ({ type: 'ACK.Terminal', status: 'True', message });
export const recoverable = (message) => ({ type: 'ACK.Recoverable', status: 'True', message });
export const referenceFailure = (reason) => ({
  type: 'ACK.ReferencesResolved',
  status: 'Unknown',
  message: 'Reference resolution failed',
  reason,
});

/** An object that a controller has seen. */
export function managed(name, spec, conditions, { kind = 'Crate', service = 'depot', aws = {}, ...metadata } = {}) {
  const finalizers = [`finalizers.${service}.services.k8s.aws/${kind}`];
  const ackResourceMetadata = { ownerAccountID: '111122223333', region: 'eu-west-1', ...aws };
  return resource(name, spec, {
    kind,
    service,
    finalizers,
    generation: 1,
    ...metadata,
    status: { ackResourceMetadata, conditions: [conditions].flat() },
  });
}

/** The Lease of a controller that runs outside the cluster. It lasts long enough for a slow test. */
export function leaseOf(service, renewed = Date.now()) {
  return {
    apiVersion: 'coordination.k8s.io/v1',
    kind: 'Lease',
    metadata: { name: `ack-${service}.services.k8s.aws`, namespace: 'kube-system' },
    spec: {
      holderIdentity: 'elsewhere',
      leaseDurationSeconds: 600,
      renewTime: new Date(renewed).toISOString().replace('Z', '000Z'),
    },
  };
}

export function podOf({ metadata, spec }, containerStatus = {}) {
  const { name, image } = spec.template.spec.containers[0];
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: `${metadata.name}-0`, namespace: metadata.namespace, labels: spec.template.metadata.labels },
    spec: {
      nodeName: 'node',
      serviceAccountName: spec.template.spec.serviceAccountName,
      containers: [{ name, image }],
    },
    status: {
      phase: 'Running',
      containerStatuses: [
        { name, image, imageID: '', ready: true, restartCount: 0, state: { running: {} }, ...containerStatus },
      ],
    },
  };
}

export const CRASHING = {
  ready: false,
  restartCount: 5,
  state: { waiting: { reason: 'CrashLoopBackOff' } },
  lastState: { terminated: { exitCode: 1 } },
};

export function deltaLine(parts, desired, actual, fields = {}) {
  const object = { kind: 'Crate', namespace: 'default', name: 'a', generation: 1 };
  const diff = [{ Path: { Parts: ['Spec', ...parts] }, A: desired, B: actual }];
  return JSON.stringify({
    level: 'info',
    ts: '2026-03-01T10:00:00.000Z',
    logger: 'ackrt',
    msg: 'desired resource state has changed',
    ...object,
    ...fields,
    diff,
  });
}

export function errorLine(error, fields = { controllerKind: 'Crate', namespace: 'default', name: 'a' }) {
  return JSON.stringify({ level: 'error', ts: '2026-03-01T10:00:00.000Z', msg: 'Reconciler error', ...fields, error });
}

export function denial(action, resourceArn, role = 'ack-depot') {
  return `AccessDenied: User: arn:aws:sts::111122223333:assumed-role/${role}/1 is not authorized to perform: ${action} on resource: ${resourceArn} because no identity-based policy allows the ${action} action`;
}

export const QUOTA_ERROR =
  'LimitExceededException: Subscriber limit exceeded: Encryption mode changes are limited in the 24h window ending at 2026-03-02T08:00:00.000Z.';
