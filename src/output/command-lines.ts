// Turns the actions of fixes into shell lines.
import { ACK_REGISTRY } from '../domain/ack/crds/charts.ts';
import { groupOfCrdName, isAckGroup, serviceOfGroup } from '../domain/ack/names.ts';
import { DELETION_POLICY } from '../domain/ack/lifecycle/protection.ts';
import type { ClusterIdentity } from '../domain/kube/subject.ts';
import { groupBy } from '../lib/collections.ts';
import { toJson } from '../lib/json.ts';
import { canonical } from '../lib/values.ts';
import type { Action, Backup, CrdFromChart, HelmUpgrade, ObjectRef, Task } from '../model/fix.ts';
import { namesAnUpgrade, type ChartChoice } from '../model/request.ts';
import { helmUpgradeLine, idOfHelmLine } from './helm.ts';
import { callFor, kubectlNameOf, objectCallOf } from './object-calls.ts';
import { shellLine, shellWord } from './shell.ts';

export interface CommandContext {
  /** kubectl's flags for the cluster that was examined. Never a token or a password. */
  connection: string[];
  /** Where files were examined: what shows that a command has reached the cluster that they came from. */
  clusterIdentity?: ClusterIdentity;
  /** The value of KUBECONFIG, where the context is spread over several files. */
  kubeconfigs?: string;
  /** The flags that say where charts are pulled from. */
  sources: string[];
  /** The charts that the run compared with, without any login in their addresses. */
  charts: ChartChoice;
  allCharts: boolean;
  /** The `crds` arguments that reproduce this run's selection of CRDs. Absent if the run selected none. */
  crdSelection?: string[];
  /** Helm's flags for the same cluster. */
  helmConnection: string[];
  /** For an upgrade: the arguments that reproduce its selection of controllers. */
  upgradeSelection: string[];
  /** The `--ignore` flags of the run. */
  ignored: string[];
}

type Crds = readonly [CrdFromChart, ...CrdFromChart[]];

/** These do no harm on the wrong cluster. */
const READ_ONLY = new Set<Action['type']>([
  'review-crd',
  'review-upgrade',
  'review-again',
  'explain-all',
  'check-crds',
  'describe',
  'list-writers',
]);

export type CommandLines = Pick<Commands, 'lineFor' | 'foldedLinesFor'>;

/** For several clusters: each task is spelled for its own. */
export function acrossClusters(byContext: ReadonlyMap<string | undefined, CommandLines>): CommandLines {
  const commandsOf = ({ context }: Task): CommandLines => {
    const commands = byContext.get(context);
    if (!commands) throw new Error(`a task names the context ${context}, which was not examined`);
    return commands;
  };
  return {
    lineFor: (task) => commandsOf(task).lineFor(task),
    foldedLinesFor: (tasks) =>
      [...groupBy(tasks, commandsOf)].flatMap(([commands, own]) => commands.foldedLinesFor(own)),
  };
}

export class Commands {
  private readonly context: CommandContext;

  constructor(context: CommandContext) {
    this.context = context;
  }

  /** One line, which does nothing unless what had to come first has succeeded. */
  lineFor(task: Task): string {
    return [...this.proofsFor(task), this.command(task.action)].join(' && ');
  }

  /** Lines that do all of the tasks, with those that differ only in their object and its values folded into one. */
  foldedLinesFor(tasks: readonly Task[]): string[] {
    const calls = tasks.map((task) => ({ task, proofs: this.proofsFor(task), call: objectCallOf(task.action) }));
    const alike = groupBy(calls, (entry) =>
      entry.call ? canonical([entry.proofs, entry.call.verb, entry.call.args.length]) : entry,
    );
    return [...alike.values()].map((same) => {
      const [{ task, proofs, call }] = same;
      if (!call || same.length === 1) return this.lineFor(task);
      const rows = same.flatMap((entry) =>
        entry.call
          ? [[kubectlNameOf(entry.call.target), `--namespace=${entry.call.target.namespace ?? ''}`, ...entry.call.args]]
          : [],
      );
      // xargs goes on past an object that fails, and then fails itself.
      const each = `${this.environment()}${shellLine(['xargs', '-0', '-n', String(call.args.length + 2), 'kubectl', ...call.verb, ...this.context.connection])}`;
      return [...proofs, `${shellLine(['printf', '%s\\0', ...rows.flat()])} | ${each}`].join(' && ');
    });
  }

