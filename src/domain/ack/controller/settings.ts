// A controller's flags, read from its container.
import { dig, listAt, textAt, textsAt } from '../../../lib/values.ts';
import { isSystemNamespace, type KubeObject } from '../../kube/object.ts';
import { parseSelector } from '../../kube/selector.ts';

export interface Settings {
  region?: string;
  /** Empty means all namespaces. */
  watchNamespaces: string[];
  watchSelector?: string;
  /** The kinds to reconcile. Empty means all kinds. */
  kinds: string[];
  deletionPolicy?: string;
  /** The `KEY=VALUE` entries of --resource-tags. */
  resourceTags: string[];
  gates: Map<string, boolean>;
  /** Cross-account resource management (CARM), which also makes the controller read namespace annotations. */
  carm: boolean;
  crossNamespace: boolean;
  leaderElection?: { namespace?: string };
  /** The longest resync period that the flags set. 0 if they set none. */
  longestResyncMs: number;
  /** The names of the flags that are passed. */
  flags: Set<string>;
  /** Flags whose value is unknown, because it comes from a ConfigMap or a Secret. */
  unreadFlags: Set<string>;
  /** The variable that --watch-namespace refers to, if the container lacks it. Kubernetes then leaves `$(NAME)` as it is. */
  unsetNamespaceVariable?: string;
  /** The host of --aws-endpoint-url, which gets the service's calls in place of AWS's own endpoint. */
  endpointHost?: string;
  /** Whether --aws-identity-endpoint-url is set. Otherwise the identity check goes to AWS, whatever `endpointHost` is. */
  hasIdentityEndpoint: boolean;
  /** The DELETION_POLICY variable, if no flag passes it on. It then has no effect. */
  unusedDeletionPolicy?: string;
}

const VARIABLE = /\$\((\w+)\)/g;
/** The strings that Go parses as false. */
const FALSE = /^(?:false|f|0)$/i;

export function parseSettings(container: unknown, namespace: string | undefined): Settings {
  const env = parseEnv(container, namespace);
  const rawFlags = parseFlags([...textsAt(container, 'command'), ...textsAt(container, 'args')]);
  const flag = (name: string): string | undefined =>
    rawFlags.get(name)?.replace(VARIABLE, (_, variable: string) => env.get(variable) ?? '') || undefined;
  const isUnread = (variable: string): boolean =>
    env.has(variable) ? env.get(variable) === undefined : listAt(container, 'envFrom').length > 0;
  const unread = [...rawFlags].filter(([, value]) =>
    [...value.matchAll(VARIABLE)].some(([, variable = '']) => isUnread(variable)),
  );
  const isOff = (name: string): boolean => FALSE.test(flag(name) ?? '');
  const splitList = (text = ''): string[] =>
    text
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean);
  const resyncSeconds = `${flag('reconcile-default-resync-seconds')} ${flag('reconcile-resource-resync-seconds')}`;
  const variables = [...(rawFlags.get('watch-namespace') ?? '').matchAll(VARIABLE)].map(([, name = '']) => name);
  return {
    // The region is the only one of these that the controller also reads from its environment.
    region: rawFlags.has('aws-region') ? flag('aws-region') : env.get('AWS_REGION') || undefined,
    watchNamespaces: splitList(flag('watch-namespace')),
    watchSelector: flag('watch-selectors'),
    kinds: splitList(flag('reconcile-resources')),
    deletionPolicy: flag('deletion-policy'),
    resourceTags: splitList(flag('resource-tags')),
    gates: new Map(
      splitList(flag('feature-gates')).map((gate) => {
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
    flags: new Set(rawFlags.keys()),
    unreadFlags: new Set(unread.map(([name]) => name)),
    unsetNamespaceVariable: variables.find((name) => !env.has(name) && !isUnread(name)),
    endpointHost: URL.parse(flag('aws-endpoint-url') ?? '')?.hostname,
    hasIdentityEndpoint: flag('aws-identity-endpoint-url') !== undefined,
    unusedDeletionPolicy: rawFlags.has('deletion-policy') ? undefined : env.get('DELETION_POLICY'),
  };
}

/** A variable whose value is unknown, such as one from a ConfigMap, maps to undefined. */
function parseEnv(container: unknown, namespace: string | undefined): Map<string | undefined, string | undefined> {
  const resolve = (entry: unknown): string | undefined => {
    if (!dig(entry, 'valueFrom')) return textAt(entry, 'value') ?? '';
    return textAt(entry, 'valueFrom', 'fieldRef', 'fieldPath') === 'metadata.namespace' ? namespace : undefined;
  };
  return new Map(listAt(container, 'env').map((entry) => [textAt(entry, 'name'), resolve(entry)]));
}

/** The last value of each flag, with `$(VAR)` not yet expanded. `--enable-*` flags never consume the next argument. */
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
export function whyNamespaceIgnored(
  namespace: string,
  { watchNamespaces, carm }: Settings,
): 'one-namespace' | 'carm-off' | 'system-namespace' | undefined {
  if (watchNamespaces.length === 1) return 'one-namespace';
  if (!carm) return 'carm-off';
  return isSystemNamespace(namespace) ? 'system-namespace' : undefined;
}
