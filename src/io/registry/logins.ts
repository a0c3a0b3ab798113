// Finds the logins that Helm and Docker have saved for registries and chart repositories.
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { errorCode } from '../../lib/errors.ts';
import { tryParseJson } from '../../lib/json.ts';
import { dig, isFields, listAt, textAt } from '../../lib/values.ts';
import { parseYaml } from '../../lib/yaml.ts';
import { runProgram } from '../exec/run-program.ts';
import { readText } from '../files/read.ts';
import type { PasswordLogin } from '../net/http.ts';

export type Login = PasswordLogin | { identityToken: string };

export interface LoginSearch {
  login?: Login;
  /** Why a login could not be read. Reported only if access is refused, since a public chart needs no login. */
  problems: string[];
}

const DOCKER_HUB = { host: 'registry-1.docker.io', key: 'https://index.docker.io/v1/' };

/** `helm registry login` and `docker login` both use Docker's file format. */
export async function findRegistryLogin(host: string, helperMs = 10_000): Promise<LoginSearch> {
  const server = host === DOCKER_HUB.host ? DOCKER_HUB.key : host;
  const helmConfig = process.env.HELM_REGISTRY_CONFIG || join(helmConfigFolder(), 'registry', 'config.json');
  const dockerConfig = join(process.env.DOCKER_CONFIG || join(homedir(), '.docker'), 'config.json');
  const problems: string[] = [];
  const asked = new Set<string>();
  for (const path of [helmConfig, dockerConfig]) {
    const config = await readFile(path).then(tryParseJson, (error: unknown) =>
      errorCode(error) === 'ENOENT' ? {} : undefined,
    );
    if (config === undefined) problems.push(`${path} cannot be read as JSON`);
    const helper = textAt(findServerEntry(server, dig(config, 'credHelpers'))) ?? textAt(config, 'credsStore');
    if (helper && !asked.has(helper)) {
      asked.add(helper);
      const answer = await runCredentialHelper(helper, server, helperMs);
      problems.push(...answer.problems);
      if (answer.login) return { login: answer.login, problems };
    }
    const login = parseLogin(findServerEntry(server, dig(config, 'auths')));
    if (login) return { login, problems };
  }
  return { problems };
}

/** Old clients saved a URL as the key, so fall back to comparing host and port. */
function findServerEntry(server: string, entries: unknown): unknown {
  if (!isFields(entries)) return undefined;
  const parseHost = (key: string): string => key.toLowerCase().replace(/^https?:\/\/|\/.*/g, '');
  return dig(entries, server) ?? Object.entries(entries).find(([key]) => parseHost(key) === parseHost(server))?.[1];
}

function parseLogin(entry: unknown): Login | undefined {
  const identityToken = textAt(entry, 'identitytoken');
  if (identityToken) return { identityToken };
  const pair = /^([^:]*):(.+)$/s.exec(Buffer.from(textAt(entry, 'auth') ?? '', 'base64').toString());
  const password = pair?.[2] ?? textAt(entry, 'password');
  return password ? { username: pair?.[1] ?? textAt(entry, 'username') ?? '', password } : undefined;
}

/** The helper's output never goes into a message, since it may contain the secret. */
async function runCredentialHelper(helper: string, server: string, timeoutMs: number): Promise<LoginSearch> {
  const program = `docker-credential-${helper}`;
  const failed = (how: string): LoginSearch => ({ problems: [`${program} ${how}`] });
  if (!/^[\w.-]+$/.test(helper)) return failed('is not a program name');
  const result = await runProgram(program, ['get'], { input: server, timeoutMs }).catch(() => undefined);
  if (!result) return failed('could not be started');
  if (result.timedOut) return failed(`gave no answer in ${timeoutMs / 1000} s`);
  if (!result.ok) return result.stdout.includes('credentials not found') ? { problems: [] } : failed('failed');
  const answer = tryParseJson(result.stdout);
  const username = textAt(answer, 'Username') ?? '';
  const secret = textAt(answer, 'Secret');
  if (!secret) return { problems: [] };
  return { login: username === '<token>' ? { identityToken: secret } : { username, password: secret }, problems: [] };
}

/** The login in the URL, or else the one that `helm repo add` saved for this repository or for the same origin. */
export async function findRepositoryLogin(repository: URL): Promise<PasswordLogin | undefined> {
  if (repository.username) return { username: unescape(repository.username), password: unescape(repository.password) };
  const file = process.env.HELM_REPOSITORY_CONFIG || join(helmConfigFolder(), 'repositories.yaml');
  const config = await readText(file)
    .then(parseYaml)
    .catch(() => undefined);
  const saved = listAt(config, 'repositories').flatMap((entry) => {
    const [url = '', username = '', password] = ['url', 'username', 'password'].map((key) => textAt(entry, key));
    const sameOrigin = URL.canParse(url) && new URL(url).origin === repository.origin;
    return sameOrigin && password ? [{ path: trimmedPath(new URL(url)), login: { username, password } }] : [];
  });
  return (saved.find(({ path }) => path === trimmedPath(repository)) ?? saved[0])?.login;
}

function trimmedPath(url: URL): string {
  return url.pathname.replace(/\/+$/, '');
}

/** Where Helm keeps its settings, as `helm env` would say. */
function helmConfigFolder(): string {
  return process.env.HELM_CONFIG_HOME || join(process.env.XDG_CONFIG_HOME || systemConfigFolder(), 'helm');
}

function systemConfigFolder(): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Preferences');
  if (process.platform === 'win32') return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  return join(homedir(), '.config');
}
