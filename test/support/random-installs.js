// Installs made at random, each upgraded by pasting its plan. Nothing but the version may change.
// Importing this gives the test file a cluster and a registry.
import test from 'ava';
import fc from 'fast-check';
import { chmodSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chart, writeFiles, yamlOf } from './builders.js';
import { report } from './doctor.js';
import { sample } from './generated/trials.js';
import { pasteAll, printedPlan } from './plans.js';
import { useRegistry } from './registry.js';
import { withHelm } from './run.js';
import { install, useCluster } from './scenario.js';

export const cluster = useCluster(test);
export const registry = useRegistry(test);

const kubectl = (...args) => cluster.kubectl([...args, '-n', 'ack-system']);
const rewrite = (folder, name, from, to) =>
  writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(from, to));
const account = (name) => yamlOf({ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name } });
const patch = async (kind, operation) => {
  const { stdout } = await kubectl('get', kind, '-l', 'app.kubernetes.io/managed-by=Helm', '-o', 'name');
  await kubectl('patch', stdout.split('\n')[0], '--type=json', '-p', JSON.stringify([operation]));
};
const ROLE = 'eks.amazonaws.com/role-arn';

/** Each edits the `chart`, sets a value, is a post-renderer's `sed` script, or changes the `live` objects. */
const HARMLESS = {
  retain: { set: 'deletionPolicy=retain' },
  region: { set: 'aws.region=eu-west-1' },
  role: { set: `serviceAccount.annotations.${ROLE.replaceAll('.', '\\.')}=planted-value` },
  toleration: { set: 'deployment.tolerations[0].key=planted-value,deployment.tolerations[0].operator=Exists' },
  memory: { set: 'resources.limits.memory=1024Mi' },
  'pinned tag': { set: 'image.tag=FROM' },
  restart: { live: () => kubectl('rollout', 'restart', 'deploy') },
  'role by hand': { live: () => kubectl('annotate', 'sa', '--all', 'example.com/role=planted-value') },
  'image by hand': {
    live: async ({ from, to }) => {
      const { stdout } = await kubectl('get', 'deploy', '-o', 'jsonpath={..containers[0].image}');
      for (const version of [to, from])
        await kubectl('set', 'image', 'deploy', '--all', `*=${stdout.replace(from, version)}`);
    },
  },
};
/** After these a plain `helm upgrade` would change more than the version, so the plan may decline to upgrade. */
const DEVIATIONS = {
  'edited values': { chart: (folder) => rewrite(folder, 'values.yaml', /level: info/, 'level: planted-value') },
  'edited region': { chart: (folder) => rewrite(folder, 'values.yaml', /region: (''|"")/, 'region: ap-south-1') },
  'edited template': {
    chart: (folder) => rewrite(folder, 'templates/deployment.yaml', '{{ .Values.deletionPolicy }}', 'retain'),
  },
  'extra object': { chart: (folder) => writeFiles({ 'templates/extra.yaml': account('extra') }, folder) },
  'extra kind': {
    chart: (folder) =>
      writeFiles({ 'templates/map.yaml': '{apiVersion: v1, kind: ConfigMap, metadata: {name: extra}}' }, folder),
  },
  'sub-chart': {
    chart: (folder) =>
      cpSync(chart({ name: 'more', files: { 'templates/a.yaml': account('more') } }), join(folder, 'charts/more'), {
        recursive: true,
      }),
  },
  'post-rendered policy': { sed: 's/value: delete$/value: retain/' },
  'post-rendered replicas': { sed: 's/replicas: 1$/replicas: 2/' },
  'variable by hand': { live: () => kubectl('set', 'env', 'deploy', '--all', 'ACK_LOG_LEVEL=debug') },
  'new variable by hand': { live: () => kubectl('set', 'env', 'deploy', '--all', 'HTTPS_PROXY=planted-value') },
  'scaled by hand': { live: () => kubectl('scale', 'deploy', '--all', '--replicas=3') },
  'stopped by hand': { live: () => kubectl('scale', 'deploy', '--all', '--replicas=0') },
  'toleration by hand': {
    live: () =>
      patch('deploy', { op: 'add', path: '/spec/template/spec/tolerations', value: [{ operator: 'Exists' }] }),
  },
  'rule by hand': {
    live: () => patch('clusterrole', { op: 'add', path: '/rules/0/resourceNames', value: ['only'] }),
  },
  'deleted binding': { live: () => kubectl('delete', 'clusterrolebinding', '-l', 'app.kubernetes.io/managed-by=Helm') },
  'other applier': {
    live: async () => {
      const { stdout: input } = await cluster.helm3(['get', 'manifest', 'ack', '-n', 'ack-system']);
      const flags = ['--server-side', '--force-conflicts', '--field-manager=pipeline', '-n', 'ack-system'];
      await cluster.kubectl(['apply', ...flags, '-f', '-'], { input });
    },
  },
  'values set later': {
    live: ({ helm, folder, from }) =>
      cluster[helm](['upgrade', 'ack', folder, '-n', 'ack-system', '--reuse-values', '--set', `image.tag=${from}`], {
        allowFailure: true,
      }),
  },
  'old tag in the new chart': { next: (folder) => rewrite(folder, 'values.yaml', /tag: .*/, 'tag: 0.9.0') },
  'other new chart': { next: (folder) => rewrite(folder, 'values.yaml', /level: info/, 'level: warn') },
};
const ALL = { ...HARMLESS, ...DEVIATIONS };

