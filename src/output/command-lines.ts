// Turns the actions of fixes into shell lines.
import { ACK_REGISTRY } from '../domain/ack/crds/charts.ts';
import { DELETION_POLICY } from '../domain/ack/lifecycle/protection.ts';
import type { ClusterIdentity } from '../domain/kube/subject.ts';
import { groupBy } from '../lib/collections.ts';
import { toJson } from '../lib/json.ts';
import { canonical } from '../lib/values.ts';
import type { Action, Backup, CrdFromChart, HelmUpgrade, ObjectRef, Task } from '../model/fix.ts';
import type { ChartChoice } from '../model/request.ts';
import { toObjectCall, kubectlName, findObjectCall } from './object-calls.ts';
import { shellLine, shellWord } from './shell.ts';

export interface ShellContext {
  /** kubectl's flags for the cluster that was examined. Never a token or a password. */
  connection: string[];
  /** Set if files were examined: lets a command check that it is running against the cluster they came from. */
  clusterIdentity?: ClusterIdentity;
  /** The value of KUBECONFIG, if the context is spread over several files. */
  kubeconfigs?: string;
  /** The flags that say where charts are pulled from. */
  sources: string[];
  /** The charts that the run compared with, without any credentials in their addresses. */
  charts: ChartChoice;
  /** Helm's flags for the same cluster. */
  helmConnection: string[];

  // Arguments for the actions that run the plugin again on the same input. The first two already include `sources`.
  compareCrd(crd: CrdFromChart): string[];
  printCrds(apply: Omit<Extract<Action, { type: 'apply-crds' }>, 'type'>): string[];
  /** Arguments for a run that fails until every prerequisite of the upgrade is done. */
  preflight(upgrade: HelmUpgrade): string[];
  sameRun: string[];
}

/** These actions are harmless on the wrong cluster, so they need no cluster identity guard. */
const READ_ONLY = new Set<Action['type']>(['review-crd', 'run-plugin', 'run-again', 'describe', 'list-writers']);

export type CommandLines = Pick<ShellCommands, 'toLine' | 'toFoldedLines'>;

/** For a run over several clusters: gives each task the flags of its own context. */
export function acrossClusters(byContext: ReadonlyMap<string | undefined, CommandLines>): CommandLines {
  const findCommands = ({ context }: Task): CommandLines => {
    const commands = byContext.get(context);
    if (!commands) throw new Error(`a task names the context ${context}, which was not examined`);
    return commands;
  };
  return {
    toLine: (task) => findCommands(task).toLine(task),
    toFoldedLines: (tasks) =>
      [...groupBy(tasks, findCommands)].flatMap(([commands, group]) => commands.toFoldedLines(group)),
  };
}

export class ShellCommands {
  constructor(private readonly context: ShellContext) {}

  /** One shell line, guarded so that it does nothing unless the task's prerequisites are done. */
  toLine(task: Task): string {
    return [...this.guards(task), this.command(task.action)].join(' && ');
  }

  /** Like `toLine` for each task, but folds tasks that differ only in object and values into one xargs line. */
  toFoldedLines(tasks: readonly Task[]): string[] {
    const alike = groupBy(tasks, (task) => {
      const call = findObjectCall(task.action);
      return call ? canonical([this.guards(task), call.verb, call.args.length]) : task;
    });
    return [...alike.values()].map((group) => {
      const calls = group.flatMap(({ action }) => findObjectCall(action) ?? []);
      const [call, another] = calls;
      if (!call || !another) return this.toLine(group[0]);
      const rows = calls.map(({ target, args }) => [
        kubectlName(target),
        `--namespace=${target.namespace ?? ''}`,
        ...args,
      ]);
      // xargs continues past an object that fails, and exits non-zero at the end.
      const xargs = `${this.envPrefix()}${shellLine(['xargs', '-0', '-n', String(call.args.length + 2), 'kubectl', ...call.verb, ...this.context.connection])}`;
      return [...this.guards(group[0]), `${shellLine(['printf', '%s\\0', ...rows.flat()])} | ${xargs}`].join(' && ');
    });
  }

  private command(action: Action): string {
    switch (action.type) {
      case 'apply-crds':
        // The pipe checks the cluster again when it is pasted, so it applies nothing that has since become unsafe.
        return `${this.plugin(this.context.printCrds(action), [])} | ${this.kubectl('apply', '--server-side', '--force-conflicts', '-f', '-')}`;
      case 'review-crd':
        return this.plugin(this.context.compareCrd(action.crd), []);
      case 'upgrade-release':
        return `${this.plugin(this.context.preflight(action))} && ${this.envPrefix()}${helmUpgradeLine(action, this.context)}`;
      case 'run-again':
        return this.plugin(this.context.sameRun);
      case 'run-plugin':
        return this.plugin(action.args);
      case 'back-up': {
        // Write to a .partial file first, so that a failed backup can be retried and a good one is never replaced.
        const [file, partial] = [shellWord(action.file), shellWord(`${action.file}.partial`)];
        return `test -s ${file} || (umask 077; ${this.kubectl('get', action.crd.crd, '-A', '-o', 'yaml')} > ${partial} && mv ${partial} ${file})`;
      }
      case 'apply-manifests': {
        const list = toJson({ apiVersion: 'v1', kind: 'List', items: action.manifests });
        return `${shellLine(['printf', '%s', list])} | ${this.kubectl('apply', '-f', '-')}`;
      }
      default: {
        const { verb, target, args } = toObjectCall(action);
        return this.onObjects(verb, [target], ...args);
      }
    }
  }

