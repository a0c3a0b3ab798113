// The words and constants that are public: those of Kubernetes, of the services' APIs, and of their messages.
import { readDataText, readDataYaml } from '#data';
import { remember } from '../../lib/collections.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { listFaults } from '../ack/faults/known-faults.ts';
import { RUNTIME } from '../ack/atlas/releases.ts';
import { readTable } from '../ack/atlas/table.ts';
import { mapValuesOf, type Crd, type Schema } from '../crd/crd.ts';

const TABLES = ['adoption', 'crds', 'operations', 'parameters', 'policy', 'settings'];
const PART = /[A-Z]+s?\d*(?![a-z])|[A-Z]?[a-z]+\d*/g;
const VERSION = /(?<=^|[-_.:/])v?\d{1,4}(?:\.\d{1,4}){1,2}(?![.\d])/g;
const ENDINGS = ['', 's', 'es', 'd', 'ed', 'ing', 'ly'];
const LONGEST = 200;

const normalize = (text: string): string => text.toLowerCase().replace(/[-_ ]/g, '');

export class Vocabulary {
  private readonly maps = new Set(
    'labels annotations matchlabels nodeselector data binarydata tags variables'.split(' '),
  );
  private readonly words = new Set(readDataYaml<{ words: string }>('snapshot-words.yaml')?.words.split(' '));
  private readonly constants = new Set<string>();
  private readonly fields = new Set<string>();
  private readonly knownTexts = new Map<string, boolean>();
  private readonly typos = new Map<string, boolean>();

  constructor(services: Iterable<string>, crds: readonly Crd[]) {
    for (const service of [RUNTIME, ...services]) {
      const files = [`faults/${service}.yaml`, ...TABLES.map((table) => `atlas/${service}/${table}.tsv`)];
      this.learn([service, ...files.map(readDataText)].join(' '));
      for (const [, path = ''] of readTable(service, 'crds')) {
        const [field = '', parent = ''] = path.split('.').reverse();
        if (field === '*') this.maps.add(parent.toLowerCase());
        else this.fields.add(field.toLowerCase());
      }
      for (const { fields = {} } of listFaults(service).flatMap(({ signs }) => signs))
        this.learnConstants(Object.values(fields).filter(Array.isArray).flat());
      for (const [, , state] of readTable(service, 'states')) this.learnConstants([state]);
      for (const [, , , , limits] of readTable(service, 'parameters'))
        if (limits) this.learnConstants((JSON.parse(limits) as Schema).enum);
    }
    for (const { spec } of crds) {
      this.learn([spec.group, spec.names.kind, spec.names.plural].join(' '));
      for (const { name, schema } of spec.versions) this.learnSchema(schema?.openAPIV3Schema, name);
    }
  }

  /** Whether it is nothing but known words and versions, as `InvalidGroup.NotFound` and `sqs-chart-1.2.3` are. */
  isKnown(text: string): boolean {
    if (text.length > LONGEST) return false;
    return remember(this.knownTexts, text, () =>
      text
        .replace(VERSION, '')
        .split(/[-_.:/| ]/)
        .every((word) => word === '' || this.isWord(word)),
    );
  }

  /** Whether an API lists it, or each of its items, as a value that a field can have, in any letter case. */
  isConstant(value: string): boolean {
    return value.split(/[|,]/).every((each) => this.constants.has(normalize(each)));
  }

  /** Whether the field's keys are the user's own. */
  isMap(field: string): boolean {
    return field !== '' && this.maps.has(field.toLowerCase());
  }

  hasField(name: string): boolean {
    return this.fields.has(name.toLowerCase());
  }

  /** Whether it is a field's name, perhaps with a typo that the diagnosis should point out. */
  isLikeField(key: string): boolean {
    if (this.hasField(key) || this.isKnown(key)) return true;
    if (!/^[a-z]{4,60}$/i.test(key)) return false;
    const isNear = (field: string): boolean => field[0] === key[0] && Math.abs(field.length - key.length) <= 2;
    return remember(this.typos, key, () => likelySpelling(key, [...this.fields].filter(isNear)) !== undefined);
  }

  private isWord(word: string): boolean {
    if (this.has(word)) return true;
    const parts = word.match(PART) ?? [];
    // Random letters split into parts so short that each could pass for an abbreviation.
    return parts.join('') === word && word.length >= 3 * parts.length && parts.every((part) => this.has(part));
  }

  private has(word: string): boolean {
    const lower = word.toLowerCase();
    return ENDINGS.some((ending) => {
      const stem = lower.slice(0, lower.length - ending.length);
      if (!lower.endsWith(ending) || (ending && stem.length < 2)) return false;
      return this.words.has(stem) || (ending === 'ing' && this.words.has(`${stem}e`));
    });
  }

  private learn(text: string): void {
    for (const word of new Set(text.match(/\b[A-Za-z][A-Za-z\d]*|(?<=_)[A-Za-z]+/g)))
      for (const part of [word, ...(word.match(PART) ?? [])]) this.words.add(part.toLowerCase());
  }

  private learnConstants(values: readonly unknown[] = []): void {
    for (const value of values) {
      if (typeof value !== 'string' || value === '') continue;
      this.constants.add(normalize(value));
      this.learn(value);
    }
  }

  /** The descriptions are AWS's own prose about the service, so they have the words of its errors. */
  private learnSchema(schema: Schema | undefined, name: string): void {
    if (!schema) return;
    if (!this.hasField(name)) this.learn(name);
    this.fields.add(name.toLowerCase());
    this.learnConstants(schema.enum);
    for (const word of String(schema.description).match(/(?<= )[a-z]{3,}(?=[ ,.])/g) ?? []) this.words.add(word);
    if (mapValuesOf(schema)) this.maps.add(name.toLowerCase());
    this.learnSchema(schema.items ?? mapValuesOf(schema), schema.items ? name : '');
    for (const [field, child] of Object.entries(schema.properties ?? {})) this.learnSchema(child, field);
  }
}
