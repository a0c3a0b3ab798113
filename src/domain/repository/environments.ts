// Tells environments apart by the words in their paths and names, such as prod and staging.
import { once, unique } from '../../lib/collections.ts';
import { own } from '../../lib/values.ts';
import { atlasServices } from '../ack/atlas/releases.ts';

const SYNONYMS: Record<string, string> = {
  production: 'prod',
  prd: 'prod',
  stage: 'staging',
  stg: 'staging',
  development: 'dev',
  testing: 'test',
};

/** Words that say how a repository is laid out, and nothing of where a thing is deployed. */
const LAYOUT =
  /^(?:ack|aws|k8s|kubernetes|default|svc|https?|system|ya?ml|json|base|infra|infrastructure|platform|argo|argocd|flux|helm|helmfile|kustomization|kustomize|values|(?:app|application|chart|cluster|controller|env|environment|manifest|overlay|release|helmrelease|addon|template|resource)s?)$/;

const services = once(() => new Set(atlasServices()));

export function tokenize(...texts: (string | undefined)[]): string[] {
  const tokens = texts.flatMap((text) => text?.toLowerCase().match(/[a-z\d]+/g) ?? []);
  return unique(tokens.map((token) => own(SYNONYMS, token) ?? token)).filter(
    (token) => !LAYOUT.test(token) && !services().has(token),
  );
}

interface HasEnvironments {
  environments: string[][];
}

/** Those that share the most words with one of the environments. Words that all have do not count, and with none all fit. */
export function findNearestByEnvironment<T extends HasEnvironments>(
  { environments }: HasEnvironments,
  candidates: readonly T[],
): T[] {
  if (candidates.length < 2) return [...candidates];
  const tokenSets = candidates.map((candidate) => new Set(candidate.environments.flat()));
  const nearest = environments.flatMap((tokens) => {
    const distinguishing = tokens.filter((token) => !tokenSets.every((known) => known.has(token)));
    const scores = tokenSets.map((known) => distinguishing.filter((token) => known.has(token)).length);
    const best = Math.max(...scores);
    return candidates.filter((_, index) => scores[index] === best);
  });
  return unique(nearest);
}

const STAGE =
  /^(?:prod|staging|dev|test|qa|uat|sandbox|preprod|nonprod|preview|demo|dr|east|west|north|south|central|northeast|southeast|us|eu|ap)$/;

/** Whether each is marked as another stage or region than the other. `telling` are further words that name one. */
export function inDifferentEnvironments(
  a: HasEnvironments,
  b: HasEnvironments,
  distinguishing: ReadonlySet<string>,
): boolean {
  const markersIn = (tokens: string[]): string[] =>
    tokens.filter((token) => STAGE.test(token) || distinguishing.has(token));
  const differ = (one: string[], other: string[]): boolean =>
    markersIn(one).some((token) => !other.includes(token)) && markersIn(other).some((token) => !one.includes(token));
  return a.environments.every((one) => b.environments.every((other) => differ(one, other)));
}
