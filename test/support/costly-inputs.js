// Small inputs that would cost far more than their size, if nothing bounded the work. Tests and benchmarks share them.
import { gzipSync } from 'node:zlib';
import {
  applied,
  ackChart,
  crd,
  file,
  jsonFile,
  list,
  object,
  resource,
  roleWithBinding,
  string,
  writeFiles,
} from './builders.js';
import { deltaLine, denial, managed, recoverable } from './ack-objects.js';

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const names = (count, prefix) => times(count, (index) => prefix + index.toString(36));
const nested = (depth, inner = '') => `${'['.repeat(depth)}${inner}${']'.repeat(depth)}`;

const tagged = crd({ fields: { name: string, tags: list(object({ key: string, value: string })) } });
const diffArgs = (path) => ['diff', 'resource', '-f', path, '--chart', ackChart('1.0.0', [tagged])];
export const crateText = (spec) =>
  `---\napiVersion: depot.services.k8s.aws/v1alpha1\nkind: Crate\nmetadata: {name: a}\nspec:\n${spec}\n`;
const doubling = (levels) =>
  `  a0: &a0 x\n${times(levels, (n) => `  a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n')}`;
const LONG_ANCHOR = `  a: &a ${'x'.repeat(50_000)}\n`;

/** Unsynced objects, each of which refers to those that `targetsOf` numbers. */
export function referring(count, targetsOf) {
  return times(count, (index) => {
    const crateRefs = targetsOf(index).map((target) => ({ from: { name: `c${target}` } }));
    const error = crateRefs.length > 0 ? 'the referenced resource is not synced yet' : 'boom';
    return managed(`c${index}`, { crateRefs }, recoverable(error));
  });
}

export const SHAPES = {
  chain: (count) => referring(count, (index) => (index + 1 < count ? [index + 1] : [])),
  ring: (count) => referring(count, (index) => [(index + 1) % count]),
  mesh: (count) => referring(count, (index) => times(5, (k) => (index * (k + 3) + k + 1) % count)),
};

export const whyArgs = (objects) => ['why', '-A', '--from', jsonFile(objects)];

export function escalation(role, ...rules) {
  const quoted = (items) => `[${items.map((item) => `"${item}"`).join(' ')}]`;
  const listed = rules.map(
    ({ apiGroups, resources, verbs }) =>
      `{APIGroups:${quoted(apiGroups)}, Resources:${quoted(resources)}, Verbs:${quoted(verbs)}}`,
  );
  return `clusterroles "${role}" is forbidden: user "u" (groups=["g"]) is attempting to grant RBAC permissions not currently held: ${listed.join(' ')}\n`;
}

export const wideRule = (prefix, groups, resources, verbs) => ({
  apiGroups: names(groups, prefix),
  resources: names(resources, 'r'),
  verbs: names(verbs, 'v'),
});

const ACCOUNT = { namespace: 'ops', name: 'manager' };
const role = (name, rules) => roleWithBinding(name, rules, ACCOUNT)[0];
const MAY_WRITE = { apiGroups: ['rbac.authorization.k8s.io'], resources: ['*'], verbs: ['create'] };

export function rbacInstallArgs(roles, held = [], others = []) {
  const cluster = jsonFile(roleWithBinding('manager', [MAY_WRITE, ...held], ACCOUNT), others);
  return ['rbac', '--service-account', 'ops/manager', '-f', jsonFile(roles), '--from', cluster];
}

const ALIASES = /refused: its aliases expand/;
const COMBINATIONS = /refused: the RBAC rules come to more than/;