  /** Commands that fail unless the earlier steps have been done. They read the cluster, so they work in any shell. */
  private guards({ action, after }: Task): string[] {
    const kubectlWait = (targets: [ObjectRef, ...ObjectRef[]], jsonPath: string, value: string): string =>
      this.onObjects(['wait'], targets, `--for=jsonpath={${jsonPath}}=${value}`, '--timeout=5s');
    const retained = groupBy(
      after.flatMap((earlier) => (earlier.type === 'retain' ? earlier.target : [])),
      ({ namespace }) => namespace,
    );
    const field = action.type === 'patch' ? action.needsField : undefined;
    const { clusterIdentity } = this.context;
    return [
      ...(clusterIdentity && !READ_ONLY.has(action.type)
        ? [kubectlWait([clusterIdentity], '.metadata.uid', clusterIdentity.uid)]
        : []),
      ...after.flatMap((earlier) => (earlier.type === 'back-up' ? this.backupGuard(earlier, action) : [])),
      ...after.flatMap((earlier) =>
        earlier.type === 'stop' ? kubectlWait([earlier.target], '.spec.replicas', '0') : [],
      ),
      ...[...retained.values()].map((targets) =>
        kubectlWait(targets, `.metadata.annotations.${DELETION_POLICY.replaceAll('.', '\\.')}`, 'retain'),
      ),
      ...(field ? [kubectlWait([{ resource: 'crd', name: field.crd }], field.jsonPath, field.type)] : []),
    ];
  }

  private backupGuard(backup: Backup, action: Action): string {
    // An unsafe apply compares the backup with the cluster anyway, so it only needs the file to exist.
    return action.type === 'apply-crds'
      ? shellLine(['test', '-s', backup.file])
      : `${this.plugin(this.context.printCrds({ crds: [backup.crd], unsafe: backup }), [])} > /dev/null`;
  }

  /** --kubeconfig takes one file, and kubectl merges several only from the environment. */
  private envPrefix(): string {
    const { kubeconfigs } = this.context;
    return kubeconfigs ? `KUBECONFIG=${shellWord(kubeconfigs)} ` : '';
  }

  private kubectl(...args: string[]): string {
    return this.envPrefix() + shellLine(['kubectl', ...args, ...this.context.connection]);
  }

  private plugin(args: string[], sources = this.context.sources): string {
    return this.kubectl('ack-doctor', ...args, ...sources);
  }

  /** All `targets` must be in the same namespace. */
  private onObjects(verb: string[], targets: [ObjectRef, ...ObjectRef[]], ...args: string[]): string {
    const [{ namespace }] = targets;
    const nsFlag = namespace ? ['-n', namespace] : [];
    return (
      this.envPrefix() +
      shellLine(['kubectl', ...verb, ...targets.map(kubectlName), ...nsFlag, ...this.context.connection, ...args])
    );
  }
}

function helmUpgradeLine(upgrade: HelmUpgrade, { charts, helmConnection, sources }: ShellContext): string {
  const { name, namespace, inConfigMap, set, forceConflicts } = upgrade;
  const options = [
    '--reset-then-reuse-values',
    // It has no effect here. It keeps Helm 4 off the shared CRDs if the line is copied into a pipeline with --install.
    '--skip-crds',
    ...(forceConflicts ? ['--force-conflicts'] : []),
    ...Object.entries(set).flatMap(([key, value]) => ['--set-string', `${key}=${value}`]),
    ...sources.filter((word) => word === '--plain-http'),
    ...helmConnection,
  ];
  const words = ['helm', 'upgrade', name, ...chartArguments(upgrade, charts), '-n', namespace, ...options];
  return `${inConfigMap ? 'HELM_DRIVER=configmap ' : ''}${shellLine(words)}`;
}

function chartArguments(
  { chart, version, chartFlag = 0 }: HelmUpgrade,
  { given, repo, registry }: ChartChoice,
): string[] {
  const choice = given?.[chartFlag];
  if (choice && !choice.remote) return [choice.reference.startsWith('-') ? `./${choice.reference}` : choice.reference];
  const reference = choice?.reference.replace(/:[^:/]+$/, '');
  if (reference?.startsWith('oci://'))
    return [registry ? reference.replace(ACK_REGISTRY, registry) : reference, '--version', version];
  const source = (repo ?? registry ?? ACK_REGISTRY).replace(/\/+$/, '');
  return [...(source.startsWith('oci://') ? [`${source}/${chart}`] : [chart, '--repo', source]), '--version', version];
}
