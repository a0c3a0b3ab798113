// A fix is data. engine/plan.ts orders fixes, and the output turns their actions into shell commands.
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

/** The chart that a CRD was compared with. */
export interface TargetChart {
  controller: string;
  chart: string;
  chartVersion: string;
  shared: boolean;
  /** The user named the chart with --chart or --to. */
  named: boolean;
  umbrella?: { name: string; version: string };
  /** Where --chart was repeated: which of them named the chart, counted from 0. */
  chartFlag?: number;
  /** The chart could not be loaded, so its CRDs were taken from the atlas. */
  fromAtlas?: true;
  /** The chart is known only from a release record that someone without rights over CRDs may have written. */
  untrusted?: true;
}

export interface CrdFromChart extends TargetChart {
  crd: string;
}

export interface ObjectRef extends ObjectName {
  /** The type, as kubectl takes it. */
  resource: string;
}

/** A file of every object of a CRD that is about to be replaced. */
export interface Backup {
  crd: CrdFromChart;
  file: string;
  /** Changes whenever the CRD or one of its objects does. */
  id: string;
}

/** A release, and the chart that it is to get. */
export interface HelmUpgrade {
  name: string;
  namespace: string;
  chart: string;
  version: string;
  /** Where --chart was repeated: which of them named the chart, counted from 0. */
  chartFlag?: number;
  inConfigMap?: true;
  /** Values to set as text: a new image tag, or the region that runs. They never come from the release's values. */
  set: Record<string, string>;
  /** Another manager shares fields whose values are Helm's own, which Helm 4 would refuse to change. */
  forceConflicts?: true;
  /** The arguments of --policy that the review used. */
  policies?: string[];
}

export type Action =
  | {
      type: 'apply-crds';
      crds: [CrdFromChart, ...CrdFromChart[]];
      /** Apply them although stored values would be lost. */
      unsafe?: Backup;
      /** Other CRDs of the run may not be applied, which is no failure of this step. */
      othersBlocked?: true;
      /** Keep this a command of its own, and do not merge it with the other applies of its step. */
      apart?: true;
    }
  | { type: 'review-crd'; crd: CrdFromChart }
  | ({ type: 'upgrade-release' } & HelmUpgrade)
  /** Runs the plugin on the same cluster, with these arguments or with those of this run. */
  | { type: 'run-plugin'; args: string[] }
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
      /** The name to write under, where the object's owner would remove what kubectl adds. */
      fieldManager?: string;
    }
  | {
      type: 'annotate';
      target: ObjectRef;
      key: string;
      value: string;
      /** The value that it has now. The command fails if that has changed. */
      replaces?: string;
      fieldManager?: string;
    }
  /** Keeps the AWS resource when the object is deleted. */
  | { type: 'retain'; target: ObjectRef; beingDeleted: boolean; fieldManager?: string }
  /** With a generation, it fails if the Deployment has changed since, as it has once the upgrade is done. */
  | { type: 'stop'; target: ObjectRef; generation?: number }
  /** Only for the shared kinds, which have no AWS resource. */
  | { type: 'delete'; target: ObjectRef }
  | { type: 'start' | 'restart' | 'describe' | 'list-writers'; target: ObjectRef }
  | { type: 'apply-manifests'; manifests: unknown[] };

/** YAML or JSON to put somewhere that no command reaches. */
export type Snippet = string | { statements: Statement[] };

interface ManualFix {
  stage: Stage;
  text: string;
  snippet?: Snippet;
  /** Fixes with one name are one step of the plan, at the latest of their stages, and must have the same text. */
  step?: string;
  /**
   * The fields of its finding's object that it may give another value than AWS has, or `name` for whichever names the
   * resource. A patch need not list its own.
   */
  edits?: readonly string[] | 'name';
  /** It is left out where an unrelated finding has a fix of its own for the same object. */
  fallback?: true;
  /** Until someone has done this, no command may let a controller resume work. */
  blocksResume?: true;
  action?: undefined;
  after?: undefined;
  inSource?: undefined;
}

interface CommandFix extends Omit<ManualFix, 'action' | 'after' | 'inSource'> {
  step: string;
  action: Action | undefined;
  /** What must have succeeded first. The plan puts it earlier, and the command checks for it. */
  after?: Action[];
  /** What to say instead where the object's owner rules out a live change. */
  inSource?: string;
}

export type Fix = ManualFix | CommandFix;

/** An action, with what must have succeeded before it. */
export interface Task {
  action: Action;
  after: Action[];
  /** Where several clusters are examined: the one that it acts on. */
  context?: string;
}

export interface Step {
  text: string;
  /** The ids of the findings that it fixes, and what those are about. */
  findings: string[];
  subjects: Subject[];
  tasks: Task[];
  snippet?: Snippet;
}

export function objectRef(resource: string, { namespace, name }: ObjectName): ObjectRef {
  return { resource, namespace, name };
}

/** `kubectl describe` of one of a Deployment's pods, or of the Deployment where there is none. */
export function describePod(deployment: ObjectName, pod: string | undefined): Action {
  const target = pod ? objectRef('pod', { ...deployment, name: pod }) : objectRef('deployment', deployment);
  return { type: 'describe', target };
}
