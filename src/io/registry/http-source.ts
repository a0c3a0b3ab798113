import { once } from '../../lib/collections.ts';
import { sha256 } from '../../lib/digest.ts';
import { parseDocuments } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { limits } from '../../lib/limits.ts';
import { decodeText } from '../../lib/text.ts';
import { dig, isFields, listAt, textAt } from '../../lib/values.ts';
import { basicAuthorization, type PasswordLogin } from '../net/http.ts';
import type { CheckedAddress } from './address.ts';
import { statusText } from './host.ts';
import { findRepositoryLogin } from './logins.ts';
import { requireBody, followLink, isDenied, type Transport } from './transport.ts';

const INDEX_BYTES = 128 * 1024 * 1024;

/** An HTTP Helm repository: an index.yaml that lists chart archives. */
export class HttpRepositorySource {
  private readonly repository: string;
  private readonly base: URL;
  private readonly mayLogIn: boolean;
  private readonly login: () => Promise<PasswordLogin | undefined>;
  private readonly entries = once(() => this.readIndex());

  constructor(
    { url, repository }: CheckedAddress,
    private readonly transport: Transport,
    plainHttp: boolean,
  ) {
    this.repository = repository;
    this.base = new URL(`${repository}/`);
    this.mayLogIn = url.protocol === 'https:' || plainHttp;
    this.login = once(() => findRepositoryLogin(url));
  }

  async versions(name: string): Promise<string[]> {
    const entries = listAt(await this.entries(), name);
    if (entries.length > 0) return entries.flatMap((entry) => textAt(entry, 'version') ?? []);
    throw new UserError(`${this.repository} has no chart ${name}; check the name`, 'absent');
  }

  async archive(name: string, version: string): Promise<Buffer | undefined> {
    const entry = listAt(await this.entries(), name).find((candidate) => textAt(candidate, 'version') === version);
    if (!entry) return undefined;
    const what = `${name} ${version}`;
    const link = textAt(entry, 'urls', 0);
    if (!link) throw new UserError(`${this.repository} lists ${what} with no URL; use another repository`);
    if (link.startsWith('oci://')) {
      throw new UserError(`${this.repository} keeps ${what} in an OCI registry; pass --chart ${encodeURI(link)}`);
    }
    const archive = await this.download(followLink(this.base, link, `the URL of ${what}`), limits.archiveBytes, what);
    // The digest is optional in an index.
    const digest = textAt(entry, 'digest')?.replace(/^sha256:/, '');
    if (!digest || digest.toLowerCase() === sha256(archive)) return archive;
    throw new UserError(
      `${this.repository} sent a corrupt ${what}: it does not match the digest in index.yaml; try again, or use another repository`,
    );
  }

  private async readIndex(): Promise<unknown> {
    const url = new URL('index.yaml', this.base);
    const text = decodeText(await this.download(url, INDEX_BYTES, 'index.yaml'));
    const entries = dig(parseDocuments(text, url.href)[0]?.value, 'entries');
    if (isFields(entries)) return entries;
    throw new UserError(`${url.href} is not the index of a chart repository; check the address`);
  }

  private async download(url: URL, maxBytes: number, what: string): Promise<Buffer> {
    const login = url.origin === this.base.origin ? await this.login() : undefined;
    const authorization = login && this.mayLogIn ? basicAuthorization(login) : undefined;
    const response = await this.transport.send(url, { maxBytes, authorization });
    if (!isDenied(response)) return requireBody(response, what);
    const advice =
      response.url.origin !== this.base.origin
        ? `a login is sent only to ${this.base.host}, so download the chart and pass it with --chart`
        : login && !this.mayLogIn
          ? 'the login is sent over plain HTTP only with --plain-http'
          : `save a valid login with: helm repo add NAME ${this.repository} --username USER`;
    throw new UserError(`${response.url.host} answered ${statusText(response)} for ${what}; ${advice}`, 'forbidden');
  }
}
