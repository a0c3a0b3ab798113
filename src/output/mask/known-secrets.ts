// Collects the values at secret paths, so that they can be masked where an error or a sentence repeats them.
import { subjectKey, subjectOf } from '../../domain/kube/subject.ts';
import { isDistinctive, isNeverSecret } from '../../domain/secrets/values.ts';
import { remember } from '../../lib/collections.ts';
import type { Entry } from '../../model/entry.ts';
import { affectedSubjects } from '../../model/finding.ts';
import type { Report } from '../../model/report.ts';
import { Echoes } from '../../domain/secrets/echoes.ts';
import { Walk } from './walk.ts';

/** By value: whether it is certainly a secret, rather than just some variable's value. */
export type Secrets = Map<string, boolean>;

interface KnownSecrets {
  /** The secrets that cannot be mistaken for ordinary words, and so are masked in every finding. */
  everywhere: Echoes;
  /** The secrets of each finding itself, and of the objects that it is about. */
  byEntry: Map<Entry, Secrets>;
}

/** A part of a script or of a connection string that is this long may be repeated on its own. */
const MIN_PART_LENGTH = 10;

export function collectSecrets({ entries, examined = [] }: Report): KnownSecrets {
  const names = new Set(examined.flatMap(({ metadata }) => [metadata.name, metadata.namespace]));
  const shown = new Set<string>();
  const all: Secrets = new Map();
  const byObject = new Map<string, Secrets>();
  for (const object of examined) {
    // A Deployment's variables are mostly its flags, which the user needs to see.
    const found = findSecrets(
      (walk) => walk.value([object.spec, { annotations: object.metadata.annotations }], 'open'),
      shown,
    );
    const kept = [...found].filter(([, certain]) => certain || object.kind !== 'Deployment');
    if (kept.length === 0) continue;
    addAll(all, kept);
    addAll(
      remember(byObject, subjectKey(subjectOf(object)), (): Secrets => new Map()),
      kept,
    );
  }
  // A variable that holds the name of a table does not make that name a secret.
  const isHidden = ([value, certain]: [string, boolean]): boolean => certain || !(names.has(value) || shown.has(value));

  const byEntry = new Map<Entry, Secrets>();
  for (const entry of entries) {
    const own = findSecrets((walk) => [walk.record(entry.details), walk.record(entry.evidence)]);
    addAll(all, own);
    if (byObject.size > 0)
      for (const subject of affectedSubjects(entry)) addAll(own, byObject.get(subjectKey(subject)) ?? []);
    if (own.size > 0) byEntry.set(entry, new Map([...own].filter(isHidden)));
  }

  return { everywhere: findDistinctive([...all].filter(isHidden), new Set([...names, ...shown])), byEntry };
}

/** The secrets that cannot be mistaken for ordinary words, or for one of the objects' `names`. */
function findDistinctive(secrets: Iterable<[string, boolean]>, names: ReadonlySet<string | undefined>): Echoes {
  const everywhere = new Echoes();
  for (const [value, certain] of secrets) {
    const parts = value.split(/[\s"'=,;]+/).filter(({ length }) => length >= MIN_PART_LENGTH);
    for (const text of new Set([value, ...parts]))
      if (isDistinctive(text) && (!names.has(text) || (certain && text === value)) && !isNeverSecret(text))
        everywhere.add(text);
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
