// Turns the actions of fixes into shell commands.
import { ACK_REGISTRY } from '../domain/ack/crds/charts.ts';
import { DELETION_POLICY } from '../domain/ack/lifecycle/protection.ts';
import type { ClusterIdentity } from '../domain/kube/subject.ts';
import { groupBy } from '../lib/collections.ts';
import { toJson } from '../lib/json.ts';
import { canonical, dig } from '../lib/values.ts';
import type { Action, Backup, CrdFromChart, HelmUpgrade, ObjectRef, Task } from '../model/fix.ts';
import type { ChartChoice } from '../model/request.ts';
import type { Call, ShellCommand } from './command-layout.ts';
import { toObjectCall, kubectlName, findObjectCall, type ObjectCall } from './object-calls.ts';

export interface ShellContext {
  /** kubectl's flags for the cluster that was examined. Never a token or a password. */
  connection: string[];
  /** Set if files were examined: lets a command check that it is running against the cluster they came from. */
  clusterIdentity?: ClusterIdentity;
  /** The value of KUBECONFIG, if the context is spread over several files. */
  kubeconfigs?: string;
  /** The flags that say where charts are pulled from. */
  sources: string[];
  /** --aws or --aws-profile, if the run had it. */
  aws: string[];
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

export type CommandLines = Pick<ShellCommands, 'forTask' | 'forTasksFolded'>;

/** For a run over several clusters: gives each task the flags of its own context. */
export function acrossClusters(byContext: ReadonlyMap<string | undefined, CommandLines>): CommandLines {
  const findCommands = ({ context }: Task): CommandLines => {
    const commands = byContext.get(context);
    if (!commands) throw new Error(`a task names the context ${context}, which was not examined`);
    return commands;
  };
  return {
    forTask: (task) => findCommands(task).forTask(task),
    forTasksFolded: (tasks) =>
      [...groupBy(tasks, findCommands)].flatMap(([commands, group]) => commands.forTasksFolded(group)),
  };
}

export class ShellCommands {
  constructor(private readonly context: ShellContext) {}

  /** A command that does nothing unless the task's prerequisites are done. */
  forTask(task: Task): ShellCommand {
    return [...this.guards(task), ...this.command(task.action)];
  }

  /** Like `forTask` for each task, but folds tasks that differ only in object and values into one xargs command. */
  forTasksFolded(tasks: readonly Task[]): ShellCommand[] {
    const toRow = ({ target, args, patch }: ObjectCall): string[] => [
      kubectlName(target),
      `--namespace=${target.namespace ?? ''}`,
      ...args,
      ...(patch === undefined ? [] : ['-p', toJson(patch)]),
    ];
    const alike = groupBy(tasks, (task) => {
      const call = findObjectCall(task.action);
      return call ? canonical([this.guards(task), call.verb, toRow(call).length]) : task;
    });
    return [...alike.values()].map((group) => {
      const calls = group.flatMap(({ action }) => findObjectCall(action) ?? []);
      const [call, another] = calls;
      if (!call || !another) return this.forTask(group[0]);
      const { env, args } = this.kubectl(...call.verb);
      // xargs continues past an object that fails, and exits non-zero at the end.
      const xargs = { env, args: ['xargs', '-0', '-n', String(toRow(call).length), ...args] };
      return [...this.guards(group[0]), [{ args: ['printf', '%s\\0', ...calls.flatMap(toRow)], close: ' |' }, xargs]];
    });
  }

  private command(action: Action): ShellCommand {
    switch (action.type) {
      case 'apply-crds': {
        // The pipe checks the cluster again when it is pasted, so it applies nothing that has since become unsafe.
        const print = this.plugin(this.context.printCrds(action), []);
        return [[{ ...print, close: ' |' }, this.kubectl('apply', '--server-side', '--force-conflicts', '-f', '-')]];
      }
      case 'review-crd':
        return [[{ ...this.plugin(this.context.compareCrd(action.crd), []), onlyShows: true }]];
      case 'upgrade-release': {
        const env = { ...this.env(), ...(action.inConfigMap && { HELM_DRIVER: 'configmap' }) };
        return [[this.plugin(this.context.preflight(action))], [{ env, args: helmUpgrade(action, this.context) }]];
      }
      case 'run-again':
        return [[this.plugin([...this.context.sameRun, ...this.context.aws])]];
      case 'run-plugin':
        return [[{ ...this.plugin([...action.args, ...(action.takesAws ? this.context.aws : [])]), onlyShows: true }]];
      case 'back-up': {
        // Write to a .partial file first, so that a failed backup can be retried and a good one is never replaced.
        const [file, partial] = [action.file, `${action.file}.partial`];
        const get = this.kubectl('get', action.crd.crd, '-A', '-o', 'yaml');
        return [
          [
            { open: '(umask 077; ', args: ['test', '-s', file], close: ' ||' },
            { open: '(', ...get, stdout: partial, close: ' &&' },
            { args: ['mv', partial, file], close: '))' },
          ],
        ];
      }
      case 'retain-all':
        return action.selections.map((selection) => [this.retain(selection, action.fieldManager)]);
      case 'apply-manifests':
        return [[{ ...this.kubectl('apply', '-f', '-'), stdin: toOneManifest(action.manifests) }]];
      default: {
        const { verb, target, args, patch } = toObjectCall(action);
        return [[{ ...this.onObjects(verb, [target], ...args), patch }]];
      }
    }
  }