/** Each deviation comes once by itself, so that no other hides it, and the rest are mixed. */
function trials(variant) {
  const harmless = fc.subarray(Object.keys(HARMLESS), { maxLength: 4 });
  const base = { helm: fc.constantFrom('helm3', 'helm4'), named: fc.boolean(), late: fc.boolean(), harmless };
  const deviations = [
    ...Object.keys(DEVIATIONS).map((name) => [name]),
    ...sample(fc.subarray(Object.keys(DEVIATIONS), { minLength: 2, maxLength: 3 }), 2, variant),
    ...Array.from({ length: 5 }, () => []),
  ];
  return sample(fc.record(base), deviations.length, variant).map((trial, index) => ({
    ...trial,
    deviations: deviations[index],
  }));
}

/** Helm 3 runs a program, and Helm 4 a plugin. */
function postRenderer(helm, scripts) {
  if (scripts.length === 0) return { args: [] };
  const folder = writeFiles({
    'edit/run': `#!/bin/sh\nexec sed -e '${scripts.join(';')}'\n`,
    'edit/plugin.yaml': yamlOf({
      apiVersion: 'v1',
      name: 'edit',
      version: '1.0.0',
      type: 'postrenderer/v1',
      runtime: 'subprocess',
      runtimeConfig: { platformCommand: [{ command: '${HELM_PLUGIN_DIR}/run' }] },
    }),
  });
  chmodSync(join(folder, 'edit/run'), 0o755);
  return helm === 'helm3'
    ? { args: ['--post-renderer', join(folder, 'edit/run')] }
    : { args: ['--post-renderer', 'edit'], env: { HELM_PLUGINS: folder } };
}

async function listInstalledObjects() {
  const kinds = 'deploy,sa,cm,role,rolebinding,clusterrole,clusterrolebinding';
  const { stdout } = await kubectl('get', kinds, '-l', '!kubernetes.io/bootstrapping', '-o', 'json');
  return JSON.parse(stdout).items.map(({ metadata: { name, labels, annotations }, ...rest }) => ({
    name,
    labels,
    annotations,
    ...rest,
  }));
}

export function testRandomInstalls(title, { chartAt, from, to, forked, published, variant }) {
  let pushed;
  const publish = () => (pushed ??= registry.push(...published.map(chartAt)));
  const upgradeTo = () => ['upgrade', '--to', to, ...registry.flags];

  test.serial(`${title}: an edit is not taken for stock because the registry has it`, async (t) => {
    const fork = chartAt(forked);
    rewrite(fork, 'values.yaml', /^deletionPolicy: delete/m, 'deletionPolicy: retain');
    await Promise.all([publish(), registry.push(fork)]);
    await install(cluster, 'ack', fork);
    const { withCode } = await report(cluster, upgradeTo(), { env: withHelm('helm3', cluster.env) });
    const { helm, differences } = withCode('upgrade-pending')[0].details;
    t.is(helm, undefined);
    t.regex(differences.flatMap(({ fields }) => fields).join(), /DELETION_POLICY/);
  });

  test.serial(`${title}: Helm 4 does not fail over an account that eksctl has labelled`, async (t) => {
    await publish();
    await install(cluster, 'ack', chartAt(from), { helm: 'helm4' });
    await kubectl('label', 'sa', '--all', '--overwrite', 'app.kubernetes.io/managed-by=eksctl');
    const env = withHelm('helm4', cluster.env);
    const lines = await printedPlan(cluster, upgradeTo(), { env });
    await pasteAll(cluster, lines.slice(0, -2), { env });
    const [{ status, chart: name }] = JSON.parse(
      (await cluster.helm3(['list', '-n', 'ack-system', '-o', 'json'])).stdout,
    );
    t.is(status, 'deployed');
    t.true(name.endsWith(to));
  });

  for (const [index, trial] of trials(variant).entries()) {
    const { helm, late, harmless, deviations } = trial;
    const changes = [...harmless, ...deviations].map((name) => ALL[name]);
    const named = trial.named || changes.some(({ next }) => next);
    const how = [helm, named && '--chart', late && 'reviewed early', ...harmless, ...deviations].filter(Boolean);
    test.serial(`${title} ${index}: ${how.join(', ')}`, async (t) => {
      await publish();
      const [folder, next] = [chartAt(from), chartAt(to)];
      for (const change of changes) change.chart?.(folder);
      for (const change of changes) change.next?.(next);
      const renderer = postRenderer(
        helm,
        changes.flatMap(({ sed }) => sed ?? []),
      );
      const values = changes.flatMap(({ set }) => (set ? ['--set', set.replace('FROM', from)] : []));
      await install(cluster, 'ack', folder, { helm, ...renderer, args: [...values, ...renderer.args] });

      const env = withHelm(helm, cluster.env);
      const args = ['upgrade', ...(named ? ['--chart', next] : ['--to', to]), ...registry.flags];
      const review = async () => ({
        lines: await printedPlan(cluster, args, { env }),
        stdout: (await report(cluster, args, { env })).stdout,
      });
      const early = late && deviations.length > 0 ? await review() : undefined;
      for (const { live } of changes) await live?.({ helm, folder, from, to });
      const { lines, stdout } = early ?? (await review());
      t.false(stdout.includes('planted-value'));

      const before = await listInstalledObjects();
      // The last two lines only read.
      const results = await pasteAll(cluster, lines.slice(0, -2), { env });
      const after = JSON.stringify(await listInstalledObjects());
      t.deepEqual(JSON.parse(after.replaceAll(to, from)), before);
      const [release] = JSON.parse((await cluster.helm3(['list', '--all', '-n', 'ack-system', '-o', 'json'])).stdout);
      const isUpgraded = release.chart.endsWith(to);
      t.false(isUpgraded && (release.status !== 'deployed' || after.includes(from)), 'it was upgraded half-way');
      if (deviations.length === 0) t.true(isUpgraded, results.map(({ stderr }) => stderr).join('') || stdout);
    });
  }
}
