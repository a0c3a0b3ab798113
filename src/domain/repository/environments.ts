// Tells environments apart by the tokens in their paths and names, such as prod and staging.
import { groupBy, once, unique } from '../../lib/collections.ts';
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

/** Tokens that describe a repository's layout and never an environment, so they are ignored. */
const LAYOUT =
  /^(?:ack|aws|k8s|kubernetes|default|svc|https?|system|ya?ml|json|base|infra|infrastructure|platform|argo|argocd|flux|helm|helmfile|kustomization|kustomize|values|(?:app|application|chart|cluster|controller|env|environment|manifest|overlay|release|helmrelease|addon|template|resource)s?)$/;

const services = once(() => new Set(atlasServices()));

export function tokenize(...texts: (string | undefined)[]): string[] {
  const tokens = texts.flatMap((text) => text?.toLowerCase().match(/[a-z\d]+/g) ?? []);
  return unique(tokens.map((token) => own(SYNONYMS, token) ?? token)).filter(
    (token) => !LAYOUT.test(token) && !services().has(token),
  );
}

/** A bundle, a pin, or an object in a bundle. */
type InEnvironments = { environments: string[][] } | { bundle: { environments: string[][] } };

const listEnvironments = (each: InEnvironments): string[][] =>
  ('environments' in each ? each : each.bundle).environments;

/** The candidates that share the most tokens with `to`, ignoring tokens that all have. Ties are all returned. */
export function findClosest<T extends InEnvironments>(to: InEnvironments, candidates: readonly T[]): T[] {
  if (candidates.length < 2) return [...candidates];
  const tokenSets = candidates.map((candidate) => new Set(listEnvironments(candidate).flat()));
  const closest = listEnvironments(to).flatMap((tokens) => {
    const distinctive = tokens.filter((token) => !tokenSets.every((known) => known.has(token)));
    const scores = tokenSets.map((known) => distinctive.filter((token) => known.has(token)).length);
    const best = Math.max(...scores);
    return candidates.filter((_, index) => scores[index] === best);
  });
  return unique(closest);
}

const STAGE_OR_REGION =
  /^(?:prod|staging|dev|test|qa|uat|sandbox|preprod|nonprod|preview|demo|dr|east|west|north|south|central|northeast|southeast|us|eu|ap)$/;

/** Whether `a` and `b` each have a stage or region that the other lacks. Tokens in `more` count as stages too. */
export function environmentsDiffer(a: InEnvironments, b: InEnvironments, more?: ReadonlySet<string>): boolean {
  const hasOwnToken = (one: string[], other: string[]): boolean =>
    one.some((token) => (STAGE_OR_REGION.test(token) || more?.has(token)) && !other.includes(token));
  const differ = (one: string[], other: string[]): boolean => hasOwnToken(one, other) && hasOwnToken(other, one);
  return listEnvironments(a).every((one) => listEnvironments(b).every((other) => differ(one, other)));
}

/** The tokens that distinguish one service's version pins from each other, and so probably identify environments. */
export function findEnvironmentTokens(pins: readonly { service: string; environments: string[][] }[]): Set<string> {
  const distinctive = [...groupBy(pins, ({ service }) => service).values()].flatMap((servicePins) => {
    const tokens = servicePins.map(({ environments }) => environments.flat());
    return tokens.flat().filter((token) => !tokens.every((each) => each.includes(token)));
  });
  return new Set(distinctive);
}
