import { valuesAt } from '../../domain/ack/atlas/field-path.ts';
import { knowledgeOf } from '../../domain/ack/kind-knowledge.ts';
import { isMarkedReadOnly } from '../../domain/ack/read-only.ts';
import { childSchema, isImmutable, schemaOf, type Schema } from '../../domain/crd/crd.ts';
import { Path } from '../../domain/crd/path.ts';
import { versionOf } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { isForced } from '../../domain/repository/deployers.ts';
import { uniqueBy } from '../../lib/collections.ts';
import { dig, isFields, sameValue } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Judged } from '../../model/repository-facts.ts';
import { sentence } from '../../model/words.ts';
import { identifyingFieldsOf } from './identity.ts';
import { approvable, placed } from './place.ts';

export interface ImmutableChangedDetails {
  path: Path;
  from: unknown;
  to: unknown;
  /**
   * `refused`: the CRD has a rule against it. `replaces`: the controller finds the AWS resource by this field.
   * `unsupported`: the controller cannot send the change to AWS.
   */
  effect: 'refused' | 'replaces' | 'unsupported';
  /** Flux answers the refusal by deleting the object. */
  forced?: true;
}

const EFFECTS: Record<ImmutableChangedDetails['effect'], string> = {
  refused: 'cannot change, so the API server will refuse this',
  replaces: 'names the AWS resource, so the controller may create another, and leave the old one behind, unmanaged',
  unsupported: 'cannot change in AWS, so the object will stop syncing, or the change will be ignored',
};

export const immutableChanged: Code<ImmutableChangedDetails> = defineCode({
  code: 'immutable-changed',
  inWait: 'report',
  manual: {
    title: 'A change to a field that cannot change',
    severity: 'error',
    meaning:
      'Since the revision that `--base` names, a field has changed that the CRD or the controller holds to be ' +
      'immutable, or by which the controller finds its AWS resource.',
    whatToDo:
      'Take the change back. For another value, add a second object, move what uses the first, and then remove that. ' +
      'Do not force the apply: replacing an object can delete its AWS resource. If the change is meant, ' +
      '[approve it](check.md#approving-a-change).',
  },
  describe: ({ details: { path, from, to, effect, forced } }) => ({
    summary: `${String(path)} ${EFFECTS[effect]}.${forced ? ' Flux is set to force it, and so deletes the object, which can delete its AWS resource.' : ''}`,
    threatensData: forced,
    evidence: [sentence`It changes from ${{ value: from, path }} to ${{ value: to, path }}.`],
    fix: [
      {
        stage: 'objects',
        text: `Take back the change to ${String(path)}. For another value, add a second object. Do not force the apply, or delete the object to apply it again: that can delete the AWS resource.`,
      },
    ],
  }),
});

export const changedImmutables = defineCheck({
  topic: 'changes',
  needs: ['repository', 'changes'],
  emits: [immutableChanged],
  run: ({ repository, changes }) =>
    (changes?.objects ?? []).flatMap(({ before: [before], after, removal }) =>
      // What is left of an overlay, or of a release, lacks its patches and values.
      (removal && before?.declared.unit.id !== after[0]?.declared.unit.id ? [] : after).flatMap((judged) => {
        const [old, { object }] = [before?.declared.object, judged.declared];
        if (!repository || !old || sameValue(old.spec, object.spec)) return [];
        return frozenFieldsOf(judged).flatMap(({ path, effect }) => {
          const [from, to] = [dig(old, ...path.keys), dig(object, ...path.keys)];
          // A rule compares two values, so a field may be added or taken away.
          if (from === undefined || from === null || to === undefined || sameValue(from, to)) return [];
          const finding = immutableChanged.finding(
            'error',
            subjectOf(object),
            { path, from, to, effect, forced: (effect === 'refused' && isForced(judged.declared)) || undefined },
            { key: String(path) },
          );
          const here = placed(finding, judged, repository, firstDifference(path, from, to));
          return approvable(here, judged, [String(path), from, to]);
        });
      }),
    ),
});

function frozenFieldsOf(judged: Judged): Pick<ImmutableChangedDetails, 'path' | 'effect'>[] {
  if (!judged.served) return [];
  const { object, crd } = judged.served.resource;
  const written = (paths: readonly Path[]): Path[] => paths.flatMap((path) => valuesAt(object, path).map(([at]) => at));
  const ruled = withRules(object.spec, childSchema(schemaOf(crd, versionOf(object)), 'spec'), Path.of('spec'));
  // A read-only object changes nothing in AWS, and may be pointed at another resource.
  const acts = !isMarkedReadOnly(object);
  const all = [
    ...ruled.map((path) => ({ path, effect: 'refused' as const })),
    ...written(acts ? identifyingFieldsOf(judged) : []).map((path) => ({ path, effect: 'replaces' as const })),
    ...written((acts && knowledgeOf(crd, [judged.basis.state.controller])?.immutable) || []).map((path) => ({
      path,
      effect: 'unsupported' as const,
    })),
  ];
  return uniqueBy(all, ({ path }) => String(path));
}

/** Kubernetes allows no such rule inside a list without keys. */
function withRules(value: unknown, schema: Schema | undefined, path: Path): Path[] {
  if (isImmutable(schema)) return [path];
  return Object.entries(schema && isFields(value) ? value : {}).flatMap(([key, child]) =>
    withRules(child, childSchema(schema, key), path.child(key)),
  );
}

/** The line of a list or a map that has changed is that of the part which has. */
function firstDifference(path: Path, from: unknown, to: unknown): Path {
  const keys = Array.isArray(to) ? [...to.keys()] : Object.keys(isFields(to) ? to : {});
  const key = keys.find((each) => !sameValue(dig(from, each), dig(to, each)));
  return key === undefined ? path : firstDifference(path.child(key), dig(from, key), dig(to, key));
}
