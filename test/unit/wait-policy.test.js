// How `wait` treats every code. The clock is the number that the tracker is given, so no test waits.
import test from 'ava';
import { ReadinessTracker } from '../../src/commands/wait/readiness.ts';
import { objectRows } from '../../src/commands/shared/object-rows.ts';
import { subjectKey, subjectOf } from '../../src/domain/kube/subject.ts';
import { CODES, definitionOf } from '../../src/engine/codes.ts';
import { managed, synced } from '../support/ack-objects.js';
import { crd } from '../support/builders.js';

// What happens to an object that has the finding: while it is synced, while it is not, and while its status is that of
// an earlier spec. `grace` is a failure once the grace has passed, and `waits` lasts until the timeout.
const FAILS = ['fails', 'fails', 'fails'];
const FAILS_IF_CURRENT = ['fails', 'fails', 'waits'];
const FAILS_AFTER_GRACE = ['grace', 'grace', 'waits'];
const FAILS_AFTER_GRACE_IF_UNSYNCED = ['ready', 'grace', 'waits'];
const STOPS_CONTROLLER = ['ready', 'grace', 'grace'];
const NEVER_PASSES = ['waits', 'waits', 'waits'];
const CONDITIONS_DECIDE = ['ready', 'waits', 'waits'];

const LOST = { fields: [{ path: 'spec.a' }] };

