// The recap that ends a long report. It is all that is on screen when the command returns, so it must stand alone.
import { groupBy, unique } from '../../lib/collections.ts';
import { count } from '../../lib/phrases.ts';
import { SEVERITY_COLOURS } from './entries.ts';
import type { NextStep, FindNextStep } from './next-step.ts';
import { subjectLabel, type Problem } from './outline.ts';
import type { Terminal } from './terminal.ts';

/** A terminal of 24 lines, less the prompt and a note on stderr. */
export const SCREEN_LINES = 21;

const MAX_PROBLEMS = 5;
const LINES_PER_SENTENCE = 2;

/** `all` must be sorted with the most harmful problem first. */
export function renderLastScreen(
  verdict: string,
  all: readonly Problem[],
  findNextStep: FindNextStep,
  terminal: Terminal,
): string[] {
  // Group the problems that one step fixes, such as a hundred stale CRDs, into one item.
  const problems = [...groupBy(all, (problem) => findNextStep(problem)?.number ?? problem).values()];
  const ending = (shown: number): string[] => {
    const others =
      shown < problems.length ? `Above: ${count(problems.slice(shown).flat().length, 'more problem')}, and` : 'Above:';
    const rest = all.some(findNextStep) ? 'the plan. Do its steps in order, from step 1.' : 'the details.';
    return terminal.wrap(`${others} ${rest}`, '');
  };
  const lines = [...terminal.wrap(verdict, ''), '', terminal.paint('What matters most:', 'bold')];
  let shown = 0;
  for (const group of problems.slice(0, MAX_PROBLEMS)) {
    const block = renderInBrief(group, findNextStep(group[0]), terminal);
    if (shown > 0 && lines.length + block.length + ending(shown + 1).length > SCREEN_LINES) break;
    lines.push(...block);
    shown += 1;
  }
  return [...lines, ...ending(shown)];
}

function renderInBrief(group: [Problem, ...Problem[]], next: NextStep | undefined, terminal: Terminal): string[] {
  const [{ groups, severity, threatensData }] = group;
  const [cause] = groups[0].entries;
  const names = unique(
    group.flatMap((problem) => [problem.groups[0].entries[0].subject, ...problem.affected]).map(subjectLabel),
  );
  const others = names.length > 2 ? ` and ${names.length - 2} more` : '';
  const title = `${threatensData ? 'Data at risk: ' : ''}${names.slice(0, 2).join(', ')}${others}`;
  const alike = group.every((problem) => problem.groups[0].entries[0].summary === cause.summary);
  const cut = (text: string): string[] => {
    const lines = terminal.wrap(text, '  ');
    const kept = lines.slice(0, LINES_PER_SENTENCE);
    return lines.length > kept.length ? [...kept.slice(0, -1), `${kept.at(-1)?.replace(/(?<=\S) \S+$/, '')}...`] : kept;
  };
  return [
    ...terminal.wrap(title, '  ', '- ').map((line) => terminal.paint(line, SEVERITY_COLOURS[severity])),
    ...cut(`${alike ? '' : 'The first: '}${cause.summary}`),
    ...(next ? cut(`Step ${next.number}: ${next.text}`) : []),
  ];
}
