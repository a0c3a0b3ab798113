import type { Options } from 'yargs';
import type { ConnectionFlags } from '../../io/cluster/target.ts';
import { SEVERITIES, type Severity } from '../../model/finding.ts';

export interface Flags extends ConnectionFlags {
  /** The command's arguments. */
  words: string[];
  /** Notes on the values that a later use of the same flag replaced. */
  overridden?: string[];
  namespace?: string;
  allNamespaces?: boolean;
  selector?: string;
  output: 'table' | 'wide' | 'json' | 'yaml' | 'markdown' | 'manifests' | 'sarif' | 'github';
  failOn: Severity | 'never';
  ignore?: string[];
  showSecrets?: boolean;
  chart?: string[];
  from?: string[];
  to?: string;
  repo?: string;
  registry?: string;
  plainHttp?: boolean;
  offline?: boolean;
  allCharts?: boolean;
  allowUnsafe?: boolean;
  backup?: string;
  backupId?: string;
  filename?: string[];
  message?: string[];
  logs?: string[];
  /** `upgrade` takes several. */
  policy?: string | string[];
  preflight?: boolean;
  lineId?: string;
  base?: string;
  config?: string;
  timeout?: string;
  grace?: string;
  contexts?: string[];
  allContexts?: boolean;
  redact?: boolean;
  controller?: string[];
  serviceAccount?: string;
  values?: string[];
  set?: string[];
  releaseName?: string;
  v?: string;
}

export type FlagTable = Record<string, Options>;

/** A flag with one value. repeated-flags.ts says what becomes of a repeat. */
export function text(describe: string, options: Options = {}): Options {
  return {
    type: 'string',
    requiresArg: true,
    describe,
    coerce: (value: string | string[]) => [value].flat().at(-1),
    ...options,
  };
}

export function texts(describe: string, options: Options = {}): Options {
  return {
    type: 'string',
    requiresArg: true,
    describe,
    coerce: (value: string | string[]) => [value].flat(),
    ...options,
  };
}

export function toggle(describe: string, options: Options = {}): Options {
  return { type: 'boolean', describe, ...options };
}

export function spelled(flag: string): string {
  return flag.length > 1 ? `--${flag}` : `-${flag}`;
}

function inGroup(group: string, flags: FlagTable): FlagTable {
  return Object.fromEntries(Object.entries(flags).map(([name, options]) => [name, { group, ...options }]));
}

export function outputFlag(...extraFormats: string[]): Options {
  return text('Output format', {
    alias: 'o',
    default: 'table',
    choices: ['table', 'wide', 'json', 'yaml', 'markdown', ...extraFormats],
  });
}

export const ALL_CHARTS_FLAG: FlagTable = {
  'all-charts': toggle("Check every Helm release that ships CRDs, not only ACK's"),
};

export const CONTEXT_FLAGS: FlagTable = {
  contexts: texts('Examine these kubeconfig contexts, such as prod,staging', {
    coerce: (names: string | string[]) => [names].flat().flatMap((name) => name.split(',')),
  }),
  'all-contexts': toggle('Examine every context of the kubeconfig'),
};

export const FILE_FLAGS: FlagTable = {
  filename: texts('Manifests: a file, a folder, or - for stdin', { alias: 'f' }),
  // Accepted as in kubectl, and ignored: folders are always read recursively.
  recursive: toggle('', { alias: 'R', hidden: true }),
};

const KUBECTL_FLAGS = [
  'cluster',
  'user',
  'token',
  'username',
  'password',
  'as-uid',
  'certificate-authority',
  'client-certificate',
  'client-key',
  'tls-server-name',
  'cache-dir',
];

/** kubectl's own flags with one value. Aliases and wrappers rely on the last of them winning. */
export const LAST_WINS = [
  ...KUBECTL_FLAGS,
  'namespace',
  'all-namespaces',
  'selector',
  'output',
  'recursive',
  'v',
  'kubeconfig',
  'context',
  'as',
  'request-timeout',
  'server',
  'insecure-skip-tls-verify',
  'disable-compression',
];

export const COMMON_FLAGS: FlagTable = {
  namespace: text('Look in this namespace', { alias: 'n' }),
  'all-namespaces': toggle('Look in every namespace', { alias: 'A' }),
  selector: text('Only objects with these labels', { alias: 'l' }),
  output: outputFlag(),
  'fail-on': text('Exit 1 from this severity up', { default: 'warning', choices: [...SEVERITIES, 'never'] }),
  ignore: texts('Leave out findings with this code', {
    coerce: (codes: string | string[]) => [codes].flat().flatMap((code) => code.split(',')),
  }),
  'show-secrets': toggle('Do not mask values, and print the commands that need them'),
  redact: toggle('Also replace AWS account ids'),
  from: texts("Read the cluster's side from a snapshot, dumps, manifests or a chart"),
  v: text('From 1 up, show the stack of an unexpected failure; from 6 up, each request'),
  ...inGroup('Charts:', {
    chart: texts('Compare with this chart: a folder, a .tgz, oci://..., or a name with --repo. May be repeated'),
    to: text('Compare with another version of the chart: a version, a range or latest'),
    registry: text("Pull ACK's charts from oci://HOST/PREFIX", { defaultDescription: 'ECR Public' }),
    repo: text('Pull from this classic chart repository'),
    'plain-http': toggle('Reach the registry without TLS'),
    offline: toggle('Pull nothing; use the cache'),
  }),
  ...inGroup("Connection (kubectl's other flags work too):", {
    kubeconfig: text('The kubeconfig file to use'),
    context: text('The kubeconfig context to use'),
    as: text('Impersonate this user'),
    'request-timeout': text('How long one request may take', { defaultDescription: '15s of silence' }),
  }),
  ...Object.fromEntries(KUBECTL_FLAGS.map((name) => [name, text('', { hidden: true })])),
  server: text('', { alias: 's', hidden: true }),
  'as-group': texts('', { hidden: true }),
  'insecure-skip-tls-verify': toggle('', { hidden: true }),
  'disable-compression': toggle('', { hidden: true }),
};

export const EVIDENCE_FLAGS: FlagTable = {
  message: texts('Explain this error text; - reads it from stdin'),
  logs: texts('Explain this log file, or - for stdin'),
};

export function givesEvidence({ message, logs }: Flags): boolean {
  return message !== undefined || logs !== undefined;
}
