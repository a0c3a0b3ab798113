import { groupOfCrdName, isAckGroup } from '../ack.ts';
import { toJson } from '../input/json.ts';
import type { Patch } from '../schema/patch.ts';
import { shellLine } from './shell.ts';

export interface CommandContext {
  /** kubectl's flags for the cluster that was examined. Never a token or a password. */
  connection: string[];
  /** The flags that chose the charts. */
  charts: string[];
  /** The run compared with --to. */
  upgrading: boolean;
  allCharts: boolean;
  /** The arguments that select the CRDs of a run that reports all of those. */
  crdSelection?: string[];
}

export interface CrdApply {
  crd: string;
  controller: string;
  chartVersion: string;
}

export interface ObjectName {
  namespace?: string;
  name: string;
}

/** Builds the shell lines that fixes print. */
export class Commands {
  readonly context: CommandContext;

  constructor(context: CommandContext) {
    this.context = context;
  }

  kubectl(...args: string[]): string {
    return shellLine(['kubectl', ...args, ...this.context.connection]);
  }

  doctor(...args: string[]): string {
    return this.kubectl('ack-doctor', ...args, ...this.context.charts);
  }

  /** `crds --to`, which a local --chart would contradict. */
  checkUpgrade(name: string, version: string): string {
    const charts = this.context.charts.filter((word, index, all) => word !== '--chart' && all[index - 1] !== '--chart');
    return this.kubectl('ack-doctor', 'crds', name, '--to', version, '--fail-on', 'never', ...charts);
  }

  /** `TYPE/NAME` is one word, so that a name cannot be taken for a flag. */
  onObject(verb: string, resource: string, { namespace, name }: ObjectName, ...args: string[]): string {
    const where = namespace ? ['-n', namespace] : [];
    return shellLine([
      'kubectl',
      ...verb.split(' '),
      `${resource}/${name}`,
      ...where,
      ...this.context.connection,
      ...args,
    ]);
  }

  patch(resource: string, object: ObjectName, { type, body }: Patch): string {
    return this.onObject('patch', resource, object, '--type', type, '-p', toJson(body));
  }

  /** The pipe judges the cluster again when it is pasted, so it applies nothing that has since become unsafe. */
  applyCrds(applies: readonly [CrdApply, ...CrdApply[]], ...flags: string[]): string {
    const manifests = this.doctor('crds', ...this.selecting(applies), ...flags, '-o', 'manifests');
    return `${manifests} | ${this.kubectl('apply', '--server-side', '--force-conflicts', '-f', '-')}`;
  }

  private selecting(applies: readonly [CrdApply, ...CrdApply[]]): string[] {
    const { upgrading, allCharts, crdSelection } = this.context;
    const [{ crd, controller, chartVersion }] = applies;
    const several = applies.length > 1;
    // A range or `latest` could mean another version by the time that the line is pasted.
    if (upgrading) return [several || !crd.includes(`.${controller}.`) ? controller : crd, '--to', chartVersion];
    const foreign = allCharts || applies.some((apply) => !isAckGroup(groupOfCrdName(apply.crd)));
    return [
      ...((several ? crdSelection : undefined) ?? applies.map((apply) => apply.crd)),
      ...(foreign ? ['--all-charts'] : []),
    ];
  }
}
