import { UserError, errorCode, messageOf } from '../../lib/errors.ts';
import { tryParseJson } from '../../lib/json.ts';
import { dig, listAt, textAt, textsAt } from '../../lib/values.ts';
import { runProgram, type ProgramOptions } from '../exec/run-program.ts';
import { readText } from '../files/read.ts';
import { basicAuthorization } from '../net/http.ts';
import type { Target } from './target.ts';

export interface Credential {
  authorization?: string;
  cert?: string;
  key?: string;
}

type Limits = Pick<ProgramOptions, 'signal' | 'timeoutMs'>;

const UNATTENDED_PLUGIN_TIMEOUT_MS = 120_000;

/** Fetches the user's credential. It is called once, and again only after the API server has refused the last one. */
export async function fetchCredential(target: Target, limits: Limits = {}): Promise<Credential> {
  const { user, tokenFile } = target;
  const token = tokenFile ? (await readText(tokenFile)).trim() : user.token;
  const cert = await readPem(user.certData, user.certFile);
  const key = await readPem(user.keyData, user.keyFile);
  if (token) return { authorization: `Bearer ${token}`, cert, key };
  const { username, password } = user;
  if (username) return { authorization: basicAuthorization({ username, password: password ?? '' }), cert, key };
  if (user.exec && !cert) return runExecPlugin(target, limits);
  // Do not refresh an OIDC token: that would use up the refresh token, and only kubectl saves the new one.
  const idToken = textAt(user.authProvider, 'config', 'id-token');
  return { authorization: idToken && `Bearer ${idToken}`, cert, key };
}

export async function readPem(data: string | undefined, file: string | undefined): Promise<string | undefined> {
  if (data) return Buffer.from(data, 'base64').toString();
  return file ? readText(file) : undefined;
}

async function runExecPlugin(target: Target, { signal, timeoutMs }: Limits): Promise<Credential> {
  const exec: unknown = target.user.exec;
  const command = textAt(exec, 'command') ?? '';
  const interactive = process.stdin.isTTY && textAt(exec, 'interactiveMode') !== 'Never';
  const cluster = dig(exec, 'provideClusterInfo') === true ? await clusterInfo(target) : undefined;
  const env: NodeJS.ProcessEnv = {
    ...process.env,
    ...Object.fromEntries(listAt(exec, 'env').map((entry) => [textAt(entry, 'name'), textAt(entry, 'value') ?? ''])),
    KUBERNETES_EXEC_INFO: JSON.stringify({
      kind: 'ExecCredential',
      apiVersion: textAt(exec, 'apiVersion'),
      spec: { interactive: Boolean(interactive), cluster },
    }),
  };
  const failure = (what: string): UserError =>
    new UserError(`the kubeconfig's credential plugin "${command}" ${what}`.trim(), 'unauthenticated');
  const result = await runProgram(command, textsAt(exec, 'args'), {
    env,
    interactive,
    showErrors: true,
    signal,
    // No timeout at a terminal, because the plugin may be waiting for the user to log in.
    timeoutMs: interactive ? undefined : (timeoutMs ?? UNATTENDED_PLUGIN_TIMEOUT_MS),
  }).catch((error: unknown) => {
    signal?.throwIfAborted();
    const reason = errorCode(error) === 'ENOENT' ? 'is not installed' : `did not start: ${messageOf(error)}`;
    throw failure(`${reason}. ${textAt(exec, 'installHint') ?? ''}`);
  });
  if (!result.ok) throw failure(`${result.timedOut ? 'did not answer' : 'failed'}; log in again, and retry`);
  const status = dig(tryParseJson(result.stdout), 'status');
  const token = textAt(status, 'token');
  const cert = textAt(status, 'clientCertificateData');
  if (!token && !cert) throw failure('printed no credential; run it by hand to see why');
  return { authorization: token && `Bearer ${token}`, cert, key: textAt(status, 'clientKeyData') };
}

async function clusterInfo({ cluster, execExtension }: Target): Promise<unknown> {
  const ca = await readPem(cluster.caData, cluster.caFile);
  return {
    server: cluster.server,
    'tls-server-name': cluster.tlsServerName,
    'insecure-skip-tls-verify': cluster.skipTLSVerify || undefined,
    'certificate-authority-data': ca && Buffer.from(ca).toString('base64'),
    'proxy-url': cluster.proxyUrl,
    config: execExtension ?? null,
  };
}
