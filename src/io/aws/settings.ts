// The user's AWS profile, and the SDK's provider of credentials for it.
import { AwsError } from '../../domain/aws/reader.ts';
import { MAX_TIMER_MS, abortable } from '../../lib/abort.ts';
import { unique } from '../../lib/collections.ts';
import { messageOf } from '../../lib/errors.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { own } from '../../lib/values.ts';
import { readText } from '../files/read.ts';
import type * as Sdk from './sdk.ts';

export interface Settings {
  name: string;
  /** The profile was named with --aws-profile, which overrules keys in the environment. */
  isExplicit: boolean;
  hasCredentials: boolean;
  region?: string;
  /** The certificate authorities to trust, in place of the usual ones. */
  ca?: string;
  /** The options that point a client at the endpoint which the user has configured for a service, if any. */
  endpointOf: (serviceId: string) => EndpointOptions;
  /** The same, for the SDK's clients that sign in. Undefined if its own lookup is to be used. */
  signIn?: EndpointOptions;
}

interface EndpointOptions {
  endpoint?: string;
  ignoreConfiguredEndpointUrls: true;
}

type Sections = Awaited<ReturnType<typeof Sdk.parseKnownFiles>>;

const GIVES_CREDENTIALS = /^(?:aws_access_key_id|role_arn|credential_process|login_session|sso_\w+)$/;
const SIGN_IN_SERVICES = ['SSO', 'SSO OIDC', 'Signin'];
/** A credential_process may wait for the user to sign in. */
const CREDENTIALS_TIMEOUT_MS = 120_000;
/** Without a logger, the SDK writes its warnings to stderr. */
export const SILENT: Record<'debug' | 'info' | 'warn' | 'error', () => void> = {
  debug() {},
  info() {},
  warn() {},
  error() {},
};

const unusable = (message: string): AwsError => new AwsError(message, 'unauthenticated');

export async function readSettings(sdk: typeof Sdk, explicit: string | undefined): Promise<Settings> {
  const { env } = process;
  const sections = await sdk.parseKnownFiles({});
  const name = explicit ?? (env.AWS_PROFILE || env.AWS_DEFAULT_PROFILE || 'default');
  const profile = own(sections, name) ?? (name === 'default' && !explicit ? {} : undefined);
  if (!profile) {
    const likely = likelySpelling(name, Object.keys(sections));
    throw unusable(
      `there is no profile "${name}". ${likely ? `Did you mean ${likely}?` : 'See: aws configure list-profiles'}`,
    );
  }
  if (profile.services && !own(sections, `services.${profile.services}`))
    throw new AwsError(`profile ${name} names the services section "${profile.services}", which is missing`, 'failed');
  // The SDK looks for endpoints only in AWS_PROFILE. Setting that variable would change whom the kubeconfig's plugin and
  // a credential_process sign in as, so each client is given its endpoint.
  const endpointOf = (serviceId: string): EndpointOptions => ({
    endpoint: findEndpoint(sections, name, serviceId),
    ignoreConfiguredEndpointUrls: true,
  });
  // The clients that sign in share one set of options, so they cannot be given different endpoints.
  const signInUrls = (profileName: string) => SIGN_IN_SERVICES.map((id) => findEndpoint(sections, profileName, id));
  const signIn = unique(signInUrls(name)).length === 1 ? endpointOf('SSO') : undefined;
  if (!signIn && signInUrls(name).join() !== signInUrls(env.AWS_PROFILE || 'default').join())
    throw new AwsError(
      `profile ${name} signs in at an endpoint for one service only; set AWS_PROFILE=${name}`,
      'failed',
    );
  const bundle = env.AWS_CA_BUNDLE || profile.ca_bundle;
  const ca = bundle
    ? await readText(bundle).catch((error: unknown) => {
        throw new AwsError(`the CA bundle: ${messageOf(error)}`, 'failed');
      })
    : undefined;
  // The SDK's own search for a region ends by asking the instance metadata service.
  const region = env.AWS_REGION || env.AWS_DEFAULT_REGION || profile.region;
  const hasCredentials = Object.keys(profile).some((key) => GIVES_CREDENTIALS.test(key));
  return { name, isExplicit: explicit !== undefined, hasCredentials, region, ca, endpointOf, signIn };
}

