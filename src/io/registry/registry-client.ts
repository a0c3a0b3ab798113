import { parse } from 'auth-header';
import { once, remember } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { tryParseJson } from '../../lib/json.ts';
import { canonical, textAt } from '../../lib/values.ts';
import { basicAuthorization } from '../net/http.ts';
import { statusText } from './host.ts';
import { findRegistryLogin, type Login, type LoginSearch } from './logins.ts';
import {
  requireBody,
  followLink,
  isDenied,
  type RegistryResponse,
  type RegistryRequest,
  type Transport,
} from './transport.ts';

type Challenge = { scheme: 'basic' } | BearerChallenge;

interface BearerChallenge {
  scheme: 'bearer';
  realm: string;
  service?: string;
  scope: string;
}

/** The answer to a WWW-Authenticate challenge. `authorization` is undefined if no login or token could be obtained. */
interface Credential {
  challenge: Challenge;
  usesLogin: boolean;
  authorization?: string;
}

const TOKEN_BYTES = 1024 * 1024;

/** Authenticated requests to one OCI registry. Tokens are kept in memory only. */
export class RegistryClient {
  readonly origin: URL;
  private readonly savedLogin: () => Promise<LoginSearch>;
  private readonly byChallenge = new Map<string, Promise<Credential>>();
  private readonly byRepository = new Map<string, Credential>();
  private hostWide?: Credential;
  private firstRequest?: Promise<unknown>;

  constructor(
    scheme: 'http' | 'https',
    host: string,
    private readonly transport: Transport,
    helperMs?: number,
  ) {
    this.origin = new URL(`${scheme}://${host}`);
    this.savedLogin = once(() => findRegistryLogin(host, helperMs));
  }

  /** Other requests wait for the first, so that they can use its token instead of each getting a 401. */
  async get(repositoryPath: string, url: URL, request: RegistryRequest): Promise<RegistryResponse> {
    if (this.firstRequest) await this.firstRequest;
    const response = this.negotiate(repositoryPath, url, request);
    this.firstRequest ??= response.catch(() => {});
    return response;
  }

  private async negotiate(repositoryPath: string, url: URL, request: RegistryRequest): Promise<RegistryResponse> {
    let credential = this.byRepository.get(repositoryPath) ?? this.hostWide;
    const send = (): Promise<RegistryResponse> =>
      this.transport.send(url, { ...request, authorization: credential?.authorization });
    // Only answer refusals from the registry itself: a host reached by a redirect must not get its login.
    const isRefusedByRegistry = (response: RegistryResponse): boolean =>
      isDenied(response) && response.url.origin === this.origin.origin;

    let response = await send();
    const challenge = isRefusedByRegistry(response) && parseChallenge(response, repositoryPath);
    if (challenge) {
      credential = await this.getCredential(challenge, (await this.savedLogin()).login, credential);
      if (credential.authorization) response = await send();
    }
    // Retry anonymously, because ECR Public refuses an expired login even for public charts.
    if (isRefusedByRegistry(response) && credential?.usesLogin && credential.challenge.scheme === 'bearer') {
      credential = await this.getCredential(credential.challenge, undefined, this.byRepository.get(repositoryPath));
      if (credential.authorization) response = await send();
    }
    if (isRefusedByRegistry(response)) throw await this.createRefusalError(response, repositoryPath);
    if (credential) this.rememberCredential(repositoryPath, credential);
    return response;
  }

  private rememberCredential(repositoryPath: string, credential: Credential): void {
    this.byRepository.set(repositoryPath, credential);
    const { challenge } = credential;
    if (challenge.scheme === 'basic' || !challenge.scope.startsWith('repository:')) this.hostWide = credential;
  }

  /** Concurrent requests share one credential. If it is the `expired` one, only the first of them replaces it. */
  private async getCredential(
    challenge: Challenge,
    login: Login | undefined,
    expired?: Credential,
  ): Promise<Credential> {
    const key = canonical([challenge, login !== undefined]);
    const getOrFetch = (): Promise<Credential> =>
      remember(this.byChallenge, key, async () => ({
        challenge,
        usesLogin: login !== undefined,
        authorization: await this.fetchAuthorization(challenge, login),
      }));
    const cached = getOrFetch();
    if ((await cached) === expired && getOrFetch() === cached) this.byChallenge.delete(key);
    return getOrFetch();
  }

  private async fetchAuthorization(challenge: Challenge, login: Login | undefined): Promise<string | undefined> {
    if (challenge.scheme === 'basic') return login && 'password' in login ? basicAuthorization(login) : undefined;
    const response = await this.requestToken(challenge, login);
    // OAuth answers 400 to an expired identity token.
    if (isDenied(response) || (login && response.status === 400)) return undefined;
    const body = tryParseJson(requireBody(response, `a token for ${this.origin.host}`));
    const token = textAt(body, 'token') ?? textAt(body, 'access_token');
    if (token && /^[!-~]+$/.test(token)) return `Bearer ${token}`;
    throw new UserError(
      `${response.url.host} sent no usable token for ${this.origin.host}; check the address and any proxy`,
    );
  }

  private requestToken(
    { realm, service, scope }: BearerChallenge,
    login: Login | undefined,
  ): Promise<RegistryResponse> {
    const url = followLink(this.origin, realm, 'its token service');
    const wanted = { ...(service && { service }), scope };
    if (login && 'identityToken' in login) {
      const refresh = {
        grant_type: 'refresh_token',
        refresh_token: login.identityToken,
        client_id: 'kubectl-ack-doctor',
      };
      return this.transport.send(url, { maxBytes: TOKEN_BYTES, form: new URLSearchParams({ ...wanted, ...refresh }) });
    }
    for (const [name, value] of Object.entries(wanted)) url.searchParams.set(name, value);
    return this.transport.send(url, { maxBytes: TOKEN_BYTES, authorization: login && basicAuthorization(login) });
  }

  private async createRefusalError(response: RegistryResponse, repositoryPath: string): Promise<UserError> {
    const { login, problems } = await this.savedLogin();
    const { host } = this.origin;
    const state = login ? 'the saved login was not accepted' : 'no saved login was found';
    return new UserError(
      `${host} answered ${statusText(response)} for ${repositoryPath}: ${[state, ...problems].join('; ')}. ` +
        `Check the address, or run: helm registry login ${host}`,
      'forbidden',
    );
  }
}

/** A 401's WWW-Authenticate header, if it has a scheme that registries use. */
function parseChallenge({ headers }: RegistryResponse, repositoryPath: string): Challenge | undefined {
  try {
    const { scheme, params } = parse(headers['www-authenticate'] ?? '');
    if (scheme.toLowerCase() === 'basic') return { scheme: 'basic' };
    // If the header has two challenges, a repeated parameter is parsed as a list, so take its first value.
    const param = (name: string): string | undefined => textAt(params, name) ?? textAt(params, name, 0);
    const realm = param('realm');
    if (scheme.toLowerCase() !== 'bearer' || !realm) return undefined;
    const scope = param('scope') ?? `repository:${repositoryPath}:pull`;
    return { scheme: 'bearer', realm, service: param('service'), scope };
  } catch {
    return undefined;
  }
}
