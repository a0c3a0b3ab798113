// Holds every step that edits a spec against the object and its history. docs/output.md states the rules for users.
import type { History } from '../domain/ack/history/history.ts';
import { existsInAws, namingFields } from '../domain/ack/identity/aws-identity.ts';
import type { Resource } from '../domain/ack/resource.ts';
import { findEditEffect, findFillingReference } from '../domain/ack/values/manifest-field.ts';
import { findOldValue } from '../domain/ack/values/refused-update.ts';
import { keysOfPointer } from '../domain/crd/patch.ts';
import { Path } from '../domain/crd/path.ts';
import type { KubeObject } from '../domain/kube/object.ts';
import { formatForStep } from '../domain/secrets/step-value.ts';
import { listOf } from '../lib/phrases.ts';
import type { Fix } from '../model/fix.ts';
import { writeOperations } from './fix-rules.ts';

const NAME_RULE = 'must stay as AWS has it, or ACK may create a second resource and abandon this one.';

/** Replaces a fix that edits a field which a reference fills in, or which an existing resource cannot change. */
export function withPossibleEdits(fix: Fix, resource: Resource | undefined, history: History, isGone = false): Fix {
  const edits = resource ? editedFields(fix, resource.object) : [];
  if (!resource || edits.length === 0) return fix;
  const exists = !isGone && existsInAws(resource.object);
  const instead = (sentences: string[]): Fix => ({
    stage: fix.stage,
    fallback: fix.fallback,
    text: sentences.join(' '),
  });
  if (edits === 'name')
    return exists
      ? instead([
          `The status records an AWS resource, so its name in the spec ${NAME_RULE} If that was edited, put it back. If not, check that the resource still exists, and is yours.`,
        ])
      : fix;

  const names = exists ? namingFields(resource).map(toPath) : [];
  const restores = fix.action?.type === 'patch' && fix.action.purpose === 'restore';
  const putBack = (path: Path): string => {
    const old = formatForStep(path, findOldValue(path, resource, history));
    return old === undefined ? 'If that was edited, put it back.' : `Set it back to ${old}.`;
  };
  const findObjection = (path: Path): string | undefined => {
    const name = names.find((field) => field.overlaps(path));
    if (name) return `The AWS resource exists, so ${String(name)} ${NAME_RULE} ${putBack(name)}`;
    if (restores) return undefined;
    if (exists && findEditEffect(path, resource) === 'create-only')
      return `${String(path)} is set only when the resource is created: another value needs a new resource. ${putBack(path)}`;
    const reference = findFillingReference(path, resource);
    return (
      reference &&
      `The controller fills in ${String(path)} from ${String(reference)}, and accepts only one of the two. Change ${String(reference)}, or what it refers to.`
    );
  };
  const objections = edits.map((edit) => findObjection(toPath(edit)));
  const others = edits.filter((_, index) => objections[index] === undefined);
  if (others.length === edits.length) return fix;
  return instead([
    ...new Set(objections.flatMap((objection) => objection ?? [])),
    ...(others.length > 0 ? [`Look at ${listOf(others, Infinity)} instead.`] : []),
  ]);
}

function toPath(printed: string): Path {
  const parts = printed.split(/\["(.*?)"\]|[.[\]]/).filter(Boolean);
  return Path.of(...parts.map((part) => (/^\d+$/.test(part) ? Number(part) : part)));
}

function editedFields({ edits, action }: Fix, object: KubeObject): NonNullable<Fix['edits']> {
  // `rescue` keeps a value that the object has, and `withdraw` removes what only the controller wrote: no edit.
  if (edits || action?.type !== 'patch' || action.purpose === 'rescue' || action.purpose === 'withdraw')
    return edits ?? [];
  return writeOperations(action.patch, object).map(({ path }) => String(Path.of(...keysOfPointer(path))));
}