  private command(action: Action): string {
    switch (action.type) {
      case 'apply-crds': {
        // The pipe judges the cluster again when it is pasted, so it applies nothing that has since become unsafe.
        const { unsafe, othersHeldBack } = action;
        const flags = [...(unsafe ? consentFlags(unsafe) : []), ...(othersHeldBack ? ['--fail-on', 'never'] : [])];
        return `${this.checkCrds(action.crds, ...flags, '-o', 'manifests')} | ${this.kubectl('apply', '--server-side', '--force-conflicts', '-f', '-')}`;
      }
      case 'review-crd':
        return this.checkCrds([action.crd], '-o', 'wide', '--fail-on', 'never');
      case 'review-upgrade':
        return this.doctor('upgrade', action.resource, '--to', action.version, '--fail-on', 'never');
      case 'upgrade-release':
        return `${this.preflight(action)} && ${this.environment()}${helmUpgradeLine(action, this.context)}`;
      case 'review-again': {
        const { upgradeSelection, charts, ignored } = this.context;
        const given = (charts.given ?? []).flatMap(({ reference }) => ['--chart', reference]);
        const to = charts.to === undefined || charts.to === 'latest' ? [] : ['--to', charts.to];
        return this.doctor('upgrade', ...upgradeSelection, ...given, ...to, ...ignored);
      }
      case 'explain-all':
        return this.doctor('--fail-on', 'never');
      case 'check-crds':
        return this.doctor('crds', '--fail-on', 'never');
      case 'back-up': {
        // Only a whole backup gets the name, so one that failed can be taken again, and a good one is never replaced.
        const [file, partial] = [shellWord(action.file), shellWord(`${action.file}.partial`)];
        return `test -s ${file} || (umask 077; ${this.kubectl('get', action.crd.crd, '-A', '-o', 'yaml')} > ${partial} && mv ${partial} ${file})`;
      }
      case 'apply-manifests': {
        const list = toJson({ apiVersion: 'v1', kind: 'List', items: action.manifests });
        return `${shellLine(['printf', '%s', list])} | ${this.kubectl('apply', '-f', '-')}`;
      }
      default: {
        const { verb, target, args } = callFor(action);
        return this.onObjects(verb, [target], ...args);
      }
    }
  }

  /** Commands that fail unless the earlier steps have been done. They read the cluster, so they work in any shell. */
  private proofsFor({ action, after }: Task): string[] {
    const waitFor = (targets: [ObjectRef, ...ObjectRef[]], jsonPath: string, value: string): string =>
      this.onObjects(['wait'], targets, `--for=jsonpath={${jsonPath}}=${value}`, '--timeout=5s');
    const retained = groupBy(
      after.flatMap((earlier) => (earlier.type === 'retain' ? earlier.target : [])),
      ({ namespace }) => namespace,
    );
    const field = action.type === 'patch' ? action.needsField : undefined;
    const { clusterIdentity } = this.context;
    return [
      ...(clusterIdentity && !READ_ONLY.has(action.type)
        ? [waitFor([clusterIdentity], '.metadata.uid', clusterIdentity.uid)]
        : []),
      ...after.flatMap((earlier) => (earlier.type === 'back-up' ? this.proofOfBackup(earlier, action) : [])),
      ...after.flatMap((earlier) => (earlier.type === 'stop' ? waitFor([earlier.target], '.spec.replicas', '0') : [])),
      ...[...retained.values()].map((targets) =>
        waitFor(targets, `.metadata.annotations.${DELETION_POLICY.replaceAll('.', '\\.')}`, 'retain'),
      ),
      ...(field ? [waitFor([{ resource: 'crd', name: field.crd }], field.jsonPath, field.type)] : []),
    ];
  }

