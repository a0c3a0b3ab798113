// The user's AWS profile, credentials and endpoints, chosen as the AWS CLI chooses them where the SDK differs.
import { AwsError } from '../../domain/aws/reader.ts';
import { messageOf } from '../../lib/errors.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { own } from '../../lib/values.ts';
import { readText } from '../files/read.ts';
import type * as Sdk from './sdk.ts';

type Section = Record<string, string | undefined>;
export type Credentials = Awaited<ReturnType<ReturnType<typeof Sdk.fromIni>>>;

export interface Settings {
  name: string;
  /** The profile was named with --aws-profile, which overrules keys in the environment. */
  isExplicit: boolean;
  profile: Section;
  services: Section;
  region?: string;
  /** The certificate authorities to trust, in place of the usual ones. */
  ca?: string;
}

const GIVES_CREDENTIALS = /^(?:aws_access_key_id|role_arn|credential_process|login_session|sso_\w+)$/;
const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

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
  const bundle = env.AWS_CA_BUNDLE || profile.ca_bundle;
  const ca = bundle
    ? await readText(bundle).catch((error: unknown) => {
        throw new AwsError(`the CA bundle: ${messageOf(error)}`, 'failed');
      })
    : undefined;
  // The SDK's own search for a region ends by asking the instance metadata service.
  const region = env.AWS_REGION || env.AWS_DEFAULT_REGION || profile.region;
  const services = own(sections, `services.${profile.services}`) ?? {};
  return { name, isExplicit: explicit !== undefined, profile, services, region, ca };
}

/** The SDK would look in the environment's profile, even if it was given another. */
export function configuredEndpoint({ profile, services }: Settings, serviceId: string): string | undefined {
  const { env } = process;
  const ignores = env.AWS_IGNORE_CONFIGURED_ENDPOINT_URLS ?? profile.ignore_configured_endpoint_urls;
  if (ignores?.toLowerCase() === 'true') return undefined;
  const key = serviceId.replaceAll(' ', '_').toLowerCase();
  return (
    env[`AWS_ENDPOINT_URL_${key.toUpperCase()}`] ||
    env.AWS_ENDPOINT_URL ||
    services[`${key}.endpoint_url`] ||
    profile.endpoint_url
  );
}

/** `requestHandler` and `region` are for the requests that a profile needs, such as those of SSO. */
export async function findCredentials(
  sdk: typeof Sdk,
  { name, isExplicit, profile }: Settings,
  requestHandler: object,
  region: string,
): Promise<Credentials> {
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey, AWS_SESSION_TOKEN } = process.env;
  if (accessKeyId && secretAccessKey && !isExplicit)
    return { accessKeyId, secretAccessKey, sessionToken: AWS_SESSION_TOKEN || undefined };
  // If a profile fails, the SDK's chain hides the reason and goes on to the machine's own role.
  const isInProfile = Object.keys(profile).some((key) => GIVES_CREDENTIALS.test(key));
  const provider = (isInProfile ? sdk.fromIni : sdk.defaultProvider)({
    profile: name,
    logger: SILENT,
    clientConfig: { requestHandler },
    parentClientConfig: { region },
    mfaCodeProvider() {
      throw unusable(`profile ${name} needs an MFA code. See: aws configure export-credentials`);
    },
  });
  return provider().catch((error: unknown) => {
    if (error instanceof AwsError) throw error;
    const said = messageOf(error);
    if (!isInProfile && said.includes('from any providers')) throw unusable('no credentials were found');
    // The command line of a credential_process, and what it printed, may hold a secret.
    if (/^Command failed|credential_process/.test(said))
      throw unusable(`the credential_process of profile ${name} failed`);
    if (said.includes('aws sso login'))
      throw unusable(`the SSO session has ended. Run: aws sso login --profile ${name}`);
    throw unusable(`${isInProfile ? `profile ${name} gave ` : ''}no credentials: ${said.split('\n')[0]}`);
  });
}
