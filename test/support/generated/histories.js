// Random histories of one controller and its objects, replayed on a real cluster with real Helm.
import fc from 'fast-check';
import { ackChart, chart, crd, list, object, resource, string, yamlOf } from '../builders.js';
import { hotFix, listSpecs } from '../plans.js';
import { fetchObject, install } from '../scenario.js';

const CRATES = 'crates.depot.services.k8s.aws';
const first = {
  name: string,
  label: string,
  type_: string,
  lock: object({ model: string }),
  doors: list(object({ port: string, from: string })),
};
const second = {
  ...first,
  policy: string,
  lock: object({ model: string, code: string }),
  doors: list(object({ port: string, from: string, note: string })),
};
const { type_: _renamed, ...third } = { ...second, type: string, size: string };

/** The second version adds fields at each depth, and the third renames one. */
const CRDS = [first, second, third].map((fields, index) =>
  crd({ fields, generator: index < 2 ? 'v0.9.0' : 'v0.16.0' }),
);
const CHARTS = CRDS.map((definition, index) => ackChart(`1.${index}.0`, [definition]));

/** What an object's source may hold. The bits of a number choose among these. */
const PARTS = [
  (mark) => ({ label: mark }),
  (mark) => ({ policy: mark }),
  (mark) => ({ type_: mark }),
  (mark) => ({ lock: { model: 'm', code: mark } }),
  (mark) => ({ doors: [{ port: '22', from: 'anywhere', note: mark }] }),
];
const HOT_FIXES = [
  { label: null },
  { policy: null },
  { lock: { code: null, model: 'hot' } },
  { doors: [{ port: '22' }] },
  { label: 'hot' },
];

const pick = fc.nat(31);
const WEIGHTS = {
  upgrade: 4,
  'roll back': 1,
  'apply CRD': 2,
  'edit CRD': 1,
  deploy: 2,
  'roll back app': 1,
  'hot-fix': 4,
  'change owner': 1,
};
const event = fc.record({
  type: fc.oneof(...Object.entries(WEIGHTS).map(([type, weight]) => ({ arbitrary: fc.constant(type), weight }))),
  pick,
});

export const histories = fc.record({
  objects: fc.integer({ min: 1, max: 30 }),
  pick,
  events: fc.array(event, { minLength: 3, maxLength: 8, size: 'max' }),
});

export class History {
  controllerRevisions = [];
  appRevisions = [];
  hotFixes = new Map();
  owner = 'helm';

  static async of(cluster, { objects, pick: choice, events }) {
    const history = Object.assign(new History(), {
      cluster,
      names: Array.from({ length: objects }, (_, index) => `c${index}`),
    });
    await history.runController(0);
    await history.deploy(choice);
    for (const { type, pick: number } of events) await history.play(type, number);
    return history;
  }

  sourceOf(name) {
    return this.appRevisions.at(-1)[name];
  }

  hotFixedPartsOf(name) {
    return [...(this.hotFixes.get(name) ?? [])];
  }

  async installedCrd() {
    const { properties } = (await fetchObject(this.cluster, `crd/${CRATES}`)).spec.versions[0].schema.openAPIV3Schema
      .properties.spec;
    return {
      version: Number('policy' in properties) + Number('size' in properties),
      edited: 'default' in properties.name,
    };
  }

  async play(type, number) {
    const { cluster, controllerRevisions, appRevisions } = this;
    const running = controllerRevisions.at(-1);
    if (type === 'upgrade') await this.runController(Math.min(running + 1, 2));
    if (type === 'roll back' && controllerRevisions.length > 1) {
      await cluster.helm3(['rollback', 'ack-depot', '-n', 'ack-system']);
      controllerRevisions.push(controllerRevisions.at(-2));
    }
    // Never the third: without a backup it would lose values before the plugin was even run.
    if (type === 'apply CRD' && (await this.installedCrd()).version === 0) await cluster.apply(CRDS[1]);
    if (type === 'edit CRD') {
      const path = '/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/name/default';
      await cluster.kubectl([
        'patch',
        'crd',
        CRATES,
        '--type',
        'json',
        '-p',
        JSON.stringify([{ op: 'add', path, value: 'n' }]),
      ]);
      await cluster.crdChangesServed();
    }
    if (type === 'change owner') this.owner = 'argocd-controller';
    if (type === 'deploy' || type === 'change owner') await this.deploy(number);
    if (type === 'roll back app' && this.owner === 'helm' && appRevisions.length > 1) {
      await cluster.helm3(['rollback', 'app']);
      this.record(appRevisions.at(-2));
    }
    if (type === 'hot-fix') await this.hotFixSome(number);
  }

  async runController(version) {
    await install(this.cluster, 'ack-depot', CHARTS[version]);
    this.controllerRevisions.push(version);
  }

  async deploy(number) {
    const mark = `v${number % 2}`;
    const specOf = (name, bits) =>
      Object.assign({ name }, ...PARTS.filter((_, bit) => bits & (1 << bit)).map((part) => part(mark)));
    const specs = Object.fromEntries(this.names.map((name, index) => [name, specOf(name, number + index * 7)]));
    const objects = this.names.map((name) => resource(name, specs[name]));
    if (this.owner === 'helm')
      await install(this.cluster, 'app', chart({ name: 'app', templates: objects }), { namespace: 'default' });
    else
      await this.cluster.kubectl(['apply', '--validate=false', '--field-manager', this.owner, '-f', '-'], {
        input: yamlOf(objects),
      });
    this.record(specs);
  }

  /** Changing a part in the source overrides an earlier hot-fix of it. kubectl sends every part again. */
  record(specs) {
    for (const [name, parts] of this.hotFixes) {
      for (const part of parts) {
        if (this.owner !== 'helm' || JSON.stringify(specs[name][part]) !== JSON.stringify(this.sourceOf(name)[part]))
          parts.delete(part);
      }
    }
    this.appRevisions.push(specs);
  }

  async hotFixSome(number) {
    const before = await listSpecs(this.cluster);
    const chosen = this.names.filter((_, index) => (index + number) % 3 !== 1);
    for (const [index, name] of chosen.entries())
      await hotFix(this.cluster, resource(name), HOT_FIXES[(index + number) % HOT_FIXES.length]);
    const after = await listSpecs(this.cluster);
    // Removing a part that was never stored is not a hot-fix.
    for (const name of chosen) {
      const parts = Object.keys({ ...before[name], ...after[name] }).filter(
        (part) => JSON.stringify(before[name][part]) !== JSON.stringify(after[name][part]),
      );
      this.hotFixes.set(name, new Set([...this.hotFixedPartsOf(name), ...parts]));
    }
  }
}