// The details are those that the policy and the short cause read.
const TABLE = [
  ['service-account-missing', 'error', STOPS_CONTROLLER],
  ['rbac-dangling-binding', 'warning', CONDITIONS_DECIDE],
  ['rbac-missing', 'error', STOPS_CONTROLLER],
  ['rbac-escalation', 'error', CONDITIONS_DECIDE],
  ['capability-unhealthy', 'error', STOPS_CONTROLLER],
  ['controller-absent', 'warning', NEVER_PASSES],
  ['controller-external', 'info', CONDITIONS_DECIDE],
  ['image-mismatch', 'warning', CONDITIONS_DECIDE],
  ['crd-terminating', 'error', FAILS],
  ['crd-missing', 'error', STOPS_CONTROLLER],
  ['crd-stale', 'warning', CONDITIONS_DECIDE],
  ['crd-diverged', 'warning', CONDITIONS_DECIDE],
  ['crd-ahead', 'info', CONDITIONS_DECIDE],
  ['crd-orphaned', 'info', CONDITIONS_DECIDE],
  ['crd-upgrade-unsafe', 'error', CONDITIONS_DECIDE],
  ['known-fault', 'error', CONDITIONS_DECIDE],
  ['controller-misconfigured', 'error', STOPS_CONTROLLER],
  ['watched-crd-missing', 'error', STOPS_CONTROLLER],
  ['object-undecodable', 'error', STOPS_CONTROLLER],
  ['field-undeclared', 'error', FAILS_AFTER_GRACE],
  ['controller-panic', 'error', NEVER_PASSES],
  ['controller-down', 'error', STOPS_CONTROLLER],
  ['controller-down', 'warning', STOPS_CONTROLLER, { state: 'scaled-to-zero' }],
  ['rollout-stuck', 'warning', CONDITIONS_DECIDE],
  ['controller-duplicated', 'error', CONDITIONS_DECIDE],
  ['controller-lease-shared', 'error', STOPS_CONTROLLER],
  ['aws-credentials', 'error', STOPS_CONTROLLER],
  ['iam-denied', 'error', FAILS_AFTER_GRACE, { denials: [] }],
  ['iam-missing', 'warning', CONDITIONS_DECIDE, { actions: [] }],
  ['field-dropped', 'error', FAILS, LOST],
  ['field-not-restored', 'warning', FAILS, LOST],
  ['field-not-restored', 'info', CONDITIONS_DECIDE, LOST],
  ['object-refused', 'error', FAILS],
  ['kind-not-served', 'error', FAILS],
  ['resource-unhealthy', 'error', FAILS_AFTER_GRACE, { state: 'CREATE_FAILED' }],
  ['resource-unhealthy', 'error', NEVER_PASSES, { state: 'DEGRADED' }],
  ['resource-shared', 'warning', CONDITIONS_DECIDE],
  ['writers-conflict', 'warning', FAILS_AFTER_GRACE_IF_UNSYNCED],
  ['update-loop', 'error', FAILS_AFTER_GRACE],
  ['update-loop', 'warning', CONDITIONS_DECIDE],
  ['spec-rewritten', 'error', NEVER_PASSES],
  ['document-invalid', 'error', FAILS_IF_CURRENT, { message: 'refused' }],
  ['document-invalid', 'warning', CONDITIONS_DECIDE],
  ['iam-action-unknown', 'warning', CONDITIONS_DECIDE],
  ['trust-incomplete', 'error', FAILS_AFTER_GRACE, { message: 'refused' }],
  ['trust-incomplete', 'warning', CONDITIONS_DECIDE],
  ['aws-rule-broken', 'error', FAILS_IF_CURRENT],
  ['aws-rule-broken', 'warning', CONDITIONS_DECIDE],
  ['adoption-invalid', 'error', FAILS_AFTER_GRACE, { problem: 'not-found' }],
  ['adoption-invalid', 'error', FAILS_IF_CURRENT],
  ['already-exists', 'error', FAILS_AFTER_GRACE],
  ['resource-disowned', 'warning', CONDITIONS_DECIDE],
  ['resource-orphaned', 'info', CONDITIONS_DECIDE],
  ['region-drift', 'error', FAILS],
  ['region-drift', 'warning', CONDITIONS_DECIDE],
  ['account-drift', 'error', FAILS],
  ['account-drift', 'warning', CONDITIONS_DECIDE],
  ['protection-ignored', 'error', FAILS],
  ['protection-ignored', 'warning', CONDITIONS_DECIDE],
  ['reference-ignored', 'warning', FAILS],
  ['field-ignored', 'error', FAILS_AFTER_GRACE, { paths: [] }],
  ['field-ignored', 'warning', FAILS_AFTER_GRACE_IF_UNSYNCED, { paths: [] }],
  ['secret-missing', 'error', FAILS_AFTER_GRACE, { references: [] }],
  ['reference-unresolved', 'error', FAILS_AFTER_GRACE, { problem: 'missing-target' }],
  ['reference-unresolved', 'error', NEVER_PASSES, { problem: 'target-unsynced' }],
  ['reference-unresolved', 'error', NEVER_PASSES, { problem: 'target-terminal' }],
  ['reference-lost', 'warning', CONDITIONS_DECIDE, { target: {} }],
  ['still-in-use', 'error', NEVER_PASSES, { dependents: [] }],
  ['cidr-refused', 'error', FAILS_IF_CURRENT, { problem: 'size' }],
  ['cidr-refused', 'warning', CONDITIONS_DECIDE, { problem: 'overlaps', overlapping: [{ beingDeleted: true }] }],
  ['network-mismatch', 'error', CONDITIONS_DECIDE],
  ['value-taken', 'error', NEVER_PASSES, { paths: [], holder: {} }],
  ['sibling-needed', 'error', NEVER_PASSES, { sibling: {} }],
  ['sibling-needed', 'warning', CONDITIONS_DECIDE, { sibling: {} }],
  ['role-selectors-overlap', 'error', FAILS_AFTER_GRACE, { selectors: [] }],
  ['resource-untouched', 'error', STOPS_CONTROLLER, { reason: 'namespace-not-watched' }],
  ['resource-untouched', 'error', NEVER_PASSES, { reason: 'no-controller' }],
  ['resource-untouched', 'warning', CONDITIONS_DECIDE, { reason: 'unknown' }],
  ['common-error', 'error', NEVER_PASSES, { meaning: 'quota' }],
  ['common-error', 'warning', CONDITIONS_DECIDE, { meaning: 'throttled' }],
  ['resource-terminal', 'error', FAILS_IF_CURRENT],
  ['resource-error', 'warning', CONDITIONS_DECIDE],
  ['deletion-stuck', 'error', NEVER_PASSES],
  ['foreign-finalizer', 'warning', CONDITIONS_DECIDE],
  ['resource-stalled', 'warning', CONDITIONS_DECIDE],
  ['resource-stalled', 'warning', FAILS_AFTER_GRACE_IF_UNSYNCED, { stopped: true }],
  ['created-again', 'warning', CONDITIONS_DECIDE],
  ['created-again', 'error', CONDITIONS_DECIDE],
  ['change-reverted', 'warning', CONDITIONS_DECIDE],
  ['secret-not-sent', 'warning', CONDITIONS_DECIDE, { reference: {} }],
  ['zone-repeated', 'warning', CONDITIONS_DECIDE],
  ['resource-gone', 'error', NEVER_PASSES],
  ['export-not-written', 'error', FAILS_AFTER_GRACE],
  ['export-not-written', 'warning', CONDITIONS_DECIDE],
  ['status-outdated', 'warning', CONDITIONS_DECIDE],
  ['resource-advisory', 'warning', FAILS_IF_CURRENT, { message: 'Immutable Spec fields have been modified' }],
  ['resource-advisory', 'warning', CONDITIONS_DECIDE, { message: 'This field has no effect' }],
  ['resource-waiting', 'info', CONDITIONS_DECIDE],
  // Only `check` and `upgrade` raise these.
  ['resource-removed', 'error', CONDITIONS_DECIDE],
  ['protection-removed', 'warning', CONDITIONS_DECIDE],
  ['edit-ignored', 'error', FAILS, { path: 'spec.a', certain: true }],
  ['edit-ignored', 'warning', CONDITIONS_DECIDE, { path: 'spec.a', certain: false }],
  ['resource-renamed', 'error', FAILS_AFTER_GRACE, { outcome: 'failing' }],
  ['resource-renamed', 'warning', CONDITIONS_DECIDE, { outcome: 'created' }],
  ['immutable-changed', 'error', CONDITIONS_DECIDE],
  ['field-too-new', 'warning', CONDITIONS_DECIDE],
  ['expression-invalid', 'error', CONDITIONS_DECIDE],
  ['pin-changed', 'warning', CONDITIONS_DECIDE],
  ['upgrade-needs-iam', 'error', CONDITIONS_DECIDE],
  ['upgrade-needs-rbac', 'error', CONDITIONS_DECIDE],
  ['upgrade-removes-kind', 'error', CONDITIONS_DECIDE],
  ['upgrade-changes-behaviour', 'error', CONDITIONS_DECIDE],
  ['upgrade-has-faults', 'error', CONDITIONS_DECIDE],
  ['upgrade-fixes-faults', 'info', CONDITIONS_DECIDE],
  ['upgrade-unfinished', 'error', CONDITIONS_DECIDE],
  ['upgrade-pending', 'error', CONDITIONS_DECIDE],
];

