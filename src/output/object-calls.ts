// The kubectl call for each action that is aimed at one object.
import { DELETION_POLICY } from '../domain/ack/lifecycle/protection.ts';
import { STOP_MANAGER } from '../domain/ack/upgrade/drift.ts';
import { Path } from '../domain/crd/path.ts';
import type { Action, ObjectRef } from '../model/fix.ts';

export interface ObjectCall {
  verb: string[];
  target: ObjectRef;
  args: string[];
  patch?: unknown;
}

const WRITERS = 'jsonpath={range .metadata.managedFields[*]}{.time} {.manager}{"\\n"}{end}';

/** Joins type and name into one argument, so that a name cannot be mistaken for a flag. */
export function kubectlName({ resource, name }: ObjectRef): string {
  return `${resource}/${name}`;
}

export function findObjectCall(action: Action): ObjectCall | undefined {
  return 'target' in action ? toObjectCall(action) : undefined;
}

export function toObjectCall(action: Extract<Action, { target: ObjectRef }>): ObjectCall {
  const manager = 'fieldManager' in action ? [`--field-manager=${action.fieldManager}`] : [];
  const call = (verb: string, ...args: string[]): ObjectCall => ({
    verb: verb.split(' '),
    target: action.target,
    args: [...args, ...manager],
  });
  const jsonPatch = (patch: unknown, ...args: string[]): ObjectCall => ({
    ...call('patch', ...args, '--type', 'json'),
    patch,
  });
  switch (action.type) {
    case 'patch':
      return { ...call('patch', '--type', action.patch.type), patch: action.patch.body };
    case 'annotate': {
      // No --overwrite, so that kubectl refuses if someone has set the annotation since the check.
      if (action.replaces === undefined) return call('annotate', `${action.key}=${action.value}`);
      const path = Path.of('metadata', 'annotations', action.key).toPointer();
      return jsonPatch([
        { op: 'test', path, value: action.replaces },
        { op: 'replace', path, value: action.value },
      ]);
    }
    case 'retain':
      return call('annotate', `${DELETION_POLICY}=retain`);
    case 'start':
      return call('scale', '--current-replicas', '0', '--replicas', '1');
    case 'stop': {
      const { generation } = action;
      const tests = generation === undefined ? [] : [{ op: 'test', path: '/metadata/generation', value: generation }];
      return jsonPatch([...tests, { op: 'add', path: '/spec/replicas', value: 0 }], `--field-manager=${STOP_MANAGER}`);
    }
    case 'delete':
      // With no controller running, the finalizer is never removed, so without a timeout kubectl would wait for ever.
      return call('delete', '--ignore-not-found', '--timeout=30s');
    case 'clear-status': {
      const { uid, finalizers } = action;
      const patch = [
        ...(uid ? [{ op: 'test', path: '/metadata/uid', value: uid }] : []),
        // A test for null passes if the field is unset.
        { op: 'test', path: '/metadata/finalizers', value: finalizers.length > 0 ? finalizers : null },
        { op: 'remove', path: '/status' },
      ];
      return jsonPatch(patch, '--subresource=status');
    }
    case 'restart':
      return call('rollout restart');
    case 'describe':
      return call('describe');
    case 'list-writers':
      return call('get', '-o', WRITERS);
  }
}
