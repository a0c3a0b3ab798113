// Formats the steps of a plan, and the fixes of one finding.
import { toPatternList, type Statement } from '../domain/iam/policy.ts';
import { POLICIES_PER_ROLE, splitIntoPolicies, toPolicyDocument } from '../domain/iam/size.ts';
import { formatSubject, type Subject } from '../domain/kube/subject.ts';
import { uniqueBy } from '../lib/collections.ts';
import { toJson } from '../lib/json.ts';
import { listOf, mentions } from '../lib/phrases.ts';
import type { Fix, Step } from '../model/fix.ts';
import { toOneLine, type ShellCommand } from './command-layout.ts';
import type { CommandLines } from './command-lines.ts';
import type { Length } from './lines.ts';

export interface ShownStep {
  text: string;
  subjects: Subject[];
  commands: ShellCommand[];
  snippet?: string;
}

const MAX_RESOURCES_SHOWN = 20;
const MAX_SEPARATE_COMMANDS = 10;
/** With its indentation, a snippet this wide fits 80 columns. */
const SNIPPET_WIDTH = 75;

export function showStep(
  { text, subjects, tasks, snippet }: Pick<Step, 'text' | 'subjects' | 'tasks' | 'snippet'>,
  commands: CommandLines,
  length: Length,
): ShownStep {
  // Fold a long list of commands rather than truncate it, because a later step may depend on every one.
  const folds = length === 'brief' && tasks.length > MAX_SEPARATE_COMMANDS;
  const all = folds ? commands.forTasksFolded(tasks) : tasks.map((task) => commands.forTask(task));
  const lines = uniqueBy(all, toOneLine);
  const leadIn = (words: string): string => (snippet || lines.length > 0 ? words.replace(/\.$/, ':') : words);
  if (typeof snippet !== 'object') return { text: leadIn(text), subjects, commands: lines, snippet };
  const { note, json } = showStatements(snippet.statements, length);
  return { text: leadIn(text + note), subjects, commands: lines, snippet: json };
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

/** A list of strings goes on the line of its key if it fits there, and otherwise fills the lines below. */
function formatList(items: readonly unknown[]): string {
  const json = toJson(items.length > 1 ? items : items[0], 2);
  return json.replace(/^( *)(".*": )\[\n((?: +".*",?\n)+) *\]/gm, (_, indent: string, key: string, list: string) => {
    const rows: string[] = [];
    for (const item of list.trim().split(/\n +/)) {
      const joined = `${rows.at(-1)} ${item}`;
      if (rows.length > 0 && indent.length + joined.length + 2 <= SNIPPET_WIDTH) rows[rows.length - 1] = joined;
      else rows.push(item);
    }
    const inline = `${indent}${key}[${rows.join(' ')}]`;
    if (inline.length < SNIPPET_WIDTH) return inline;
    return [`${indent}${key}[`, ...rows.map((row) => `${indent}  ${row}`), `${indent}]`].join('\n');
  });
}

function formatSizeNote(policies: number): string {
  if (policies >= POLICIES_PER_ROLE)
    return ` They would take ${policies} managed policies, and by default a role has at most ${POLICIES_PER_ROLE}, so use a name prefix for the resources.`;
  return policies > 1 ? ` They do not fit into one policy, so they make ${policies} new managed policies.` : '';
}

/** The snippet to show beside the commands. One that a command applies is in that command's here-document already. */
export function snippetBesideCommands({ snippet, commands }: ShownStep): string[] {
  const isApplied = commands.flat(2).some(({ stdin }) => stdin !== undefined);
  return snippet === undefined || isApplied ? [] : snippet.trimEnd().split('\n');
}

/** Names a step's objects, unless its text or its commands do. */
export function nameStepObjects({ subjects, text, commands }: ShownStep, length: Length): string {
  const objects = subjects.filter(({ group }) => group !== undefined).map(formatSubject);
  return commands.length > 0 || objects.every((name) => mentions(text, name))
    ? ''
    : `${listOf(objects, length === 'whole' ? Infinity : 3)}: `;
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
  return { text: step.text, command: step.commands.map(toOneLine)[0], snippet: step.snippet };
}
