// Reads controller logs: zap's JSON and console formats, klog, and plain text, with or without kubectl's prefixes.
import { stripVTControlCharacters } from 'node:util';
import { tryParseJsonToDepth } from '../../../lib/json.ts';
import { dig, isFields, listAt, textAt, textsAt, type Fields } from '../../../lib/values.ts';
import type { PolicyFile } from '../../iam/policy.ts';
import { PANIC, STACK_LINE, parseStackFrames, type StackFrame } from '../errors/panic.ts';

export interface LoggedObject {
  kind: string;
  namespace?: string;
  name: string;
}

/** One path on which the spec and AWS disagree. `parts` are Go field names. */
export interface Difference {
  parts: string[];
  desired: unknown;
  actual: unknown;
}

export type LogEntry = { time?: number; object?: LoggedObject } & (
  | { type: 'delta'; generation: number; differences: Difference[] }
  | { type: 'error'; text: string; frames?: StackFrame[] }
  | { type: 'success'; outcome: 'created' | 'updated' | 'deleted'; generation?: number }
);

const DELTA = 'desired resource state has changed';
const SUCCESSES = new Map<string, 'created' | 'updated' | 'deleted'>([
  ['created new resource', 'created'],
  ['updated resource', 'updated'],
  ['deleted resource', 'deleted'],
]);
const ERROR_WORDS =
  /error|fatal|panic|forbidden|denied|not authorized|unable to|failed|exception|unknown (?:shorthand )?flag|flag provided but not|flag needs an|invalid argument "|\bignoring, /i;
/** After a bad flag, a controller prints its help, which describes each flag on a line like this. */
const FLAG_HELP = /^(?:\S+ ){0,2} {2,8}(?:-\w, )?--[a-z]/;
const WORTH_READING = new RegExp(`${[DELTA, ...SUCCESSES.keys()].join('|')}|${ERROR_WORDS.source}|\\b[EF]\\d{4} `, 'i');
const INFO_ABOUT_OBJECT = /^.{0,300}?(?:"level":"info"|\tINFO\t).{0,2000}?"generation":/;
/** Lines that continue the error above them. */
const CONTINUATION = /^(?:\s*\{(?:APIGroups|NonResourceURLs):|caused by: |\s+status code: )/;
const TIMESTAMP = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?(?:Z|[+-]\d\d:?\d\d)/;
/** A blank line, as `kubectl logs --timestamps` prints it. */
const TIMESTAMP_ALONE = new RegExp(`${TIMESTAMP.source} ?$`);
const CONSOLE_LEVEL = /(?:^|\s)(DEBUG|INFO|WARN|ERROR|DPANIC|PANIC|FATAL|debug|info|warn|error|fatal)(?:\t| {2})/;
const KLOG = /(?:^|\s)([IWEF])\d{4} \d\d:\d\d:\d\d\.\d{6} {1,9}\d+ [\w.-]+:\d+\] /;
/** The AWS SDK's own log format. */
const SDK_LEVEL = /(?:^|\s)SDK \d{4}\/\d\d\/\d\d \d\d:\d\d:\d\d (WARN|DEBUG) /;
/** Prefixes, timestamps and levels all lie within this many characters of a line's start. */
const HEAD_LENGTH = 300;
/** No AWS object nests nearly this deep. */
const MAX_JSON_DEPTH = 40;

/** An info line about one object that is neither a difference nor a result. A controller's hooks write these. */
export interface InfoLine {
  time?: number;
  object: LoggedObject;
  generation: number;
  text: string;
}

export interface Log {
  entries: LogEntry[];
  info?: InfoLine[];
  /** The timestamps of the first and the last line that have one. */
  start?: number;
  end?: number;
  lines: number;
  /** The service whose controller wrote the log, if the start-up lines say. */
  service?: string;
}

export interface PodLog extends Log {
  /** Whether the log is from the container's previous run, as with `kubectl logs --previous`. */
  previous: boolean;
}

/** Error texts, logs and a policy that the user supplied, in addition to a cluster or instead of one. */
export interface GivenEvidence {
  messages: string[];
  logs: { name: string; log: Log }[];
  policy?: PolicyFile;
}

export function parseLog(text: string): Log {
  const records = splitRecords(text);
  const entries = records.flatMap((record) =>
    WORTH_READING.test(record) && !FLAG_HELP.test(record) ? (parseEntry(record) ?? []) : [],
  );
  return {
    entries,
    info: records.flatMap((record) =>
      INFO_ABOUT_OBJECT.test(record) && !WORTH_READING.test(record) ? (parseInfo(record) ?? []) : [],
    ),
    lines: records.length,
    service: /"aws\.service": ?"([a-z\d]{1,60})"/.exec(text)?.[1],
    start: records
      .slice(0, 20)
      .map(parseTime)
      .find((time) => time !== undefined),
    end: records
      .slice(-20)
      .map(parseTime)
      .findLast((time) => time !== undefined),
  };
}

