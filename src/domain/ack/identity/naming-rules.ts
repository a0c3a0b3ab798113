// How AWS identifies the resources of each kind. data/aws-names.yaml has the rules, and documents their fields.
import { readDataYaml } from '#data';
import { once, remember } from '../../../lib/collections.ts';
import { own } from '../../../lib/values.ts';
import type { Crd } from '../../crd/crd.ts';
import { Path } from '../../crd/path.ts';
import { serviceOfGroup } from '../names.ts';

interface NamingRules {
  namedBy?: string[];
  uniqueIn?: 'account' | 'world';
  sharesNamesWith?: { service?: string; kind?: string };
  heldBy?: string[];
  holdsNothing?: true;
  partOf?: string[];
  madeWith?: { parents: string[]; field: string; values: unknown[] };
  cidrFields?: string[];
  exclusive?: string[];
  dnsRecord?: true;
  dataHeldBy?: string[];
  address?: string;
  awsName?: string;
  principal?: string;
  arnType?: string;
  arn?: string;
  inheritsTags?: true;
  refersBy?: Record<string, Record<string, string>>;
}

const table = (): Record<string, NamingRules> => readDataYaml('aws-names.yaml') ?? {};

const rulesByCrd = new WeakMap<Crd, NamingRules>();

export function namingRules(crd: Crd): NamingRules {
  return remember(rulesByCrd, crd, () => namingRulesOf(serviceOfGroup(crd.spec.group) ?? '', crd.spec.names.kind));
}

export function namingRulesOf(service: string, kind: string): NamingRules {
  return { ...own(table(), service), ...own(table(), `${service} ${kind}`) };
}

/** The spec fields in which no two resources of the kind can agree, although they do not name the resource. */
export function exclusiveFields(crd: Crd): Path[] {
  return namingRules(crd).exclusive?.map((field) => Path.of('spec', field)) ?? [];
}

/** ACK's name for the service that an ARN calls `awsName`. */
export function findServiceByAwsName(awsName: string): { service: string; arnType?: string } {
  const service = Object.keys(table()).find((key) => table()[key]?.awsName === awsName) ?? awsName;
  return { service, arnType: own(table(), service)?.arnType };
}

const addressRules = once(() =>
  Object.entries(table()).flatMap(([key, { address }]) => {
    const [service = '', kind = ''] = key.split(' ');
    return address ? { service, kind, pattern: new RegExp(address) } : [];
  }),
);

/** The resource that a host name or URL stands for, such as the bucket of `logs.s3.amazonaws.com`. */
export function parseAddress(value: string): { service: string; kind: string; name: string } | undefined {
  for (const { service, kind, pattern } of addressRules()) {
    const name = pattern.exec(value)?.[1];
    if (name) return { service, kind, name };
  }
  return undefined;
}
