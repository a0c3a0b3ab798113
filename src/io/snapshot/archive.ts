// A snapshot as a file: a gzipped tar of JSON and logs. docs/snapshot.md describes the format.
import { randomBytes } from 'node:crypto';
import { rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { constants, gzipSync } from 'node:zlib';
import { packTar } from 'modern-tar';
import { asObject, type KubeObject } from '../../domain/kube/object.ts';
import type { Snapshot } from '../../domain/snapshot/snapshot.ts';
import { unique } from '../../lib/collections.ts';
import { messageOf, UserError } from '../../lib/errors.ts';
import { toJson, tryParseJsonToDepth } from '../../lib/json.ts';
import { inMiB, limits } from '../../lib/limits.ts';
import { decodeText } from '../../lib/text.ts';
import { isFields, own } from '../../lib/values.ts';
import { VERSION } from '../../lib/version.ts';
import { createUnpackBudget, unpackArchive } from '../files/chart-archive.ts';

const FORMAT_VERSION = 1;
const FOLDER = 'ack-doctor-snapshot';
const INDEX = 'snapshot.json';

export async function packSnapshot(snapshot: Snapshot): Promise<Buffer> {
  const { takenAt, objects, logs, charts, schemas, redactions, ...rest } = snapshot;
  const files = new Map<string, string>();
  const addJson = (name: string, value: unknown): void => void files.set(name, `${toJson(value, 1)}\n`);
  const logIndex = logs.map(({ answer, ...log }, index) => {
    if (answer === undefined) return log;
    const file = `logs/${index + 1}-${log.name.slice(0, 60)}${log.previous ? '.previous' : ''}.log`;
    files.set(file, answer);
    return { ...log, file };
  });
  const head = { formatVersion: FORMAT_VERSION, pluginVersion: VERSION, takenAt: new Date(takenAt).toISOString() };
  addJson('redactions.json', redactions);
  addJson('schemas.json', schemas);
  for (const [resource, list] of Object.entries(objects)) addJson(`objects/${resource}.json`, list);
  for (const chart of charts) addJson(`charts/${chart.name}-${chart.version}.json`, chart);

  addJson(INDEX, { ...head, files: [...files.keys()], ...rest, logs: logIndex });
  const tar = await packTar(
    [...files].map(([name, text]) => {
      const body = Buffer.from(text);
      return { header: { name: `${FOLDER}/${name}`, size: body.length, mode: 0o600, mtime: new Date(takenAt) }, body };
    }),
  );
  // Many similar objects can exceed the compression ratio that unpacking allows, so fall back to weaker compression.
  for (const strategy of [constants.Z_DEFAULT_STRATEGY, constants.Z_RLE]) {
    const archive = gzipSync(tar, { strategy });
    if (archive.length <= limits.archiveBytes && tar.length <= createUnpackBudget(archive.length).bytes) return archive;
  }
  throw new UserError(
    `the snapshot would be over its limit of ${inMiB(limits.archiveBytes)}, or ${inMiB(limits.unpackedBytes)} unpacked; narrow it with -n or -l`,
  );
}

/** Writes atomically, through a temporary file, and never overwrites an existing file. */
export async function writeArchive(file: string, archive: Uint8Array): Promise<void> {
  const draft = join(dirname(file), `.ack-doctor-${randomBytes(6).toString('hex')}`);
  try {
    await writeFile(draft, archive, { flag: 'wx', mode: 0o600, flush: true });
    // A rename would replace a file, so first create it exclusively, which fails if it exists.
    await writeFile(file, '', { flag: 'wx', mode: 0o600 });
    await rename(draft, file).catch(async (error: unknown) => {
      await rm(file);
      throw error;
    });
  } catch (error) {
    throw new UserError(`cannot write ${file}: ${messageOf(error).replace(/, \w+ '.*$/s, '')}`);
  } finally {
    await rm(draft, { force: true }).catch(() => undefined);
  }
}

/** Returns undefined if the archive is not a snapshot, such as a chart. */
export async function unpackSnapshot(archive: Uint8Array, label: string): Promise<Snapshot | undefined> {
  const files = await unpackArchive(archive, label, createUnpackBudget(archive.length));
  if (!files.has(INDEX) || files.has('Chart.yaml')) return undefined;
  const damaged = (what: string): UserError => new UserError(`${label}: the snapshot is damaged: ${what}`);
  const readMember = (name: string): string => {
    const bytes = files.get(name);
    if (!bytes) throw damaged(`it lacks ${name}`);
    return decodeText(bytes);
  };
  const readJson = (name: string, shape: Shape): unknown => {
    const value = tryParseJsonToDepth(readMember(name));
    if (!matchesShape(value, shape)) throw damaged(`${name} is not as the format has it`);
    return value;
  };
  const { formatVersion } = readJson(INDEX, { formatVersion: 'number' }) as { formatVersion: number };
  if (formatVersion !== FORMAT_VERSION)
    throw new UserError(
      `${label}: the snapshot has format ${formatVersion}, and this release reads ${FORMAT_VERSION}; upgrade the plugin`,
    );
  const { files: members, ...index } = readJson(INDEX, INDEX_SHAPE) as Omit<Snapshot, 'takenAt' | 'logs'> & {
    files: string[];
    takenAt: string;
    logs: (Snapshot['logs'][number] & { file?: string })[];
  };
  // Use the index's list of files, so that a removed file is an error and not an empty list of objects.
  const listFilesUnder = (folder: string): string[] => unique(members).filter((name) => name.startsWith(folder));
  const takenAt = Date.parse(index.takenAt);
  if (Number.isNaN(takenAt)) throw damaged('takenAt is not a time');
  const readObjects = (name: string): KubeObject[] =>
    (readJson(name, [{ metadata: { name: 'string' } }]) as unknown[]).map((value) => {
      const object = asObject(value);
      if (!object) throw damaged(`${name} holds something other than Kubernetes objects`);
      return object;
    });
  return {
    ...index,
    takenAt,
    logs: index.logs.map(({ file, ...log }) => ({ ...log, answer: file === undefined ? undefined : readMember(file) })),
    objects: Object.fromEntries(
      listFilesUnder('objects/').map((name) => [name.slice('objects/'.length, -'.json'.length), readObjects(name)]),
    ),
    charts: listFilesUnder('charts/').map((name) =>
      readJson(name, { name: 'string', version: 'string', crds: [{}] }),
    ) as Snapshot['charts'],
    schemas: readJson('schemas.json', { '*': answeredShape({}) }) as Snapshot['schemas'],
    redactions: [],
  };
}

const answeredShape = (answer: Shape): Record<string, Shape> => ({
  'answer?': answer,
  'failure?': { message: 'string', 'status?': 'number', 'caller?': 'string' },
});
const FILTER_SHAPE = { 'namespace?': 'string', 'labelSelector?': 'string' } as const;
const FINDINGS: Shape = [
  { code: 'string', severity: 'string', subject: { kind: 'string', name: 'string', 'namespace?': 'string' } },
];
const INDEX_SHAPE: Shape = {
  takenAt: 'string',
  files: ['string'],
  scope: FILTER_SHAPE,
  isComplete: 'boolean',
  hasLogs: 'boolean',
  'minorVersion?': 'number',
  reads: [{ resource: 'string', 'name?': 'string', ...FILTER_SHAPE, ...answeredShape({}) }],
  overviews: { '*': answeredShape([{ name: 'string', text: 'string' }]) },
  logs: [{ name: 'string', 'file?': 'string', ...answeredShape('string') }],
  reviews: [answeredShape({})],
  'servedTypes?': answeredShape([
    { group: 'string', version: 'string', plural: 'string', kind: 'string', 'shortNames?': ['string'] },
  ]),
  chartVersions: { '*': ['string'] },
  'masking?': { hidden: FINDINGS, spurious: FINDINGS, 'lostGaps?': ['string'] },
};

/** A minimal schema: a type name, `[item]` for a list, or an object in which `name?` is optional and `*` is any key. */
type Shape = 'string' | 'number' | 'boolean' | [Shape] | { [field: string]: Shape };

function matchesShape(value: unknown, shape: Shape): boolean {
  if (typeof shape === 'string') return typeof value === shape;
  if (Array.isArray(shape)) return Array.isArray(value) && value.every((item) => matchesShape(item, shape[0]));
  return (
    isFields(value) &&
    Object.entries(shape).every(([field, inner]) => {
      if (field === '*') return Object.values(value).every((child) => matchesShape(child, inner));
      const child = own(value, field.replace(/\?$/, ''));
      return (child === undefined && field.endsWith('?')) || matchesShape(child, inner);
    })
  );
}