  /** Commands that fail unless the earlier steps have been done. They read the cluster, so they work in any shell. */
  private guards({ action, after }: Task): ShellCommand {
    const kubectlWait = (targets: [ObjectRef, ...ObjectRef[]], jsonPath: string, value: string): Call => ({
      ...this.onObjects(['wait'], targets, '--timeout=5s', '--for', `jsonpath={${jsonPath}}=${value}`),
      isGuard: true,
    });
    const retained = groupBy(
      after.flatMap((earlier) => (earlier.type === 'retain' ? earlier.target : [])),
      ({ namespace }) => namespace,
    );
    const field = action.type === 'patch' ? action.needsField : undefined;
    const { clusterIdentity } = this.context;
    return [
      ...(clusterIdentity && !READ_ONLY.has(action.type) && !testsUid(action)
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
    ].map((call) => [call]);
  }

  private backupGuard(backup: Backup, action: Action): Call {
    // An unsafe apply compares the backup with the cluster anyway, so it only needs the file to exist.
    return action.type === 'apply-crds'
      ? { args: ['test', '-s', backup.file] }
      : { ...this.plugin(this.context.printCrds({ crds: [backup.crd], unsafe: backup }), []), stdout: '/dev/null' };
  }

  /** --kubeconfig takes one file, and kubectl merges several only from the environment. */
  private env(): Call['env'] {
    const { kubeconfigs } = this.context;
    return kubeconfigs ? { KUBECONFIG: kubeconfigs } : {};
  }

  retain(selection: string[], fieldManager: string | undefined): Call {
    const manager = fieldManager ? [`--field-manager=${fieldManager}`] : [];
    return this.kubectl('annotate', '--overwrite', ...manager, ...selection, `${DELETION_POLICY}=retain`);
  }

  kubectl(...args: string[]): Call {
    return { env: this.env(), args: ['kubectl', ...args, ...this.context.connection] };
  }

  plugin(args: string[], sources = this.context.sources): Call {
    return this.kubectl('ack-doctor', ...args, ...sources);
  }

  /** All `targets` must be in the same namespace. */
  private onObjects(verb: string[], targets: [ObjectRef, ...ObjectRef[]], ...args: string[]): Call {
    const [{ namespace }] = targets;
    const call = this.kubectl(...verb, ...targets.map(kubectlName), ...(namespace ? ['-n', namespace] : []));
    return { ...call, args: [...call.args, ...args] };
  }
}

/** A patch that tests its object's uid fails on any other cluster, and needs no guard of its own for that. */
function testsUid(action: Action): boolean {
  const patch = findObjectCall(action)?.patch;
  return (
    Array.isArray(patch) && patch.some((each) => dig(each, 'op') === 'test' && dig(each, 'path') === '/metadata/uid')
  );
}

function toOneManifest(items: unknown[]): unknown {
  return items.length === 1 ? items[0] : { apiVersion: 'v1', kind: 'List', items };
}

function helmUpgrade(upgrade: HelmUpgrade, { charts, helmConnection, sources }: ShellContext): string[] {
  const { name, namespace, set, forceConflicts } = upgrade;
  const options = [
    '--reset-then-reuse-values',
    ...(forceConflicts ? ['--force-conflicts'] : []),
    ...Object.entries(set).flatMap(([key, value]) => ['--set-string', `${key}=${value}`]),
    ...sources.filter((word) => word === '--plain-http'),
    ...helmConnection,
  ];
  return ['helm', 'upgrade', name, ...chartArguments(upgrade, charts), '-n', namespace, ...options];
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
