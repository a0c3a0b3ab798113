// Loads the rules for update loops from data/loops.yaml, which documents them.
import { readDataYaml } from '#data';
import { once } from '../../../lib/collections.ts';
import { textAt } from '../../../lib/values.ts';
import type { Crd } from '../../crd/crd.ts';
import type { Path } from '../../crd/path.ts';
import { parseFieldPath } from '../../crd/field-path.ts';
import type { Resource } from '../resource.ts';

/** A KMS key field that causes an update loop unless it is set to the key's ARN. */
export interface KeyField {
  crd: string;
  kind: string;
  path: Path;
  reference: string;
  referenceSince: string;
  quota?: string;
}

type RuleFile = Record<'prefixes' | 'addedTags' | 'autoUpgradedVersions' | 'identifyingKeys', string[]> & {
  synonyms: Record<string, string>;
  keyFields: (Omit<KeyField, 'path'> & { path: string })[];
};

export const loopRules = once(() => {
  const file = readDataYaml('loops.yaml') as RuleFile;
  return {
    prefix: new RegExp(`^(?:${file.prefixes.join('|')})`, 'i'),
    synonyms: file.synonyms,
    addedTag: new RegExp(`^(?:${file.addedTags.join('|')})`),
    autoUpgradedVersion: new RegExp(`(?:${file.autoUpgradedVersions.join('|')})$`, 'i'),
    identifyingKey: new RegExp(`^(?:${file.identifyingKeys.join('|')})$`, 'i'),
    keyFields: file.keyFields.map((field): KeyField => ({ ...field, path: parseFieldPath(field.path) })),
  };
});

export function findKeyField({ metadata }: Crd): KeyField | undefined {
  return loopRules().keyFields.find(({ crd }) => crd === metadata.name);
}

export function isKeyAlias(id: string): boolean {
  return /^(?:arn:[^:]*:kms:[^:]*:[^:]*:)?alias\//.test(id);
}

/** The object's KMS key, if the spec gives it in a form that AWS never returns. */
export function findLoopingKey({ object, crd }: Resource): { path: Path; desired: string } | undefined {
  const path = findKeyField(crd)?.path;
  const key = path && textAt(object, ...path.keys);
  return key && (isKeyAlias(key) || !key.startsWith('arn:')) ? { path, desired: key } : undefined;
}
