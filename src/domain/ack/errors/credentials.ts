// Recognises the errors that leave a controller with no usable AWS identity.
import { mayBeDenial, parseDenials, withoutUserInput } from '../../iam/denial.ts';
import { matches, readErrorData } from './patterns.ts';

/** An entry of data/errors/credentials.yaml, which documents these fields. */
export interface CredentialsRule {
  id: string;
  match?: RegExp;
  keyword?: RegExp;
  summary: string;
  inference?: string;
  quotes?: true;
  stage: 'aws' | 'controller';
  step: string;
  ifExternal?: string;
  mechanism?: 'irsa' | 'pod-identity';
  ofProvider?: true;
  ifTrusted?: string;
  needsNewPod?: true;
}

export interface RoleMapping {
  key: string;
  configMap: string;
}

export const credentialsRules = (): CredentialsRule[] => readErrorData('credentials');

/** Whether AWS denied a call, or the controller had no credentials for it. */
export function isAwsRefusal(text: string): boolean {
  if (!mayBeDenial(text) && !credentialsRules().some(({ keyword }) => matches(keyword, text))) return false;
  const tidied = withoutUserInput(text);
  return findCredentialsFault(tidied) !== undefined || parseDenials(tidied).length > 0;
}

export function findCredentialsFault(tidied: string): { cause: string; at: number } | undefined {
  const rule = credentialsRules().find(({ match }) => matches(match, tidied));
  return rule?.match && { cause: rule.id, at: tidied.search(rule.match) };
}

/** The entry of ACK's cross-account ConfigMap that a namespace asked for. */
export function parseRoleMapping(tidied: string): RoleMapping | undefined {
  const [, key, configMap] = /account\/team\sID\s"([^"]{1,253})"\sfrom\s"([a-z\d][a-z\d.-]{0,252})"/.exec(tidied) ?? [];
  return key && configMap ? { key, configMap } : undefined;
}