const GRACE_MS = 30_000;
const POLLS_MS = [0, GRACE_MS - 1, GRACE_MS, 20 * GRACE_MS];
const TIMELINES = {
  'ready ready ready ready': 'ready',
  'failed failed failed failed': 'fails',
  'waiting waiting failed failed': 'grace',
  'waiting waiting waiting waiting': 'waits',
};
const NOT_SYNCED = { ...synced, status: 'False', message: 'Resource not synced' };
const SITUATIONS = [
  [synced, 'first'],
  [NOT_SYNCED, 'first'],
  [synced, 'former'],
];

function treatment(code, severity, details, [condition, freshness]) {
  const object = managed('a', {}, condition);
  const subject = subjectOf(object);
  const entries = [{ id: code, code, severity, subject, details, affects: [], deployments: [], causedBy: [] }];
  const rows = {
    objects: objectRows([{ object, crd: crd() }], entries, new Map()),
    states: new Map([[subjectKey(subject), { object, freshness, isDependency: false }]]),
  };
  const tracker = new ReadinessTracker(GRACE_MS, new Map());
  const timeline = POLLS_MS.map((now) => tracker.observe({ entries, notChecked: [], rows }, now).outcome).join(' ');
  return TIMELINES[timeline] ?? timeline;
}

test('wait treats each code as the table says', (t) => {
  for (const [code, severity, expected, details = {}] of TABLE) {
    const actual = SITUATIONS.map((situation) => treatment(code, severity, details, situation));
    t.deepEqual(actual, expected, JSON.stringify([code, severity, details]));
  }
});

test('every code has a row, and one whose policy depends on the finding has rows that differ', (t) => {
  const treatments = (code) => new Set(TABLE.flatMap(([name, , expected]) => (name === code ? [expected] : [])));
  const needed = (code) => (typeof definitionOf(code).traits.wait === 'function' ? 2 : 1);
  t.deepEqual(
    CODES.filter((code) => treatments(code).size < needed(code)),
    [],
  );
});
