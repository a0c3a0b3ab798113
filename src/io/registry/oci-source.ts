import LinkHeader from 'http-link-header';
import { isSha256, sha256 } from '../../lib/digest.ts';
import { UserError } from '../../lib/errors.ts';
import { tryParseJson } from '../../lib/json.ts';
import { inMiB, limits } from '../../lib/limits.ts';
import { dig, isFields, listAt, textAt, textsAt } from '../../lib/values.ts';
import type { RegistryClient } from './registry-client.ts';
import { requireBody, followLink, type RegistryResponse } from './transport.ts';

const MANIFEST_TYPE = 'application/vnd.oci.image.manifest.v1+json';
const CHART_LAYER_TYPES = ['application/vnd.cncf.helm.chart.content.v1.tar+gzip', 'application/tar+gzip'];
const JSON_BYTES = 4 * 1024 * 1024;
const MAX_TAG_PAGES = 100;

/** The charts under one prefix of an OCI registry. A tag cannot contain `+`, so Helm replaces it with `_`. */
export class OciSource {
  private readonly host: string;

  constructor(
    private readonly client: RegistryClient,
    private readonly prefix: string,
  ) {
    this.host = client.origin.host;
  }

  async versions(name: string): Promise<string[]> {
    const path = this.repositoryPath(name);
    const pages: string[][] = [];
    let url: URL | undefined = this.apiUrl(path, 'tags/list?n=1000');
    while (url) {
      if (pages.length === MAX_TAG_PAGES) {
        throw new UserError(
          `${this.host}: refused: ${path} has over ${MAX_TAG_PAGES} pages of tags; name an exact version`,
        );
      }
      const response = await this.client.get(path, url, { maxBytes: JSON_BYTES });
      if (response.status === 404 && pages.length === 0) {
        throw new UserError(`${this.host} has no chart ${path}; check the name and the registry`, 'absent');
      }
      pages.push(textsAt(this.parseDocument(response, `the tags of ${path}`), 'tags'));
      url = this.nextPage(response);
    }
    return pages.flat().map((tag) => tag.replaceAll('_', '+'));
  }

  async archive(name: string, version: string): Promise<Buffer | undefined> {
    const path = this.repositoryPath(name);
    const tag = version.replaceAll('+', '_');
    const what = `${path}:${tag}`;
    const request = { accept: MANIFEST_TYPE, maxBytes: JSON_BYTES };
    const manifest = await this.client.get(path, this.apiUrl(path, `manifests/${tag}`), request);
    if (manifest.status === 404) return undefined;
    const { digest, size } = this.chartLayer(this.parseDocument(manifest, what), what);
    const url = this.apiUrl(path, `blobs/sha256:${digest}`);
    const archive = requireBody(
      await this.client.get(path, url, { maxBytes: limits.archiveBytes }),
      `the archive of ${what}`,
    );
    if (archive.length === size && sha256(archive) === digest) return archive;
    throw new UserError(
      `${this.host} sent a corrupt ${what}: it does not match the digest and size in its manifest; try again, or use another registry`,
    );
  }

  private chartLayer(manifest: unknown, what: string): { digest: string; size: number } {
    const layer = listAt(manifest, 'layers').find((one) => CHART_LAYER_TYPES.includes(textAt(one, 'mediaType') ?? ''));
    if (!layer) throw new UserError(`${this.host}/${what} is not a Helm chart; check the name`);
    const [algorithm, digest] = textAt(layer, 'digest')?.split(':') ?? [];
    const size = dig(layer, 'size');
    if (algorithm !== 'sha256' || !isSha256(digest) || typeof size !== 'number') {
      throw new UserError(`${this.host}/${what}: refused: its manifest gives no SHA-256 digest and size to verify`);
    }
    if (size > limits.archiveBytes) {
      throw new UserError(`${this.host}/${what}: refused: it is larger than ${inMiB(limits.archiveBytes)}`);
    }
    return { digest, size };
  }

  private parseDocument(response: RegistryResponse, what: string): unknown {
    const document = tryParseJson(requireBody(response, what));
    if (isFields(document)) return document;
    throw new UserError(`${this.host} did not answer as an OCI registry for ${what}; check the address and any proxy`);
  }

  private nextPage({ headers, url }: RegistryResponse): URL | undefined {
    const [link] = LinkHeader.parse(String(headers.link ?? '')).rel('next');
    const next = link && followLink(url, link.uri, 'the next page of tags');
    if (!next || next.origin === this.client.origin.origin) return next;
    throw new UserError(`${this.host}: refused: its list of tags continues on ${next.host}; name an exact version`);
  }

  private repositoryPath(name: string): string {
    return [...this.prefix.split('/').filter(Boolean), name].join('/');
  }

  private apiUrl(path: string, rest: string): URL {
    return new URL(`/v2/${path}/${rest}`, this.client.origin);
  }
}
