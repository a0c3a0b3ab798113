import type { Code, FindingOf } from '../finding.ts';
import { controllerWording, untouchedWording } from './controllers.ts';
import { crdWording } from './crds.ts';
import { fieldWording } from './fields.ts';
import { iamWording } from './iam.ts';
import { loopWording } from './loops.ts';
import { ownershipWording } from './ownership.ts';
import { rbacWording } from './rbac.ts';
import { referenceWording } from './references.ts';
import { stuckWording } from './stuck.ts';
import type { Wording, WordingContext, Words } from './types.ts';

/** A code without wording does not compile. Causes come before their symptoms, and a report keeps this order. */
const WORDING: Wording<Code> = {
  ...rbacWording,
  ...crdWording,
  ...controllerWording,
  ...iamWording,
  ...fieldWording,
  ...loopWording,
  ...ownershipWording,
  ...referenceWording,
  ...untouchedWording,
  ...stuckWording,
};

export const CODES = Object.keys(WORDING) as Code[];

export function wordsFor<C extends Code>(finding: FindingOf<C>, context: WordingContext): Words {
  return WORDING[finding.code](finding, context);
}
