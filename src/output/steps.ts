// Spells out the steps of a plan, and the fixes of one finding.
import { patternsOf, type Statement } from '../domain/iam/policy.ts';
import { POLICIES_PER_ROLE, inPolicies, policyOf } from '../domain/iam/size.ts';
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

const MOST_RESOURCES_SHOWN = 20;
const MOST_COMMANDS_APART = 10;

export function showStep({ text, subjects, tasks, snippet }: Step, commands: CommandLines, length: Length): ShownStep {
  // A list of commands is never cut, since a later step may rest on every one of them.
  const folds = length === 'brief' && tasks.length > MOST_COMMANDS_APART;
  const lines = unique(folds ? commands.foldedLinesFor(tasks) : tasks.map((task) => commands.lineFor(task)));
  if (typeof snippet !== 'object') return { text, subjects, commands: lines, snippet };
  const { note, json } = showStatements(snippet.statements, length);
  return { text: text + note, subjects, commands: lines, snippet: json };
}

function showStatements(statements: readonly Statement[], length: Length): { note: string; json: string } {
  const policies = inPolicies(statements);
  const tooMany = policies.length >= POLICIES_PER_ROLE;
  const limit = tooMany
    ? ` They would take ${policies.length} managed policies, and by default a role has at most ${POLICIES_PER_ROLE}, so use a name prefix for the resources.`
    : policies.length > 1
      ? ` They do not fit into one policy, so they make ${policies.length} new managed policies.`
      : '';
  const most = length === 'whole' ? Infinity : MOST_RESOURCES_SHOWN;
  const cut = statements.length > most || statements.some(({ Resource }) => patternsOf(Resource).length > most);
  if (policies.length > 1 && !cut && !tooMany) return { note: limit, json: toJson(policies.map(policyOf), 2) };
  const shown = (cut ? (policies[0] ?? []) : statements)
    .slice(0, most)
    .map((statement) => ({ ...statement, Resource: patternsOf(statement.Resource).slice(0, most) }));
  const start = ` This is only the start, and -o wide lists all${tooMany ? '' : '; with so many, a name prefix may serve better'}.`;
  return { note: limit + (cut ? start : ''), json: toJson(shown.length > 1 ? shown : shown[0], 2) };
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
