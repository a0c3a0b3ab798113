// A fix is data. engine/plan.ts orders fixes, and the output turns their actions into shell commands.
import type { Resource } from '../domain/ack/resource.ts';
import type { Patch, SchemaField } from '../domain/crd/patch.ts';
import type { Statement } from '../domain/iam/policy.ts';
import type { ObjectName, Subject } from '../domain/kube/subject.ts';

/** The order in which fixes must be applied. */
export const STAGES = [
  'inspect',
  'protect',
  'backup',
  'access',
  'shared-crds',
  'crds',
  'chart',
  'controller',
  'aws',
  'objects',
  'retry',
  'upgrade',
  'afterwards',
  'verify',
  'lasting',
] as const;

export type Stage = (typeof STAGES)[number];

/** A step in any other stage may have to come before the steps for other objects, so it needs a place in one plan. */
export const INDEPENDENT_STAGES: readonly Stage[] = [
  'inspect',
  'access',
  'chart',
  'controller',
  'aws',
  'objects',
  'retry',
];

export interface TargetChart {
  controller: string;
  chart: string;
  chartVersion: string;
  shared: boolean;
  /** The user chose the chart with --chart or --to. */
  named: boolean;
  umbrella?: { name: string; version: string };
  /** If --chart was repeated, the 0-based index of the flag that gave this chart. */
  chartFlag?: number;
  /** The chart could not be loaded, so its CRDs come from the atlas (the bundled data on ACK's releases). */
  fromAtlas?: true;
  /** The chart comes only from a Helm release record, which someone without rights over CRDs may have written. */
  untrusted?: true;
}

export interface CrdFromChart extends TargetChart {
  crd: string;
}

export interface ObjectRef extends ObjectName {
  /** The resource type in kubectl's notation, such as `tables.dynamodb.services.k8s.aws`. */
  resource: string;
}

/** A file that saves every object of a CRD before the CRD is replaced. */
export interface Backup {
  crd: CrdFromChart;
  file: string;
  /** Changes whenever the CRD or one of its objects does. */
  id: string;
}

/** A Helm release, and the chart to upgrade it to. */
export interface HelmUpgrade {
  name: string;
  namespace: string;
  chart: string;
  version: string;
  /** If --chart was repeated, the 0-based index of the flag that gave this chart. */
  chartFlag?: number;
  inConfigMap?: true;
  /** String values to set: a new image tag, or the current region. They never come from the release's values. */
  set: Record<string, string>;
  /** Another field manager co-owns fields that have Helm's values, so Helm 4 would refuse to change them. */
  forceConflicts?: true;
  /** The arguments of --policy that the review used. */
  policies?: string[];
}

export type Action =
  | {
      type: 'apply-crds';
      crds: [CrdFromChart, ...CrdFromChart[]];
      /** Apply the CRDs although stored values would be lost, provided that this backup exists. */
      unsafe?: Backup;
      /** Some other CRDs of the run cannot be applied, which must not make this command fail. */
      othersBlocked?: true;
      /** Keep this as a separate command instead of merging it with the step's other applies. */
      apart?: true;
    }
  | { type: 'review-crd'; crd: CrdFromChart }
  | ({ type: 'upgrade-release' } & HelmUpgrade)
  /** Runs the plugin on the same cluster. `run-plugin` uses `args`, and `run-again` repeats this run's arguments. */
  | { type: 'run-plugin'; args: string[]; takesAws?: true }
  | { type: 'run-again' }
  | ({ type: 'back-up' } & Backup)
  | {
      type: 'patch';
      target: ObjectRef;
      patch: Patch;
      /**
       * `restore` sends what the object's source already says, and `rescue` saves a value that would otherwise be lost.
       * `withdraw` removes what only the controller wrote. Any other patch makes the object differ from its source.
       */
      purpose?: 'restore' | 'rescue' | 'withdraw';
      /** The patch would be pruned unless an earlier step has put this field into the CRD. */
      needsField?: SchemaField;
      /** The field manager to write as, if the tool that owns the object would remove what kubectl adds. */
      fieldManager?: string;
    }
  | {
      type: 'annotate';
      target: ObjectRef;
      key: string;
      value: string;
      /** The annotation's current value. The command fails if the value has changed. */
      replaces?: string;
      fieldManager?: string;
    }
  /** Keeps the AWS resource when the object is deleted. */
  | { type: 'retain'; target: ObjectRef; beingDeleted: boolean; fieldManager?: string }
  /** Overrides any policy that the objects have. Each selection is kubectl's arguments for some of them. */
  | { type: 'retain-all'; selections: string[][]; fieldManager?: string }
  /** If `generation` is set, the command fails once the Deployment has changed, for example after the upgrade. */
  | { type: 'stop'; target: ObjectRef; generation?: number }
  /** Only for the kinds that all controllers share, such as FieldExport, which have no AWS resource. */
  | { type: 'delete'; target: ObjectRef }
  /** The command fails if the finalizers have changed: with ACK's, the status may be the only record of a resource. */
  | { type: 'clear-status'; target: ObjectRef; uid?: string; finalizers: string[] }
  | { type: 'start' | 'restart' | 'describe' | 'list-writers'; target: ObjectRef }
  | { type: 'apply-manifests'; manifests: unknown[] };

