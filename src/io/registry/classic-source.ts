import { once } from '../../lib/collections.ts';
import { sha256 } from '../../lib/digest.ts';
import { parseDocuments } from '../../lib/documents.ts';
import { limits } from '../../lib/limits.ts';
import { decodeText } from '../../lib/text.ts';
import { dig, isFields, listAt, textAt } from '../../lib/values.ts';
import type { CheckedAddress } from './address.ts';
import { statusText } from './host.ts';
import { basicAuthorization, type PasswordLogin } from './login.ts';
import { PullError } from './pull-error.ts';
import { findRepositoryLogin } from './repository-logins.ts';
import type { ChartSource } from './source.ts';
import { bodyOf, followLink, isRefusal, type Transport } from './transport.ts';

const INDEX_BYTES = 128 * 1024 * 1024;

/** A classic Helm repository: an index.yaml that lists archives. */
export class ClassicSource implements ChartSource {
  private readonly repository: string;
  private readonly base: URL;
  private readonly transport: Transport;
  private readonly mayLogIn: boolean;
  private readonly login: () => Promise<PasswordLogin | undefined>;
  private readonly entries = once(() => this.readIndex());

  constructor({ url, repository }: CheckedAddress, transport: Transport, plainHttp: boolean) {
    this.repository = repository;
    this.base = new URL(`${repository}/`);
    this.transport = transport;
    this.mayLogIn = url.protocol === 'https:' || plainHttp;
    this.login = once(() => findRepositoryLogin(url));
  }

  async versions(name: string): Promise<string[]> {
    const entries = listAt(await this.entries(), name);
    if (entries.length > 0) return entries.flatMap((entry) => textAt(entry, 'version') ?? []);
    throw new PullError(`${this.repository} has no chart ${name}; check the name`, 'absent');
  }

  async archive(name: string, version: string): Promise<Buffer | undefined> {
    const entry = listAt(await this.entries(), name).find((one) => textAt(one, 'version') === version);
    if (!entry) return undefined;
    const what = `${name} ${version}`;
    const link = textAt(entry, 'urls', 0);
    if (!link) throw new PullError(`${this.repository} lists ${what} with no URL; use another repository`);
    if (link.startsWith('oci://')) {
      throw new PullError(`${this.repository} keeps ${what} in an OCI registry; pass --chart ${encodeURI(link)}`);
    }
    const archive = await this.download(followLink(this.base, link, `the URL of ${what}`), limits.archiveBytes, what);
    // The digest is optional in an index.
    const digest = textAt(entry, 'digest')?.replace(/^sha256:/, '');
    if (!digest || digest.toLowerCase() === sha256(archive)) return archive;
    throw new PullError(
      `${this.repository} sent a corrupt ${what}: it does not match the digest in index.yaml; try again, or use another repository`,
    );
  }

  private async readIndex(): Promise<unknown> {
    const url = new URL('index.yaml', this.base);
    const text = decodeText(await this.download(url, INDEX_BYTES, 'index.yaml'));
    const entries = dig(parseDocuments(text, url.href)[0]?.value, 'entries');
    if (isFields(entries)) return entries;
    throw new PullError(`${url.href} is not the index of a chart repository; check the address`);
  }

  private async download(url: URL, maxBytes: number, what: string): Promise<Buffer> {
    const login = url.origin === this.base.origin ? await this.login() : undefined;
    const authorization = login && this.mayLogIn ? basicAuthorization(login) : undefined;
    const answer = await this.transport.send(url, { maxBytes, authorization });
    if (!isRefusal(answer)) return bodyOf(answer, what);
    const advice =
      answer.url.origin !== this.base.origin
        ? `a login is sent only to ${this.base.host}, so download the chart and pass it with --chart`
        : login && !this.mayLogIn
          ? 'the login is sent over plain HTTP only with --plain-http'
          : `save a valid login with: helm repo add NAME ${this.repository} --username USER`;
    throw new PullError(`${answer.url.host} answered ${statusText(answer)} for ${what}; ${advice}`);
  }
}
