// `tree` as text: the drawing, the sum, the steps, and what was not checked.
import { subjectKey, type Subject } from '../../domain/kube/subject.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { stronglyConnected } from '../../lib/graph.ts';
import { count } from '../../lib/phrases.ts';
import type { Length } from '../../output/lines.ts';
import { showStep } from '../../output/steps.ts';
import { renderGaps } from '../../output/text/gaps.ts';
import { renderInstructions } from '../../output/text/instructions.ts';
import { cellText, GAP, renderTable, type Cell } from '../../output/text/table.ts';
import type { Terminal } from '../../output/text/terminal.ts';
import type { Table } from '../../output/view.ts';
import { AWS_COLUMNS, LONG_AWS_COLUMNS } from '../shared/resource-rows.ts';
import type { Result } from '../shared/result.ts';
import { createNamer, stateCell } from '../shared/tables.ts';
import type { Tree, TreeRow } from './rows.ts';

/** It fits the longest of EC2's ids. */
const MAX_ID_LENGTH = 26;

interface Branch {
  row: TreeRow;
  /** The lines that join it to its parent. */
  prefix: string;
  /** The lines that pass on to the rows below it. */
  below: string;
  parent?: TreeRow;
}

/** Each level costs columns, so a deeper object starts a tree of its own. */
const MAX_DEPTH = 6;

/** Arranges the graph as a tree: each object appears once, under one of the objects that it refers to. */
export function layOutTree(rows: readonly TreeRow[]): Branch[] {
  const byKey = new Map(rows.map((row) => [subjectKey(row), row]));
  const targetsOf = (row: TreeRow): TreeRow[] => row.refersTo.flatMap((target) => byKey.get(subjectKey(target)) ?? []);
  const places = new Map<TreeRow, { parent?: TreeRow; depth: number }>();
  const depthOf = (row: TreeRow | undefined): number => (row && places.get(row)?.depth) ?? -1;
  // Targets are placed first, and only a placed object can be a parent, which also breaks cycles.
  for (const row of stronglyConnected(rows, targetsOf).flat()) {
    const parent = targetsOf(row)
      .filter((target) => places.has(target) && depthOf(target) < MAX_DEPTH)
      .reduce<TreeRow | undefined>((best, target) => (depthOf(target) > depthOf(best) ? target : best), undefined);
    places.set(row, { parent, depth: depthOf(parent) + 1 });
  }
  const children = groupBy(rows, (row) => places.get(row)?.parent);
  const draw = (parent: TreeRow | undefined, indent: string): Branch[] =>
    (children.get(parent) ?? []).flatMap((row, index, { length }) => {
      const [joint, bar] = !parent ? ['', ''] : index === length - 1 ? ['└ ', '  '] : ['├ ', '│ '];
      const below = indent + bar + (children.has(row) ? '│' : '');
      return [{ row, parent, prefix: indent + joint, below }, ...draw(row, indent + bar)];
    });
  return draw(undefined, '');
}

/** Each row, with its name as the tree draws it and the targets that the tree does not show. */
function drawBranches(objects: readonly TreeRow[]): (Branch & { name: string; others: string[] })[] {
  const nameOf = createNamer(objects);
  const common = unique(objects.map(({ namespace }) => namespace));
  const name = (subject: Subject, namespace: string | undefined): string =>
    nameOf(subject) + (subject.namespace && subject.namespace !== namespace ? ` (${subject.namespace})` : '');
  return layOutTree(objects).map((branch) => {
    const { row, prefix, parent } = branch;
    const others = row.refersTo.filter((target) => !parent || subjectKey(target) !== subjectKey(parent));
    return {
      ...branch,
      name: prefix + name(row, common.length === 1 ? common[0] : parent?.namespace),
      others: others.map((target) => name(target, row.namespace)),
    };
  });
}

const HEAD = ['NAME', 'STATE', ...Object.keys(AWS_COLUMNS)];
const toCells = (row: TreeRow): Cell[] => [stateCell(row), ...Object.values(AWS_COLUMNS).map((toCell) => toCell(row))];

