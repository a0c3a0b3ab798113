// A controller's flags, read from its container.
import { dig, listAt, textAt, textsAt } from '../../../lib/values.ts';
import type { KubeObject } from '../../kube/object.ts';
import { parseSelector } from '../../kube/selector.ts';

export interface Settings {
  region?: string;
  /** Empty for all. */
  watchNamespaces: string[];
  watchSelector?: string;
  /** Empty for all. */
  kinds: string[];
  deletionPolicy?: string;
  gates: Map<string, boolean>;
  /** Cross-account resource management (CARM), which also makes the controller read namespace annotations. */
  carm: boolean;
  crossNamespace: boolean;
  leaderElection?: { namespace?: string };
  /** The longest that its flags let a synced object go without a reconcile. 0 where they leave that to the default. */
  longestResyncMs: number;
  /** The names of the flags that are passed. */
  flags: Set<string>;
  /** Flags whose value comes from a ConfigMap or a Secret, which is not read. */
  unreadFlags: Set<string>;
  /** DELETION_POLICY, where no flag passes it on. The controller itself does not read it. */
  unusedDeletionPolicy?: string;
}

const SYSTEM_NAMESPACES = ['kube-system', 'kube-public', 'kube-node-lease'];

const VARIABLE = /\$\((\w+)\)/g;
/** What Go reads as false. */
const FALSE = /^(?:false|f|0)$/i;

export function parseSettings(container: unknown, namespace: string | undefined): Settings {
  const env = parseEnv(container, namespace);
  const written = parseFlags([...textsAt(container, 'command'), ...textsAt(container, 'args')]);
  const flag = (name: string): string | undefined =>
    written.get(name)?.replace(VARIABLE, (_, variable: string) => env.get(variable) ?? '') || undefined;
  const isUnread = (variable: string): boolean =>
    env.has(variable) ? env.get(variable) === undefined : listAt(container, 'envFrom').length > 0;
  const unread = [...written].filter(([, value]) =>
    [...value.matchAll(VARIABLE)].some(([, variable = '']) => isUnread(variable)),
  );
  const isOff = (name: string): boolean => FALSE.test(flag(name) ?? '');
  const list = (text = ''): string[] =>
    text
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean);
  const resyncSeconds = `${flag('reconcile-default-resync-seconds')} ${flag('reconcile-resource-resync-seconds')}`;
  return {
    // The region is the only one of these that the controller also reads from its environment.
    region: written.has('aws-region') ? flag('aws-region') : env.get('AWS_REGION') || undefined,
    watchNamespaces: list(flag('watch-namespace')),
    watchSelector: flag('watch-selectors'),
    kinds: list(flag('reconcile-resources')),
    deletionPolicy: flag('deletion-policy'),
    gates: new Map(
      list(flag('feature-gates')).map((gate) => {
        const [name = '', value = ''] = gate.split('=');
        return [name.trim(), !FALSE.test(value.trim())];
      }),
    ),
    carm: !isOff('enable-carm'),
    crossNamespace: !isOff('enable-cross-namespace'),
    leaderElection:
      flag('enable-leader-election') && !isOff('enable-leader-election')
        ? { namespace: flag('leader-election-namespace') ?? namespace }
        : undefined,
    longestResyncMs: 1000 * Math.max(0, ...(resyncSeconds.match(/\b\d+\b/g) ?? []).map(Number)),
    flags: new Set(written.keys()),
    unreadFlags: new Set(unread.map(([name]) => name)),
    unusedDeletionPolicy: written.has('deletion-policy') ? undefined : env.get('DELETION_POLICY'),
  };
}

/** A variable whose value is kept elsewhere maps to undefined. */
function parseEnv(container: unknown, namespace: string | undefined): Map<string | undefined, string | undefined> {
  const resolve = (entry: unknown): string | undefined => {
    if (!dig(entry, 'valueFrom')) return textAt(entry, 'value') ?? '';
    return textAt(entry, 'valueFrom', 'fieldRef', 'fieldPath') === 'metadata.namespace' ? namespace : undefined;
  };
  return new Map(listAt(container, 'env').map((entry) => [textAt(entry, 'name'), resolve(entry)]));
}

/** The last value of each flag, with its variables not yet filled in. A switch takes no separate value. */
function parseFlags(args: string[]): Map<string, string> {
  return new Map(
    args.flatMap((arg, index): [string, string][] => {
      const [, name, value] = /^--([\w-]+)(?:=(.*))?$/s.exec(arg) ?? [];
      return name ? [[name, value ?? (name.startsWith('enable-') ? 'true' : (args[index + 1] ?? ''))]] : [];
    }),
  );
}

export type WatchLimit = 'namespace-not-watched' | 'labels-not-watched' | 'kind-not-reconciled';

/** Why a controller with these settings never sees the object. */
export function whyNotWatched(
  { kind, metadata }: KubeObject,
  { watchNamespaces, watchSelector, kinds }: Settings,
): WatchLimit | undefined {
  if (watchNamespaces.length > 0 && metadata.namespace && !watchNamespaces.includes(metadata.namespace))
    return 'namespace-not-watched';
  if (!reconcilesKind(kinds, kind)) return 'kind-not-reconciled';
  return watchSelector && !selects(watchSelector, dig(metadata, 'labels')) ? 'labels-not-watched' : undefined;
}

export function reconcilesKind(kinds: Settings['kinds'], kind: string): boolean {
  return kinds.length === 0 || kinds.some((name) => name.toLowerCase() === kind.toLowerCase());
}

function selects(selector: string, labels: unknown): boolean {
  try {
    return parseSelector(selector)(labels);
  } catch {
    // A controller with a malformed selector does not start, and that outage is reported separately.
    return true;
  }
}

/** Why CARM does not read this namespace's annotations. The IAMRoleSelector gate may read them anyway. */
export function ignoresNamespace(
  namespace: string,
  { watchNamespaces, carm }: Settings,
): 'one-namespace' | 'carm-off' | 'system-namespace' | undefined {
  if (watchNamespaces.length === 1) return 'one-namespace';
  if (!carm) return 'carm-off';
  return SYSTEM_NAMESPACES.includes(namespace) ? 'system-namespace' : undefined;
}
