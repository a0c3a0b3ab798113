// The user's AWS profile, and the SDK's provider of credentials for it.
import { AwsError } from '../../domain/aws/reader.ts';
import { MAX_TIMER_MS, abortable } from '../../lib/abort.ts';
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
}

const GIVES_CREDENTIALS = /^(?:aws_access_key_id|role_arn|credential_process|login_session|sso_\w+)$/;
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
  const usual = env.AWS_PROFILE || 'default';
  const name = explicit ?? usual;
  const profile = own(sections, name) ?? (name === 'default' && !explicit ? {} : undefined);
  if (!profile) {
    const likely = likelySpelling(name, Object.keys(sections));
    throw unusable(
      `there is no profile "${name}". ${likely ? `Did you mean ${likely}?` : 'See: aws configure list-profiles'}`,
    );
  }
  // The SDK takes endpoints only from AWS_PROFILE, so one profile's token would go to another's server. Setting that
  // variable here would change whom the kubeconfig's plugin signs in as.
  if (!env.AWS_ENDPOINT_URL && ['endpoint_url', 'services'].some((key) => profile[key] !== own(sections, usual)?.[key]))
    throw new AwsError(`profiles ${name} and ${usual} have different endpoints; set AWS_PROFILE=${name}`, 'failed');
  const bundle = env.AWS_CA_BUNDLE || profile.ca_bundle;
  const ca = bundle
    ? await readText(bundle).catch((error: unknown) => {
        throw new AwsError(`the CA bundle: ${messageOf(error)}`, 'failed');
      })
    : undefined;
  // The SDK's own search for a region ends by asking the instance metadata service.
  const region = env.AWS_REGION || env.AWS_DEFAULT_REGION || profile.region;
  const hasCredentials = Object.keys(profile).some((key) => GIVES_CREDENTIALS.test(key));
  return { name, isExplicit: explicit !== undefined, hasCredentials, region, ca };
}

/** One provider for all clients, which the SDK caches and refreshes. `requestHandler` is for SSO and a profile's role. */
export function createCredentials(
  sdk: typeof Sdk,
  { name, isExplicit, hasCredentials }: Settings,
  requestHandler: object,
  timeoutMs = CREDENTIALS_TIMEOUT_MS,
): ReturnType<typeof Sdk.fromIni> {
  // If a profile fails, the SDK's chain hides the reason and goes on to the machine's own role.
  const isInProfile = hasCredentials && (isExplicit || !process.env.AWS_ACCESS_KEY_ID);
  const provider = (isInProfile ? sdk.fromIni : sdk.defaultProvider)({
    // An empty name keeps the chain from skipping the environment's keys when AWS_PROFILE is set too.
    profile: isInProfile || isExplicit ? name : '',
    logger: SILENT,
    clientConfig: { requestHandler },
    mfaCodeProvider() {
      throw unusable(`profile ${name} needs an MFA code. See: aws configure export-credentials`);
    },
  });
  return (options) => {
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