/** Each is about 100 KB at most. It has the arguments of a run, and its `refusal` or its `exitCode`, which is usually 1. */
export const COSTLY_INPUTS = {
  'aliases of a long string': {
    refusal: ALIASES,
    args: () => diffArgs(file(crateText(`${LONG_ANCHOR}  b: [${times(15_000, () => '*a')}]`))),
  },
  'aliases as a key': {
    refusal: ALIASES,
    args: () => diffArgs(file(crateText(`${LONG_ANCHOR}  ? [${times(9000, () => '*a')}]\n  : b`))),
  },
  'aliases spread over documents': {
    refusal: ALIASES,
    args: () => diffArgs(file(crateText(doubling(12)).repeat(250))),
  },
  'aliases spread over files': {
    refusal: ALIASES,
    args: () => diffArgs(writeFiles(Object.fromEntries(times(250, (n) => [`${n}.yaml`, crateText(doubling(12))])))),
  },
  "aliases spread over a chart's files": {
    refusal: ALIASES,
    args: () => {
      const files = Object.fromEntries(times(250, (n) => [`crds/${n}.yaml`, `n: ${n}\nspec:\n${doubling(12)}`]));
      return [
        'diff',
        'resource',
        '-f',
        jsonFile(resource('a', {})),
        '--chart',
        writeFiles(files, ackChart('1.0.0', [tagged])),
      ];
    },
  },
  'merge keys': {
    refusal: ALIASES,
    args: () => diffArgs(file(crateText(`  a: &a {${names(5000, 'k')}}\n  b: [${times(7000, () => '{<<: *a}')}]`))),
  },
  'aliases of unknown fields, just within the limit': {
    args: () =>
      diffArgs(
        file(crateText(`  name: ${'x'.repeat(90_000)}\n  tags: [&a {${names(100, 'k')}}, ${times(700, () => '*a')}]`)),
      ),
  },
  'many unknown fields': { args: () => diffArgs(file(crateText(`  {${names(20_000, 'k')}}`))) },
  'a wide value, nested deeply': {
    args: () =>
      diffArgs(
        file(
          crateText(
            `  a: ${nested(
              190,
              times(49_000, () => 1),
            )}`,
          ),
        ),
      ),
  },
  'a chart that unpacks to 100 MB': {
    refusal: /refused: it unpacks to more than/,
    args: () => [
      'diff',
      'resource',
      '-f',
      jsonFile(resource('a', {})),
      '--chart',
      file(gzipSync(Buffer.alloc(1e8)), 'a.tgz'),
    ],
  },
  'deep JSON in a dump': {
    refusal: /refused: it nests/,
    args: () => ['why', '-A', '--from', file(`{"a":${nested(40_000)}}`)],
  },
  'deep JSON in a log': {
    args: () => ['why', '--logs', file(`${deltaLine(['A'], 'DEEP', 1).replace('"DEEP"', nested(20_000))}\n`.repeat(2))],
  },
  'deep JSON in an annotation': {
    exitCode: 2,
    args: () => {
      const text = JSON.stringify(applied(resource('a', { a: 'DEEP' }), {})).replace('\\"DEEP\\"', nested(40_000));
      return ['diff', 'resource', '-A', '--from', file(text), '--from', jsonFile(tagged)];
    },
  },
  'a long list whose items all changed': {
    args: () => {
      const tags = (extra) => times(1500, (n) => ({ key: 'k', ...extra(n) }));
      const stored = applied(resource('a', { tags: tags((n) => ({ x: n })) }), {
        tags: tags((n) => ({ value: `${n}` })),
      });
      return ['diff', 'resource', '-A', '--from', jsonFile(tagged, stored)];
    },
  },
  'many references to an object with many faults': {
    args: () => whyArgs(referring(2, (index) => times(1800, (n) => (index === 0 ? 1 : n + 2)))),
  },
  'wide rules in a message': {
    refusal: COMBINATIONS,
    args: () => [
      'rbac',
      '--logs',
      file(
        times(50, (n) =>
          escalation(`r${n}`, wideRule(`g${n}-`, 20, 20, 20)).replace('clusterroles', 'error clusterroles'),
        ).join(''),
      ),
    ],
  },
  'many refusals, just within the limit': {
    args: () => ['rbac', '--logs', file(times(220, (n) => escalation(`r${n}`, wideRule(`g${n}-`, 9, 10, 1))).join(''))],
  },
  'wide rules in many roles': {
    refusal: COMBINATIONS,
    args: () => rbacInstallArgs(times(100, (n) => role(`r${n}`, [wideRule(`g${n}-`, 20, 20, 20)]))),
  },
  'rules with long names': {
    refusal: COMBINATIONS,
    args: () => rbacInstallArgs([role('a', [{ ...wideRule('g', 100, 100, 1), verbs: ['v'.repeat(90_000)] }])]),
  },
  'wide rules against a wide role': {
    exitCode: 0,
    args: () =>
      rbacInstallArgs(
        [role('a', [wideRule('g', 60, 60, 60)])],
        [...times(800, (n) => wideRule(`h${n}-`, 1, 3, 3)), wideRule('g', 60, 60, 60)],
      ),
  },
  'roles that all aggregate one another': {
    args: () => {
      const aggregationRule = { clusterRoleSelectors: [{}] };
      const roles = times(200, (n) => roleWithBinding(`r${n}`, [wideRule(`g${n}-`, 1, 1, 1)], ACCOUNT));
      return rbacInstallArgs(
        roles.flatMap(([own, binding]) => [{ ...own, aggregationRule }, binding]),
        [{ ...wideRule('g', 1, 1, 1), apiGroups: ['*'] }],
      );
    },
  },
  'a policy of near misses': {
    args: () => {
      const name = 'a'.repeat(400);
      const Resource = times(240, (n) => `*${(n % 2 ? 'a?' : 'aa').repeat(100)}b${n}*`);
      const policy = jsonFile({ Statement: { Effect: 'Allow', Action: '*', Resource } });
      const log = times(70, (n) => denial(`s3:Get${n}`, `arn:aws:s3:::${name}${n}`)).join('\n');
      return ['why', '--logs', file(log), '--policy', policy];
    },
  },
  'a policy of aliases': {
    refusal: /refused: its statements take more than/,
    args: () => [
      'why',
      '--message',
      'boom',
      '--policy',
      file(`Statement: [&a {Effect: Deny, Action: a, Resource: b}, ${times(9000, () => '*a')}]`),
    ],
  },
  'a policy of many statements': {
    args: () => {
      const policy = jsonFile({ Statement: times(1000, () => ({ Effect: 'Deny', Action: '*', Resource: '*' })) });
      return [
        'why',
        '--logs',
        file(times(220, (n) => denial(`s3:Get${n}`, `arn:aws:s3:::b${n}`)).join('\n')),
        '--policy',
        policy,
      ];
    },
  },
};
