// Formats the steps of a plan, and the fixes of one finding.
import { toPatternList, type Statement } from '../domain/iam/policy.ts';
import { POLICIES_PER_ROLE, splitIntoPolicies, toPolicyDocument } from '../domain/iam/size.ts';
import type { Subject } from '../domain/kube/subject.ts';
import { unique } from '../lib/collections.ts';
import { toJson } from '../lib/json.ts';
import type { Fix, Step } from '../model/fix.ts';
import type { CommandLines } from './command-lines.ts';
import type { Length } from './lines.ts';

export interface ShownStep {
  text: string;
  subjects: Subject[];
  commands: string[];
  snippet?: string;
}

const MAX_RESOURCES_SHOWN = 20;
const MAX_SEPARATE_COMMANDS = 10;

export function showStep(
  { text, subjects, tasks, snippet }: Omit<Step, 'findings'>,
  commands: CommandLines,
  length: Length,
): ShownStep {
  // Fold a long list of commands rather than truncate it, because a later step may depend on every one.
  const folds = length === 'brief' && tasks.length > MAX_SEPARATE_COMMANDS;
  const lines = unique(folds ? commands.toFoldedLines(tasks) : tasks.map((task) => commands.toLine(task)));
  if (typeof snippet !== 'object') return { text, subjects, commands: lines, snippet };
  const { note, json } = showStatements(snippet.statements, length);
  return { text: text + note, subjects, commands: lines, snippet: json };
}

function showStatements(statements: readonly Statement[], length: Length): { note: string; json: string } {
  const policies = splitIntoPolicies(statements);
  const tooMany = policies.length >= POLICIES_PER_ROLE;
  const note = formatSizeNote(policies.length);
  const most = length === 'whole' ? Infinity : MAX_RESOURCES_SHOWN;
  if (statements.length > most || statements.some(({ Resource }) => toPatternList(Resource).length > most)) {
    const start = (policies[0] ?? [])
      .slice(0, most)
      .map((each) => ({ ...each, Resource: toPatternList(each.Resource).slice(0, most) }));
    const advice = tooMany ? '' : '; with so many, a name prefix may serve better';
    return { note: `${note} This is only the start, and -o wide lists all${advice}.`, json: formatList(start) };
  }
  return { note, json: formatList(policies.length > 1 && !tooMany ? policies.map(toPolicyDocument) : statements) };
}

const formatList = (items: readonly unknown[]): string => toJson(items.length > 1 ? items : items[0], 2);

function formatSizeNote(policies: number): string {
  if (policies >= POLICIES_PER_ROLE)
    return ` They would take ${policies} managed policies, and by default a role has at most ${POLICIES_PER_ROLE}, so use a name prefix for the resources.`;
  return policies > 1 ? ` They do not fit into one policy, so they make ${policies} new managed policies.` : '';
}

export function showFix(
  { text, action, after = [], snippet }: Fix,
  commands: CommandLines,
  context?: string,
): { text: string; command?: string; snippet?: string } {
  const step = showStep(
    { text, subjects: [], tasks: action ? [{ action, after, context }] : [], snippet },
    commands,
    'whole',
  );
  return { text: step.text, command: step.commands[0], snippet: step.snippet };
}