export function treeTable(objects: readonly TreeRow[]): Table {
  const rows = drawBranches(objects).map(({ row, name, others }) => {
    const remarks = [row.cause, others.length > 0 && `refers to ${others.join(', ')}`];
    return [name, ...toCells(row), remarks.filter(Boolean).join('; ')];
  });
  return { head: [...HEAD, ''], rows };
}

/** To fit the terminal, the settings first become footnotes, and then a long name gets a line to itself. */
function renderBriefly(objects: readonly TreeRow[], terminal: Terminal): string[] {
  const branches = drawBranches(objects).map((each) => ({ ...each, name: each.name + (each.others[0] ? ' +' : '') }));
  let [head, cells] = [HEAD, branches.map(({ row }) => toCells({ ...row, awsId: row.awsId && shortenId(row.awsId) }))];
  const roomForNames = (): number =>
    head.slice(1).reduce((room, title, column) => {
      const longest = cells.reduce((most, row) => Math.max(most, cellText(row[column]).length), title.length);
      return room - longest - GAP;
    }, terminal.width);
  const notes = branches.some(({ others }) => others[0]) ? ['+ refers to other objects too; -o wide names them.'] : [];
  let room = roomForNames();
  if (branches.some(({ name }) => name.length > room)) {
    const settings = unique(objects.flatMap(({ decidedBy }) => (decidedBy === 'no-resource' ? [] : decidedBy)));
    const mark = (index: number): string[] => (settings.length > 1 ? [`[${index + 1}]`] : []);
    head = HEAD.slice(0, -1);
    cells = cells.map(([state = '', id = '', outcome = '', setting]) => {
      const number = settings.findIndex((each) => each === setting);
      return [
        state,
        id,
        typeof outcome === 'string' ? outcome : { ...outcome, text: [outcome.text, ...mark(number)].join(' ') },
      ];
    });
    if (settings[0])
      notes.unshift(`Set by: ${settings.map((setting, index) => [...mark(index), setting].join(' ')).join(', ')}.`);
    room = roomForNames();
  }
  const rows = branches.map(({ name, below }, index) => [name.length > room ? below : name, ...(cells[index] ?? [])]);
  // The table neither colours nor keeps whole its last column, so that is an empty one.
  const [titles = '', ...lines] = renderTable(
    [head, ...rows].map((row) => [...row, '']),
    terminal,
  );
  return [
    titles,
    ...branches.flatMap(({ name }, index) => [
      ...(name.length > room ? [terminal.paint(name)] : []),
      lines[index] ?? '',
    ]),
    ...notes.flatMap((note) => terminal.wrap(note, '  ', '')),
  ];
}

/** An ARN ends in the resource's name or id. Names tend to differ at their ends, so the middle is cut. */
function shortenId(id: string): string {
  const last = id.startsWith('arn:') ? (id.split(/[:/]/).at(-1) ?? id) : id;
  return last.length > MAX_ID_LENGTH ? `${last.slice(0, 9)}...${last.slice(-12)}` : last;
}

export function renderTree(
  { objects }: Tree,
  summary: readonly string[],
  { report, commands }: Result<Tree>,
  terminal: Terminal,
  length: Length,
): string {
  const renderWhole = ({ head, rows } = treeTable(objects)): string[] =>
    renderTable([head, ...rows], terminal, LONG_AWS_COLUMNS);
  const table = objects.length === 0 ? [] : length === 'whole' ? renderWhole() : renderBriefly(objects, terminal);
  const faults = report.entries.filter(({ severity }) => severity !== 'info').length;
  const hints = faults > 0 ? [`\`kubectl ack-doctor why\` explains ${count(faults, 'problem')} here.`] : [];
  const wrap = (sentences: readonly string[]): string[] => sentences.flatMap((text) => terminal.wrap(text, '  ', ''));
  const steps = report.plan.map((step) => showStep(step, commands, length));
  const blocks = [
    [...table, ...wrap(hints)],
    wrap(summary),
    renderInstructions(steps, terminal),
    renderGaps(report.notChecked, false, terminal, length),
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