/** Joins the lines that belong together, such as a panic and its stack. */
function splitRecords(text: string): string[] {
  const records: string[][] = [];
  // jq spreads one JSON log line over many lines, from `{` to `}`.
  let insideJson = false;
  let insideStack = false;
  for (const raw of text.split(/\r\n?|\n/)) {
    const line = raw.includes('\u001b') && raw.length < 100_000 ? stripVTControlCharacters(raw) : raw;
    const last = records.at(-1);
    if (
      last &&
      ((insideJson && /^[\s}]/.test(line)) || (insideStack && STACK_LINE.test(line)) || CONTINUATION.test(line))
    ) {
      last.push(line);
    } else if (line.trim() !== '' && !(insideStack && TIMESTAMP_ALONE.test(line))) {
      records.push([line]);
      insideStack = PANIC.test(line) && !line.endsWith('}');
    }
    insideJson = line === '{' || (insideJson && /^\s/.test(line));
  }
  return records.map((lines) => lines.join('\n'));
}

function parseTime(record: string): number | undefined {
  const head = record.slice(0, HEAD_LENGTH);
  const epoch = /(?:^|"ts": ?)(1\d{9}(?:\.\d+)?|1\.\d+e\+09)/.exec(head)?.[1];
  const time = epoch ? Number(epoch) * 1000 : Date.parse(TIMESTAMP.exec(head)?.[0] ?? '');
  return Number.isNaN(time) ? undefined : time;
}

function parseEntry(record: string): LogEntry | undefined {
  const start = record.search(/\{\s{0,8}"/);
  const parsed = start < 0 ? undefined : tryParseJsonToDepth(record.slice(start), MAX_JSON_DEPTH);
  const fields = isFields(parsed) ? parsed : {};
  const before = isFields(parsed) ? record.slice(0, start) : record;
  const head = before.slice(0, HEAD_LENGTH);
  const level = CONSOLE_LEVEL.exec(head) ?? KLOG.exec(head) ?? SDK_LEVEL.exec(head);
  const rest = level ? before.slice(level.index + level[0].length) : before;
  // In the console format the message is the last column before the JSON.
  const message =
    textAt(fields, 'msg') ??
    textAt(fields, 'message') ??
    (isFields(parsed)
      ? rest
          .trim()
          .split(/\t| {2,}/)
          .at(-1)
      : rest.trim()) ??
    '';
  const common = { time: parseTime(record), object: parseObject(fields) };

  if (message === DELTA)
    return { ...common, type: 'delta', generation: Number(fields.generation), differences: parseDifferences(fields) };
  const outcome = SUCCESSES.get(message);
  if (outcome) return { ...common, type: 'success', outcome, generation: Number(fields.generation) || undefined };
  if (PANIC.test(message)) {
    const reason =
      textAt(fields, 'panic') ??
      message.split('\n', 1)[0]?.replace(/^.{0,300}?(?:panic: |Observed a panic[\w ]*:? ?)/, '');
    return {
      ...common,
      type: 'error',
      text: `panic: ${reason}`,
      frames: parseStackFrames(textAt(fields, 'stacktrace') ?? record),
    };
  }
  const severity = (textAt(fields, 'level') ?? level?.[1])?.toLowerCase();
  const error = textAt(fields, 'error') ?? textAt(fields, 'err');
  // Older runtimes log a status that the API server refuses only in their debug trace.
  const isRefusedWrite = message === '<< kc.Patch (status)' && error?.includes('" is invalid: ') === true;
  // client-go logs a forbidden watch as a warning or as info, so count that as an error too.
  const isError = severity
    ? /^(?:e|f|error|fatal|d?panic)$/.test(severity) || (error ?? message).includes(' is forbidden: ') || isRefusedWrite
    : error !== undefined || ERROR_WORDS.test(message);
  if (!isError) return undefined;
  const text =
    error === undefined
      ? message
      : message === 'Reconciler error' || message === '' || isRefusedWrite
        ? error
        : `${message}: ${error}`;
  return { ...common, type: 'error', text };
}

function parseInfo(record: string): InfoLine | undefined {
  const { before = '', fields = {} } = parseLineFields(record) ?? {};
  const object = parseObject(fields);
  const text = textAt(fields, 'msg') ?? before.trim().split('\t').at(-1) ?? '';
  return object && { time: parseTime(record), object, generation: Number(fields.generation), text };
}

function parseObject(fields: Fields): LoggedObject | undefined {
  const kind = textAt(fields, 'controllerKind') ?? textAt(fields, 'reconciler kind') ?? textAt(fields, 'kind');
  const name = textAt(fields, 'name');
  return kind && name ? { kind, name, namespace: textAt(fields, 'namespace') } : undefined;
}

function parseDifferences(fields: Fields): Difference[] {
  return listAt(fields, 'diff')
    .map((entry) => ({
      parts: textsAt(entry, 'Path', 'Parts'),
      desired: dig(entry, 'A') ?? null,
      actual: dig(entry, 'B') ?? null,
    }))
    .filter(({ parts }) => parts.length > 0);
}

/** Parses a log line that is JSON, or ends in JSON. */
export function parseLineFields(line: string): { before: string; fields: Fields } | undefined {
  const start = line.indexOf('{"');
  const fields = start < 0 ? undefined : tryParseJsonToDepth(line.slice(start));
  return isFields(fields) ? { before: line.slice(0, start), fields } : undefined;
}

/** The object that a log line is about, if it mentions one. */
export function findLoggedObject(line: string): LoggedObject | undefined {
  const parsed = parseLineFields(line);
  return parsed && parseObject(parsed.fields);
}
