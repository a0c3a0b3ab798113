// Masks secrets in the details and the message of one finding, or in the parts of a report that belong to no finding.
import { maskShapes } from '../../domain/secrets/shapes.ts';
import { MASK, isDistinctive } from '../../domain/secrets/values.ts';
import { once } from '../../lib/collections.ts';
import { parseDocuments } from '../../lib/documents.ts';
import { catchUserError } from '../../lib/errors.ts';
import { toJson } from '../../lib/json.ts';
import { toYaml } from '../../lib/yaml.ts';
import { withChanges } from '../../lib/values.ts';
import type { Snippet } from '../../model/fix.ts';
import type { Line } from '../../model/message.ts';
import { Echoes } from '../../domain/secrets/echoes.ts';
import type { Secrets } from './known-secrets.ts';
import { Walk } from './walk.ts';

const QUOTES_AN_ERROR = /message|error|reason|line/i;
/** A shorter secret would match parts of any sentence. */
const MIN_ECHO_LENGTH = 3;
/** A string in quotes, or a number in brackets. */
const QUOTED_VALUE = /(?<=")[^"]+(?=")|(?<=\()\d+(?=\))/g;

/** Whether this part of an object looks secret. Unlike in a report, a plain word in a variable such as LOG_LEVEL does not. */
export function hasSecretValue(value: unknown): boolean {
  const secret = (text: string, certain: boolean): string => (certain || isDistinctive(text) ? MASK : text);
  return new Walk({ secret, value: maskShapes, own: maskShapes }).value(value, 'open') !== value;
}

export class Masker {
  private readonly walk: Walk;
  /** Maps each error quoted in the details to its masked form, for reuse when the evidence quotes the same error. */
  private readonly maskedQuotes = new Map<string, string>();

  /** `maskAnywhere` masks what is secret in every finding. `secrets` are masked only in this finding. */
  constructor(
    private readonly maskAnywhere: (text: string) => string,
    private readonly secrets: Secrets = new Map(),
  ) {
    this.walk = new Walk({
      secret: () => MASK,
      // A value that is prose, such as AWS's reason in a status, can repeat a secret, so mask it like an error.
      value: (value) =>
        secrets.get(value) ? MASK : /\s/.test(value) ? this.maskFindingText(value, '') : maskAnywhere(value),
      own: (text, key) => this.maskFindingText(text, key),
    });
  }

  data<T>(data: T): T {
    return this.walk.record(data);
  }

  prose(text: string): string {
    let masked = text;
    for (const [quote, shown] of this.maskedQuotes) masked = masked.replaceAll(quote, () => shown);
    return this.maskAnywhere(masked);
  }

  /** Also masks quoted secrets that look like ordinary words, because a summary quotes the values that it shows. */
  summary(text: string): string {
    return this.prose(text.replace(QUOTED_VALUE, (value) => (this.secrets.has(value) ? MASK : value)));
  }

  line(line: Line): Line {
    if (typeof line === 'string') return this.prose(line);
    if ('lost' in line) return this.data(line);
    const lines = (items: Line[]): Line[] => items.map((item) => this.line(item));
    if ('items' in line)
      return withChanges(line, { items: lines(line.items), notable: line.notable && lines(line.notable) });
    const phrases = line.phrases.map((phrase) => (typeof phrase === 'string' ? this.prose(phrase) : this.data(phrase)));
    return withChanges(line, { phrases });
  }

  /** A text snippet is serialised again only if it contains a secret, so it otherwise keeps its formatting. */
  snippet(snippet: Snippet | undefined): Snippet | undefined {
    if (typeof snippet !== 'string') return this.data(snippet);
    const documents = catchUserError(
      () => parseDocuments(snippet, 'snippet'),
      () => [],
    ).map(({ value }) => value);
    const masked = documents.map((document) => this.walk.value(document, 'open'));
    if (masked.every((document, index) => document === documents[index])) return this.prose(snippet);
    return masked.map((each) => (/^\s*[{[]/.test(snippet) ? toJson(each, 2) : toYaml(each))).join('---\n');
  }

  private maskFindingText(text: string, key: string): string {
    // A single word may be an enum value of the report's JSON Schema, so mask it only if it is clearly a secret.
    if (!/\s/.test(text) && !QUOTES_AN_ERROR.test(key))
      return this.secrets.has(text) && isDistinctive(text) ? MASK : maskShapes(text);
    const masked = this.maskAnywhere(text);
    if (this.secrets.size === 0) return masked;
    const { certain, possible } = this.ordinaryWords();
    const shown = possible.mask(certain.mask(masked), true);
    if (shown !== masked) this.maskedQuotes.set(text, shown);
    return shown;
  }

  /** Secrets that look like ordinary words are masked only in the errors that this finding quotes, not in its prose. */
  private readonly ordinaryWords = once(() => {
    const [certain, possible] = [new Echoes(), new Echoes()];
    for (const [value, isCertain] of this.secrets)
      if (value.length >= MIN_ECHO_LENGTH && !isDistinctive(value)) (isCertain ? certain : possible).add(value);
    return { certain, possible };
  });
}