  /** Reviews the release again when the line is pasted, and fails while anything that must come first is undone. */
  private preflight(upgrade: HelmUpgrade): string {
    const { name, namespace, version, chartFlag = 0, policies = [] } = upgrade;
    const own = this.context.charts.given?.[chartFlag];
    const target = [...(own ? ['--chart', own.reference] : []), ...(own?.remote === false ? [] : ['--to', version])];
    const proof = [
      ...policies.map((policy) => `--policy=${policy}`),
      '--preflight',
      '--line-id',
      idOfHelmLine(upgrade),
    ];
    return this.doctor('upgrade', name, '-n', namespace, ...target, ...proof, ...this.context.ignored);
  }

  private proofOfBackup(backup: Backup, action: Action): string {
    // An unsafe apply holds the backup to the cluster itself.
    return action.type === 'apply-crds'
      ? shellLine(['test', '-s', backup.file])
      : `${this.checkCrds([backup.crd], ...consentFlags(backup), '-o', 'manifests')} > /dev/null`;
  }

  /** --kubeconfig takes one file, and kubectl merges several only from the environment. */
  private environment(): string {
    const { kubeconfigs } = this.context;
    return kubeconfigs ? `KUBECONFIG=${shellWord(kubeconfigs)} ` : '';
  }

  private kubectl(...args: string[]): string {
    return this.environment() + shellLine(['kubectl', ...args, ...this.context.connection]);
  }

  private doctor(...args: string[]): string {
    return this.kubectl('ack-doctor', ...args, ...this.context.sources);
  }

  /** The objects are of one namespace. */
  private onObjects(verb: string[], targets: [ObjectRef, ...ObjectRef[]], ...args: string[]): string {
    const [{ namespace }] = targets;
    const where = namespace ? ['-n', namespace] : [];
    return (
      this.environment() +
      shellLine(['kubectl', ...verb, ...targets.map(kubectlNameOf), ...where, ...this.context.connection, ...args])
    );
  }

  /** An `ack-doctor crds` command for these CRDs, against the same chart. A single CRD is selected by its own name. */
  private checkCrds(crds: Crds, ...flags: string[]): string {
    const { charts, allCharts, crdSelection } = this.context;
    const [first] = crds;
    const anyForeign = crds.some(({ crd }) => !isAckGroup(groupOfCrdName(crd)));
    const service = first.named && !anyForeign ? [first.controller] : undefined;
    const shorthand = namesAnUpgrade(charts) ? service : crdSelection;
    // A service's name stands for its own CRDs too.
    const names =
      (crds.length > 1 && !(namesAnUpgrade(charts) && crds.every(({ shared }) => shared)) ? shorthand : undefined) ??
      crds.map(({ crd }) => crd);
    const scope = allCharts || anyForeign ? ['--all-charts'] : [];
    // Only a real chart's CRDs are printed, so one that the atlas stood in for has to be pulled.
    const mustPull = flags.includes('manifests') && crds.some(({ fromAtlas }) => fromAtlas);
    const sources = this.context.sources.filter((word) => !mustPull || word !== '--offline');
    return this.kubectl(
      'ack-doctor',
      'crds',
      ...names,
      ...scope,
      ...flags,
      ...this.chartFlags(first, names),
      ...sources,
    );
  }

  /** The version is pinned: a range or `latest` could mean another by the time that the line is pasted. */
  private chartFlags(
    { crd, named, chart: name, chartVersion, controller, umbrella, chartFlag = 0 }: CrdFromChart,
    names: string[],
  ): string[] {
    const { charts } = this.context;
    const { given = [] } = charts;
    // Outside an upgrade, one command covers the CRDs of every chart. An upgrade has a command for each chart.
    if (!namesAnUpgrade(charts)) return given.flatMap(({ reference }) => ['--chart', reference]);
    if (!named) return [];
    const own = given[chartFlag];
    if (own) return ['--chart', own.reference, ...(own.remote ? ['--to', umbrella?.version ?? chartVersion] : [])];
    const namesTellTheChart = names.includes(controller) || serviceOfGroup(groupOfCrdName(crd)) === controller;
    const reference = charts.repo ? name : `${charts.registry ?? ACK_REGISTRY}/${name}`;
    return [...(namesTellTheChart ? [] : ['--chart', reference]), '--to', chartVersion];
  }
}

function consentFlags({ file, id }: Backup): string[] {
  return ['--allow-unsafe', '--backup', file, '--backup-id', id];
}