/** In the AWS CLI's order: the environment before the profile, and in each the service's own before the general one. */
function findEndpoint(sections: Sections, name: string, serviceId: string): string | undefined {
  const { env } = process;
  const { services, endpoint_url: general, ignore_configured_endpoint_urls: ignores } = own(sections, name) ?? {};
  if ((env.AWS_IGNORE_CONFIGURED_ENDPOINT_URLS || ignores)?.toLowerCase() === 'true') return undefined;
  const id = serviceId.replaceAll(' ', '_');
  const fromEnv = env[`AWS_ENDPOINT_URL_${id.toUpperCase()}`] || env.AWS_ENDPOINT_URL;
  return fromEnv || own(sections, `services.${services}`)?.[`${id.toLowerCase()}.endpoint_url`] || general || undefined;
}

/** One provider for all clients, which the SDK caches and refreshes. `requestHandler` is for SSO and a profile's role. */
export function createCredentials(
  sdk: typeof Sdk,
  { name, isExplicit, hasCredentials, region, endpointOf, signIn }: Settings,
  requestHandler: object,
  timeoutMs = CREDENTIALS_TIMEOUT_MS,
): ReturnType<typeof Sdk.fromIni> {
  const usesEnvKeys = !isExplicit && Boolean(process.env.AWS_ACCESS_KEY_ID && process.env.AWS_SECRET_ACCESS_KEY);
  // If a profile fails, the SDK's chain hides the reason and goes on to the machine's own role.
  const isInProfile = hasCredentials && !usesEnvKeys;
  // Without a region of the user's, a role is assumed in that of the first request, which is in the right partition.
  let firstCaller: Parameters<ReturnType<typeof Sdk.fromIni>>[0];
  const sts = {
    ...endpointOf('STS'),
    profile: name,
    requestHandler,
    logger: SILENT,
    region: async () => region ?? (await firstCaller?.callerClientConfig?.region()) ?? 'us-east-1',
  };
  const provider = (isInProfile ? sdk.fromIni : sdk.defaultProvider)({
    // An empty name keeps the chain from skipping the environment's keys when AWS_PROFILE is set too.
    profile: usesEnvKeys ? '' : name,
    logger: SILENT,
    clientConfig: { requestHandler, ...signIn },
    roleAssumer: sdk.getDefaultRoleAssumer(sts),
    roleAssumerWithWebIdentity: sdk.getDefaultRoleAssumerWithWebIdentity(sts),
    mfaCodeProvider() {
      throw unusable(`profile ${name} needs an MFA code. See: aws configure export-credentials`);
    },
  });
  return (options) => {
    firstCaller ??= options;
    const timeout = AbortSignal.timeout(Math.min(timeoutMs, MAX_TIMER_MS));
    return abortable(provider(options), timeout).catch((error: unknown) => {
      if (error instanceof AwsError) throw error;
      if (timeout.aborted) throw new AwsError(`no credentials came in ${timeoutMs / 1000} s`, 'unreachable');
      const said = messageOf(error);
      if (said.includes('from any providers')) throw unusable('no credentials were found');
      // The command line of a credential_process, and what it printed, may hold a secret.
      if (/^Command failed|credential_process/.test(said))
        throw unusable(`the credential_process of profile ${name} failed`);
      if (said.includes('aws sso login'))
        throw unusable(`the SSO session has ended. Run: aws sso login --profile ${name}`);
      throw unusable(`${isInProfile ? `profile ${name} gave ` : ''}no credentials: ${said.split('\n')[0]}`);
    });
  };
}
