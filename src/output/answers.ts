// Words a problem as an answer: a heading, and rows for its cause, its evidence and what else it affects.
import { withoutTransportNoise } from '../domain/ack/errors/aws-error.ts';
import { subjectKey, type Subject } from '../domain/kube/subject.ts';
import { groupBy, unique, uniqueBy } from '../lib/collections.ts';
import { count, listOf, mentions } from '../lib/phrases.ts';
import { canonical } from '../lib/values.ts';
import type { Entry } from '../model/entry.ts';
import { affectedSubjects, type Severity } from '../model/finding.ts';
import { capped, showLines, type Length, type ShownLine } from './lines.ts';
import { compareHarm, subjectLabel, type Problem } from './problems.ts';

/** One problem, or several that differ only in their objects and evidence. */
export interface Answer {
  severity: Severity;
  threatensData: boolean;
  subjects: Subject[];
  /** For example, `Table shop/orders is Terminal`. */
  title: string;
  codes: string[];
  rows: Row[];
  /** Every finding that it stands for. */
  entries: Entry[];
}

export interface Row {
  label: string;
  passages: Passage[];
}

export interface Passage {
  /** What the lines are about, if that is not the answer's subject. */
  about?: string;
  lines: ShownLine[];
  /** Set if the lines are the summary of a cause with this code. */
  code?: string;
}

type Alike = [Problem, ...Problem[]];

const MAX_NAMES = 3;
const MAX_NAMES_IN_TITLE = 2;

/** The most harmful answer comes first, and among equals the one with the most findings and objects. */
export function toAnswers(all: readonly Problem[], length: Length): Answer[] {
  // The heading must be true of each object, so states and risk are part of the key.
  const alike = groupBy(all, (problem) => {
    const { severity, threatensData, subject, causes } = problem;
    const summaries = causes.map((cause) => [cause.code, cause.summary, nameIfOther(cause, subject)]);
    return canonical([severity, threatensData, summaries, withStates(problem).map(({ state }) => state)]);
  });
  return [...alike.values()]
    .map((problems) => toAnswer(problems, length))
    .map((answer) => ({ answer, reach: new Set(answer.entries.flatMap(affectedSubjects).map(subjectKey)).size }))
    .sort((a, b) => compareHarm(a.answer, b.answer) || b.reach - a.reach)
    .map(({ answer }) => answer);
}

function toAnswer(problems: Alike, length: Length): Answer {
  const [first] = problems;
  const subjects = uniqueBy(
    problems.map(({ subject }) => subject),
    subjectKey,
  );
  const entries = problems.flatMap(({ causes, symptoms }) => [...causes, ...symptoms.flat()]);
  const isCounted = subjects.length > MAX_NAMES_IN_TITLE;
  const names = isCounted
    ? count(subjects.length, first.subject.kind === 'CustomResourceDefinition' ? 'CRD' : 'object')
    : listNames(subjects, length);
  const row = (label: string, ...passages: Passage[]): Row[] => {
    const filled = passages.filter(({ about, lines }) => about !== undefined || lines.length > 0);
    return filled.length > 0 ? [{ label, passages: filled }] : [];
  };
  const rows = [
    ...row('Objects', { lines: isCounted ? [listNames(subjects, length)] : [] }),
    ...row('File', { lines: capped(unique(entries.flatMap(formatLocation)), length) }),
    ...first.causes.flatMap((cause, index) => {
      const summary = { about: nameIfOther(cause, first.subject), lines: [cause.summary], code: cause.code };
      const evidence = compareEvidence(problems, length, (problem) => [
        ...(index > 0 && length === 'brief' && cause.severity === 'info'
          ? []
          : evidenceOf(problem.causes[index], length)),
        ...ownSymptoms(problem, index).flatMap((symptom) => describeSymptom(symptom, length)),
      ]);
      return index === 0
        ? [...row('Cause', summary), ...row('Evidence', ...evidence)]
        : row('Also', summary, ...evidence);
    }),
  ];
  return {
    severity: first.severity,
    threatensData: first.threatensData,
    subjects,
    title: `${names} ${formatPredicate(problems, subjects.length)}`.trim(),
    codes: unique(first.causes.map(({ code }) => code)),
    rows: [...rows, ...row('Affects', ...listAffected(problems, rows, length))],
    entries,
  };
}

function isAbout(entry: Entry, subject: Subject): boolean {
  return subjectKey(entry.subject) === subjectKey(subject);
}

function nameIfOther(entry: Entry, subject: Subject): string | undefined {
  return isAbout(entry, subject) ? undefined : subjectLabel(entry.subject);
}

function ownSymptoms({ subject, symptoms }: Problem, causeIndex: number): Entry[] {
  return symptoms[causeIndex]?.filter((symptom) => isAbout(symptom, subject)) ?? [];
}

function withStates({ subject, causes, symptoms }: Problem): Entry[] {
  const own = [...causes, ...symptoms.flat()].filter((entry) => entry.state && isAbout(entry, subject));
  return uniqueBy(own, ({ state }) => state);
}

/** An age is given only if all the problems have it. */
function formatPredicate(problems: Alike, subjectCount: number): string {
  const [is, has] = subjectCount > 1 ? ['are', 'have'] : ['is', 'has'];
  const all = problems.map(withStates);
  const states = withStates(problems[0]);
  const aged = states.find(({ age }, index) => age && all.every((others) => others[index]?.age === age));
  const rest = states.filter((entry) => entry !== aged).map(({ state }) => state);
  return [
    ...(aged ? [`${has} been ${aged.state} for ${aged.age}`] : []),
    ...(rest.length > 0 ? [`${is} ${listOf(rest, Infinity)}`] : []),
  ].join(' and ');
}

