import type { Commands, CrdApply } from '../commands.ts';
import type { Code, FindingOf } from '../finding.ts';

/** The order in which fixes work. */
export const STAGES = [
  'inspect',
  'backup',
  'access',
  'crds',
  'chart',
  'controller',
  'aws',
  'objects',
  'retry',
  'lasting',
] as const;

export interface Fix {
  stage: (typeof STAGES)[number];
  text: string;
  /** One shell line. */
  command?: string;
  /** YAML or JSON to put somewhere that no command reaches. */
  snippet?: string;
  /** Lets the plan join the safe applies of several CRDs into one command. */
  apply?: CrdApply;
}

/** A string is prose, and is wrapped. The others keep their shape. */
export type Line = string | { text: string; style: 'context' | 'removed' | 'added' };

export interface Words {
  /** One sentence that does not name the subject, so that subjects with the same fault can share it. */
  summary: string;
  evidence?: Line[];
  fix: Fix[];
  /** What else two findings must have in common, numbers and quoted names aside, to be shown as one. */
  likeness?: string;
}

export interface WordingContext {
  commands: Commands;
  wide: boolean;
}

export type Wording<Codes extends Code> = { [C in Codes]: (finding: FindingOf<C>, context: WordingContext) => Words };
