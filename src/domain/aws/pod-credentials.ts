// Where a container's AWS credentials come from, in the order that the AWS SDK for Go tries its environment.
import { dig, listAt, textAt } from '../../lib/values.ts';

export type PodCredentials =
  | { type: 'web-identity'; arn: string; tokenVolume?: { audience?: string } }
  | { type: 'pod-identity' }
  /** Nothing is set. Either EKS's webhook has not added its variables, or the node's role is used. */
  | { type: 'unset' }
  | { type: 'opaque'; reason: string; yieldsToIrsa?: true };

export function findPodCredentials(podSpec: unknown, containerName: string | undefined): PodCredentials {
  const container = listAt(podSpec, 'containers').find((each) => textAt(each, 'name') === containerName);
  const env = new Map(listAt(container, 'env').map((entry) => [textAt(entry, 'name'), entry]));
  const valueOf = (name: string): string | undefined => textAt(env.get(name), 'value');
  const isSet = (name: string): boolean => Boolean(valueOf(name) || dig(env.get(name), 'valueFrom'));
  const opaque = (reason: string): PodCredentials => ({ type: 'opaque', reason });

  if (isSet('AWS_ACCESS_KEY_ID') || isSet('AWS_ACCESS_KEY'))
    return opaque('it has access keys in its environment, which override any role');
  if (isSet('AWS_WEB_IDENTITY_TOKEN_FILE')) {
    const arn = valueOf('AWS_ROLE_ARN');
    if (!arn || arn.includes('$(')) return opaque('its pod does not show the value of AWS_ROLE_ARN');
    const file = valueOf('AWS_WEB_IDENTITY_TOKEN_FILE');
    const tokens = listAt(container, 'volumeMounts').flatMap((mount) => {
      const volume = listAt(podSpec, 'volumes').find((each) => textAt(each, 'name') === textAt(mount, 'name'));
      const folder = textAt(mount, 'mountPath')?.replace(/\/$/, '');
      return listAt(volume, 'projected', 'sources')
        .map((source) => dig(source, 'serviceAccountToken'))
        .filter((token) => `${folder}/${textAt(token, 'path')}` === file);
    });
    return {
      type: 'web-identity',
      arn,
      tokenVolume: tokens.map((token) => ({ audience: textAt(token, 'audience') }))[0],
    };
  }
  if (['AWS_SHARED_CREDENTIALS_FILE', 'AWS_CONFIG_FILE', 'AWS_PROFILE'].some(isSet))
    return { type: 'opaque', reason: 'it takes its credentials from a file', yieldsToIrsa: true };
  if (isSet('AWS_CONTAINER_CREDENTIALS_FULL_URI')) return { type: 'pod-identity' };
  // The webhook adds neither variable to a container that has one of them.
  return isSet('AWS_ROLE_ARN')
    ? opaque('AWS_ROLE_ARN has no effect without AWS_WEB_IDENTITY_TOKEN_FILE')
    : { type: 'unset' };
}