function listNames(subjects: readonly Subject[], length: Length): string {
  return listOf(unique(subjects.map(subjectLabel)), length === 'whole' ? Infinity : MAX_NAMES);
}

/** The location gets its own line, so that terminals and editors make it a link. */
function formatLocation({ location, inBase }: Entry): string[] {
  return location ? [`${location.file}:${location.line}${inBase ? ' (in the base too)' : ''}`] : [];
}

function evidenceOf(entry: Entry | undefined, length: Length): ShownLine[] {
  return showLines(entry?.evidence ?? [], length).map((line) =>
    length === 'brief' && typeof line === 'string' ? withoutTransportNoise(line) : line,
  );
}

function describeSymptom(symptom: Entry, length: Length): ShownLine[] {
  const { summary, state, severity, code } = symptom;
  const said = length === 'whole' ? [`${summary} (${severity} ${code})`] : state ? [] : [summary];
  return [...said, ...evidenceOf(symptom, length)];
}

/** The lines that all the problems share, and then those of each. Of many, one stands for each kind of error. */
function compareEvidence(problems: Alike, length: Length, linesOf: (problem: Problem) => ShownLine[]): Passage[] {
  const variants = [
    ...groupBy(
      problems.map((problem) => ({ problem, lines: linesOf(problem) })),
      ({ lines }) => canonical(lines),
    ).values(),
  ];
  if (variants.length === 1) return variants.map(([{ lines }]) => ({ lines }));
  // A line of a diff means nothing without its neighbours, so only prose is shared.
  const prose = variants.map(([{ lines }]) => new Set(lines.filter((line) => typeof line === 'string')));
  const shared = new Set<ShownLine>([...(prose[0] ?? [])].filter((line) => prose.every((lines) => lines.has(line))));
  const shown =
    length === 'whole' || variants.length <= MAX_NAMES
      ? variants
      : uniqueBy(variants, ([{ problem }]) => kindOfError(problem));
  const passages = shown.map((variant): Passage => {
    const places = variant.flatMap(({ problem }) => formatLocation(problem.causes[0]));
    const subjects = variant.map(({ problem }) => problem.subject);
    return {
      about: places.length > 0 ? listOf(places) : listNames(subjects, length),
      lines: variant[0].lines.filter((line) => !shared.has(line)),
    };
  });
  return [
    { lines: [...shared] },
    ...capPassages(
      passages.filter(({ lines }) => lines.length > 0),
      length,
    ),
    { lines: shown.length < variants.length ? ['(-o wide shows each)'] : [] },
  ];
}

function kindOfError({ causes, symptoms }: Problem): string {
  const keys = [...causes, ...symptoms.flat()].map(({ groupKey = '' }) => withoutTransportNoise(groupKey));
  return keys.join(' ').replace(/\S+/g, (word) => (/[\d'"]/.test(word) ? '' : word));
}

function capPassages(passages: Passage[], length: Length): Passage[] {
  return capped(passages, length).map((each) => (typeof each === 'string' ? { lines: [each] } : each));
}

/** The other objects that suffer: those that the causes name, and then the symptoms, the most harmful first. */
function listAffected(problems: Alike, rows: readonly Row[], length: Length): Passage[] {
  const symptoms = problems
    .flatMap(({ subject, symptoms: all }) => all.flat().filter((entry) => !isAbout(entry, subject)))
    .sort(compareHarm);
  const causes = problems.flatMap((problem) => problem.causes);
  const named = new Set([...problems, ...causes, ...symptoms].map(({ subject }) => subjectKey(subject)));
  const others = causes
    .flatMap(({ affects }) => affects)
    .filter((subject) => subject.group && !named.has(subjectKey(subject)));
  const isListed = others.slice(0, MAX_NAMES).every((other) => mentions(canonical(rows), subjectLabel(other)));
  // Each kind of symptom is capped by itself, so that a long chain of waits hides no other.
  const kinds = groupBy(symptoms, ({ code, threatensData }) => canonical([code, threatensData]));
  return [
    { lines: isListed ? [] : [listNames(others, length)] },
    ...[...kinds.values()].flatMap((kind) => capPassages(groupByState(kind, length), length)),
  ];
}

function groupByState(symptoms: readonly Entry[], length: Length): Passage[] {
  const headline = ({ state, summary, threatensData }: Entry): string =>
    `${state ?? summary}${threatensData ? ' (data at risk)' : ''}`;
  const describe = (symptom: Entry): ShownLine[] =>
    length === 'whole'
      ? describeSymptom(symptom, length)
      : [headline(symptom), ...(symptom.state && !symptom.threatensData ? [] : evidenceOf(symptom, length))];
  const toPassage = (entries: readonly Entry[], lines: ShownLine[]): Passage => ({
    about: listNames(
      entries.flatMap((entry) => (entry.affects.length > 0 ? entry.affects : entry.subject)),
      length,
    ),
    lines,
  });
  return [...groupBy(symptoms, headline)].flatMap(([line, group]) => {
    const variants = [...groupBy(group, (symptom) => canonical(describe(symptom))).values()];
    return length === 'whole' || variants.length <= MAX_NAMES
      ? variants.map((variant) => toPassage(variant, describe(variant[0])))
      : toPassage(group, [line, '(-o wide shows each)']);
  });
}
