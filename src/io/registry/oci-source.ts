import LinkHeader from 'http-link-header';
import { isSha256, sha256 } from '../../lib/digest.ts';
import { inMiB, limits } from '../../lib/limits.ts';
import { dig, isFields, listAt, textAt, textsAt } from '../../lib/values.ts';
import { jsonIn } from './json.ts';
import { PullError } from './pull-error.ts';
import type { RegistryClient } from './registry-client.ts';
import type { ChartSource } from './source.ts';
import { bodyOf, followLink, type Answer } from './transport.ts';

const MANIFEST_TYPE = 'application/vnd.oci.image.manifest.v1+json';
const CHART_LAYER_TYPES = ['application/vnd.cncf.helm.chart.content.v1.tar+gzip', 'application/tar+gzip'];
const JSON_BYTES = 4 * 1024 * 1024;
const MOST_TAG_PAGES = 100;

/** The charts under one prefix of an OCI registry. A tag cannot hold `+`, so Helm writes `_`. */
export class OciSource implements ChartSource {
  private readonly client: RegistryClient;
  private readonly prefix: string;
  private readonly host: string;

  constructor(client: RegistryClient, prefix: string) {
    this.client = client;
    this.prefix = prefix;
    this.host = client.origin.host;
  }

  async versions(name: string): Promise<string[]> {
    const path = this.pathOf(name);
    const pages: string[][] = [];
    let url: URL | undefined = this.urlOf(path, 'tags/list?n=1000');
    while (url) {
      if (pages.length === MOST_TAG_PAGES) {
        throw new PullError(
          `${this.host}: refused: ${path} has over ${MOST_TAG_PAGES} pages of tags; name an exact version`,
        );
      }
      const answer = await this.client.get(path, url, { maxBytes: JSON_BYTES });
      if (answer.status === 404 && pages.length === 0) {
        throw new PullError(`${this.host} has no chart ${path}; check the name and the registry`, 'absent');
      }
      pages.push(textsAt(this.documentIn(answer, `the tags of ${path}`), 'tags'));
      url = this.nextPage(answer);
    }
    return pages.flat().map((tag) => tag.replaceAll('_', '+'));
  }

  async archive(name: string, version: string): Promise<Buffer | undefined> {
    const path = this.pathOf(name);
    const tag = version.replaceAll('+', '_');
    const what = `${path}:${tag}`;
    const request = { accept: MANIFEST_TYPE, maxBytes: JSON_BYTES };
    const manifest = await this.client.get(path, this.urlOf(path, `manifests/${tag}`), request);
    if (manifest.status === 404) return undefined;
    const { digest, size } = this.chartLayer(this.documentIn(manifest, what), what);
    const url = this.urlOf(path, `blobs/sha256:${digest}`);
    const archive = bodyOf(
      await this.client.get(path, url, { maxBytes: limits.archiveBytes }),
      `the archive of ${what}`,
    );
    if (archive.length === size && sha256(archive) === digest) return archive;
    throw new PullError(
      `${this.host} sent a corrupt ${what}: it does not match the digest and size in its manifest; try again, or use another registry`,
    );
  }

  private chartLayer(manifest: unknown, what: string): { digest: string; size: number } {
    const layer = listAt(manifest, 'layers').find((one) => CHART_LAYER_TYPES.includes(textAt(one, 'mediaType') ?? ''));
    if (!layer) throw new PullError(`${this.host}/${what} is not a Helm chart; check the name`);
    const [algorithm, digest] = textAt(layer, 'digest')?.split(':') ?? [];
    const size = dig(layer, 'size');
    if (algorithm !== 'sha256' || !isSha256(digest) || typeof size !== 'number') {
      throw new PullError(`${this.host}/${what}: refused: its manifest gives no SHA-256 digest and size to verify`);
    }
    if (size > limits.archiveBytes) {
      throw new PullError(`${this.host}/${what}: refused: it is larger than ${inMiB(limits.archiveBytes)}`);
    }
    return { digest, size };
  }

  private documentIn(answer: Answer, what: string): unknown {
    const document = jsonIn(bodyOf(answer, what));
    if (isFields(document)) return document;
    throw new PullError(`${this.host} did not answer as an OCI registry for ${what}; check the address and any proxy`);
  }

  private nextPage({ headers, url }: Answer): URL | undefined {
    const [link] = LinkHeader.parse(String(headers.link ?? '')).rel('next');
    const next = link && followLink(url, link.uri, 'the next page of tags');
    if (!next || next.origin === this.client.origin.origin) return next;
    throw new PullError(`${this.host}: refused: its list of tags continues on ${next.host}; name an exact version`);
  }

  private pathOf(name: string): string {
    return [...this.prefix.split('/').filter(Boolean), name].join('/');
  }

  private urlOf(path: string, rest: string): URL {
    return new URL(`/v2/${path}/${rest}`, this.client.origin);
  }
}
