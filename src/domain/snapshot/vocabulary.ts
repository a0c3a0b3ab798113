// The allowlist of public words, field names and enum values, from Kubernetes, the AWS APIs and their error messages.
import { readDataText, readDataYaml } from '#data';
import { remember } from '../../lib/collections.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { listFaults } from '../ack/faults/known-faults.ts';
import { RUNTIME } from '../ack/atlas/releases.ts';
import { readTable } from '../ack/atlas/table.ts';
import { mapValuesOf, type Crd, type Schema } from '../crd/crd.ts';

const TABLES = ['adoption', 'crds', 'operations', 'parameters', 'policy', 'settings'];
const CAMEL_CASE_PART = /[A-Z]+s?\d*(?![a-z])|[A-Z]?[a-z]+\d*/g;
const VERSION = /(?<=^|[-_.:/])v?\d{1,4}(?:\.\d{1,4}){1,2}(?![.\d])/g;
const SUFFIXES = ['', 's', 'es', 'd', 'ed', 'ing', 'ly'];
const MAX_TEXT_LENGTH = 200;

const normalize = (text: string): string => text.toLowerCase().replace(/[-_ ]/g, '');

export class Vocabulary {
  private readonly mapFields = new Set(
    'labels annotations matchlabels nodeselector data binarydata tags variables'.split(' '),
  );
  private readonly words = new Set(readDataYaml<{ words: string }>('snapshot-words.yaml')?.words.split(' '));
  private readonly enumValues = new Set<string>();
  private readonly fields = new Set<string>();
  private readonly knownTexts = new Map<string, boolean>();
  private readonly typos = new Map<string, boolean>();

  constructor(services: Iterable<string>, crds: readonly Crd[]) {
    for (const service of [RUNTIME, ...services]) {
      const files = [`faults/${service}.yaml`, ...TABLES.map((table) => `atlas/${service}/${table}.tsv`)];
      this.learnWords([service, ...files.map(readDataText)].join(' '));
      for (const [, path = ''] of readTable(service, 'crds')) {
        const [field = '', parent = ''] = path.split('.').reverse();
        if (field === '*') this.mapFields.add(parent.toLowerCase());
        else this.fields.add(field.toLowerCase());
      }
      for (const { fields = {} } of listFaults(service).flatMap(({ signs }) => signs))
        this.learnEnumValues(Object.values(fields).filter(Array.isArray).flat());
      for (const [, , state] of readTable(service, 'states')) this.learnEnumValues([state]);
      for (const [, , , , limits] of readTable(service, 'parameters'))
        if (limits) this.learnEnumValues((JSON.parse(limits) as Schema).enum);
    }
    for (const { spec } of crds) {
      this.learnWords([spec.group, spec.names.kind, spec.names.plural].join(' '));
      for (const { name, schema } of spec.versions) this.learnSchema(schema?.openAPIV3Schema, name);
    }
  }

  /** Whether the text is made only of public words and versions, like `InvalidGroup.NotFound` or `sqs-chart-1.2.3`. */
  isKnown(text: string): boolean {
    if (text.length > MAX_TEXT_LENGTH) return false;
    return remember(this.knownTexts, text, () =>
      text
        .replace(VERSION, '')
        .split(/[-_.:/| ]/)
        .every((word) => word === '' || this.isWord(word)),
    );
  }

  /** Whether the value, or each item of a list such as `a,b`, is an enum value of some API. Ignores case. */
  isEnumValue(value: string): boolean {
    return value.split(/[|,]/).every((each) => this.enumValues.has(normalize(each)));
  }

  /** Whether the field is a map whose keys the user chooses, such as `tags`. */
  isMap(field: string): boolean {
    return field !== '' && this.mapFields.has(field.toLowerCase());
  }

  hasField(name: string): boolean {
    return this.fields.has(name.toLowerCase());
  }

  /** Whether the key is a field name, or a misspelt field name that the diagnosis should point out. */
  isLikeField(key: string): boolean {
    if (this.hasField(key) || this.isKnown(key)) return true;
    if (!/^[a-z]{4,60}$/i.test(key)) return false;
    const isNear = (field: string): boolean => field[0] === key[0] && Math.abs(field.length - key.length) <= 2;
    return remember(this.typos, key, () => likelySpelling(key, [...this.fields].filter(isNear)) !== undefined);
  }

  private isWord(word: string): boolean {
    if (this.hasStem(word)) return true;
    const parts = word.match(CAMEL_CASE_PART) ?? [];
    // Require three letters a part on average, or random letters would pass for a run of abbreviations.
    return parts.join('') === word && word.length >= 3 * parts.length && parts.every((part) => this.hasStem(part));
  }

  private hasStem(word: string): boolean {
    const lower = word.toLowerCase();
    return SUFFIXES.some((ending) => {
      const stem = lower.slice(0, lower.length - ending.length);
      if (!lower.endsWith(ending) || (ending && stem.length < 2)) return false;
      return this.words.has(stem) || (ending === 'ing' && this.words.has(`${stem}e`));
    });
  }

  private learnWords(text: string): void {
    for (const word of new Set(text.match(/\b[A-Za-z][A-Za-z\d]*|(?<=_)[A-Za-z]+/g)))
      for (const part of [word, ...(word.match(CAMEL_CASE_PART) ?? [])]) this.words.add(part.toLowerCase());
  }

  private learnEnumValues(values: readonly unknown[] = []): void {
    for (const value of values) {
      if (typeof value !== 'string' || value === '') continue;
      this.enumValues.add(normalize(value));
      this.learnWords(value);
    }
  }

  /** Also learns the words of the descriptions, because AWS uses the same words in the service's errors. */
  private learnSchema(schema: Schema | undefined, name: string): void {
    if (!schema) return;
    if (!this.hasField(name)) this.learnWords(name);
    this.fields.add(name.toLowerCase());
    this.learnEnumValues(schema.enum);
    for (const word of String(schema.description).match(/(?<= )[a-z]{3,}(?=[ ,.])/g) ?? []) this.words.add(word);
    if (mapValuesOf(schema)) this.mapFields.add(name.toLowerCase());
    this.learnSchema(schema.items ?? mapValuesOf(schema), schema.items ? name : '');
    for (const [field, child] of Object.entries(schema.properties ?? {})) this.learnSchema(child, field);
  }
}