/** YAML or JSON for the user to paste by hand, such as IAM policy statements. */
export type Snippet = string | { statements: Statement[] };

/** What a step does to a controller. The user can do none of these to one that runs outside the cluster. */
export type ControllerNeed = 'restart' | 'log' | 'version' | 'settings' | 'access';

/** A need for a newer controller. checks/shared/upgrade-controller.ts makes the fix for it. */
export interface ControllerUpgrade {
  service: string;
  /** The oldest version that will do. */
  version: string;
  /** The running version is not known, so it may be new enough. */
  ifOlder?: boolean;
  /** The running version can delete something in AWS when the object is changed or deleted. */
  canDelete?: boolean;
  /** By default `protect` if the running version can delete, else `chart`. */
  stage?: Stage;
  /** Whole sentences, which the step keeps when it is merged with others. */
  cautions?: string[];
  blocksResume?: true;
}

/** `object`, `controller`, or an object's kind. */
type SourceOwner = string;

interface ManualFix {
  stage: Stage;
  text: string;
  snippet?: Snippet;
  /** Fixes with the same `step` merge into one step, at the latest of their stages. Their texts must be equal. */
  step?: string;
  /**
   * The fields that the fix may set to a value other than the one in AWS. `name` means whichever fields name the AWS
   * resource. A patch can omit this, since its fields are read from the patch.
   */
  edits?: readonly string[] | 'name';
  /**
   * Whether the fix makes ACK reconcile the object, by a change of its spec or a new pod. It is needed only where
   * engine/needless-fixes.ts cannot infer that from the other fields.
   */
  reconciles?: boolean | 'perhaps';
  /** The fix only makes ACK retry a Terminal object, which another fix may do anyway. */
  retriesTerminal?: true;
  /** Drop this fix if an unrelated finding has a fix for the same object. */
  fallback?: true;
  /** Drop this advice if another fix gives the object, which is being deleted, the retain policy. */
  unlessRetained?: true;
  /** The advice must be read before any step that lets a pending deletion go ahead, even one for another object. */
  guardsDeletion?: true;
  /** This says what the `fallback` of the finding's cause says, with the object's own values, and so replaces it. */
  replacesFallback?: boolean;
  /** Until someone has done this, no command may let a controller resume work. */
  blocksResume?: true;
  /** engine/external-controller.ts has a substitute for each need, and infers the need from most stages. */
  needs?: ControllerNeed | 'nothing';
  /** The text for a controller outside the cluster. If `needs` is set too, its substitute follows. */
  ifExternal?: string;
  /** The objects that a manual step changes. With `edits` or the stage `objects`, they default to those of the finding. */
  targets?: ObjectRef[];
  /** engine/owners.ts replaces `formatSourceOf(sourceOf)` in the text with the source's name, if that is known. */
  sourceOf?: SourceOwner;
  /** engine/upgrades.ts merges the fixes that upgrade one controller. */
  upgrade?: ControllerUpgrade;
  action?: undefined;
  after?: undefined;
  inSource?: undefined;
  scriptable?: undefined;
}

interface CommandFix extends Omit<ManualFix, 'action' | 'after' | 'inSource' | 'scriptable'> {
  step: string;
  action: Action | undefined;
  /** Actions that must succeed first. The plan puts them earlier, and the command checks that they were done. */
  after?: Action[];
  /** Shown instead of the command if the tool that owns the object, such as Flux, rules out a live change. */
  inSource?: string;
  /** The command is the whole step and rests on no choice of the user's, so `-o script` runs it. */
  scriptable?: true;
}

export type Fix = ManualFix | CommandFix;

/** An action, with what must have succeeded before it. */
export interface Task {
  action: Action;
  after: Action[];
  /** The kubeconfig context to act on, if several clusters are examined. */
  context?: string;
}

export interface Step {
  stage: Stage;
  text: string;
  /** The ids of the findings that the step fixes. `subjects` lists what those findings are about. */
  findings: string[];
  subjects: Subject[];
  /** The clusters that the step is for, in a report on several. */
  contexts?: string[];
  tasks: Task[];
  snippet?: Snippet;
  scriptable?: boolean;
}

/** How a fix speaks of the place that an object is deployed from. */
export function formatSourceOf(owner: SourceOwner): string {
  return `the ${owner}'s source`;
}

export function objectRef(resource: string, { namespace, name }: ObjectName): ObjectRef {
  return { resource, namespace, name };
}

export function toObjectRef({ crd, object }: Resource): ObjectRef {
  return objectRef(crd.metadata.name, object.metadata);
}

/** `kubectl describe` of the pod, or of the Deployment if it has no pod. */
export function describePod(deployment: ObjectName, pod: string | undefined): Action {
  const target = pod ? objectRef('pod', { ...deployment, name: pod }) : objectRef('deployment', deployment);
  return { type: 'describe', target };
}
