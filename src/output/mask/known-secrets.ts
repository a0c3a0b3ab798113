// Collects the values at secret paths, so that they can be masked where an error or a sentence repeats them.
import { subjectKey, subjectOf } from '../../domain/kube/subject.ts';
import { isDistinctive, isNeverSecret } from '../../domain/secrets/values.ts';
import { remember } from '../../lib/collections.ts';
import type { Entry } from '../../model/entry.ts';
import { affectedSubjects } from '../../model/finding.ts';
import type { Report } from '../../model/report.ts';
import { Echoes } from '../../domain/secrets/echoes.ts';
import { Walk } from './walk.ts';

/** Maps each value to true if it is certainly a secret, or to false if it is just some variable's value. */
export type Secrets = Map<string, boolean>;

interface KnownSecrets {
  /** The secrets that cannot be mistaken for ordinary words, and so are masked in every finding. */
  everywhere: Echoes;
  /** The secrets found in each finding, and in the objects that the finding is about. */
  byEntry: Map<Entry, Secrets>;
}

/** A piece of a script or connection string that is at least this long is also masked on its own. */
const MIN_PART_LENGTH = 10;
/** A piece of a kro expression that only names a field, such as `${db.status.endpoint}` or `has(schema.spec.name)`. */
const FIELD_READ = /^(?:\$\{|[(!]|has\()*[a-z]\w*(?:\[\d\])?\.\??(?:spec|status|metadata)(?:\.\??\w+|\[\d\])+[()}]*$/;

export function collectSecrets({ entries, examined = [] }: Report): KnownSecrets {
  const names = new Set(examined.flatMap(({ metadata }) => [metadata.name, metadata.namespace]));
  const shown = new Set<string>();
  const all: Secrets = new Map();
  const byObject = new Map<string, Secrets>();
  for (const object of examined) {
    // A Deployment's variables are mostly flags that the user needs to see, so hide only what is surely secret.
    const found = findSecrets(
      (walk) => walk.value([object.spec, { annotations: object.metadata.annotations }], 'open'),
      shown,
    );
    const secrets = [...found].filter(([, certain]) => certain || object.kind !== 'Deployment');
    if (secrets.length === 0) continue;
    addAll(all, secrets);
    addAll(
      remember(byObject, subjectKey(subjectOf(object)), (): Secrets => new Map()),
      secrets,
    );
  }
  // A value that is visible elsewhere, such as a table's name, is not secret just because a variable repeats it.
  const mustHide = ([value, certain]: [string, boolean]): boolean => certain || !(names.has(value) || shown.has(value));

  const byEntry = new Map<Entry, Secrets>();
  for (const entry of entries) {
    const entrySecrets = findSecrets((walk) => [walk.record(entry.details), walk.record(entry.evidence)]);
    addAll(all, entrySecrets);
    if (byObject.size > 0)
      for (const subject of affectedSubjects(entry)) addAll(entrySecrets, byObject.get(subjectKey(subject)) ?? []);
    if (entrySecrets.size > 0) byEntry.set(entry, new Map([...entrySecrets].filter(mustHide)));
  }

  return { everywhere: findDistinctive([...all].filter(mustHide), new Set([...names, ...shown])), byEntry };
}

/** Builds a matcher for the secrets that cannot be mistaken for ordinary words, or for one of `names`. */
function findDistinctive(secrets: Iterable<[string, boolean]>, names: ReadonlySet<string | undefined>): Echoes {
  const everywhere = new Echoes();
  for (const [value, certain] of secrets) {
    const parts = value.split(/[\s"'=,;]+/).filter(({ length }) => length >= MIN_PART_LENGTH);
    for (const text of new Set([value, ...parts])) {
      if (value.includes('${') && FIELD_READ.test(text)) continue;
      if (isDistinctive(text) && (!names.has(text) || (certain && text === value)) && !isNeverSecret(text))
        everywhere.add(text);
    }
  }
  return everywhere;
}

function findSecrets(visit: (walk: Walk) => unknown, shown?: Set<string>): Secrets {
  const found: Secrets = new Map();
  visit(
    new Walk({
      secret(value, certain) {
        addAll(found, [[value, certain]]);
        return value;
      },
      value(value) {
        shown?.add(value);
        return value;
      },
      own: (text) => text,
    }),
  );
  return found;
}

function addAll(secrets: Secrets, more: Iterable<[string, boolean]>): void {
  for (const [value, certain] of more) secrets.set(value, certain || secrets.get(value) === true);
}
