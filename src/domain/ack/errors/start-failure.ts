// Recognises the errors with which a controller rejects its flags or its environment, and exits.
import { unwrap } from '../../../lib/unwrap.ts';
import { dig, listAt, textAt, textsAt } from '../../../lib/values.ts';
import { isAckGroup } from '../names.ts';
import type { Settings } from '../controller/settings.ts';
import { readErrorData } from './patterns.ts';

export interface SettingFault {
  /** The flag, with its dashes. */
  setting: string;
  /** `unknown`: this version has no such flag. */
  problem: 'unknown' | 'missing' | 'invalid';
  /** An unset variable that the flag refers to, so that Kubernetes passed on `$(NAME)` unexpanded. */
  unsetVariable?: string;
}

/** An entry of data/errors/start-failures.yaml. */
interface StartFailure {
  match: RegExp;
  problem: SettingFault['problem'];
  flag?: string;
}

export function parseSettingFault(text: string): SettingFault | undefined {
  const failure = readErrorData<StartFailure[]>('start-failures').find(({ match }) => match.test(text));
  if (!failure) return undefined;
  const { match, problem, flag = match.exec(text)?.[1] } = failure;
  return { setting: `--${flag}`, problem, unsetVariable: /\$\((\w{1,100})\)/.exec(text)?.[1] };
}

export interface GroupKind {
  kind: string;
  group: string;
}

export function parseUnservedKind(text: string): GroupKind | undefined {
  const [, kind, group] =
    /no matches for kind \\?"(\w{1,100})\\?" in (?:version|group) \\?"([\w.-]{1,253})/.exec(unwrap(text)) ?? [];
  return kind && group && isAckGroup(group) ? { kind, group } : undefined;
}

/** Whether the Deployment sets AWS_REGION to an empty value. EKS injects the variable only if it is not declared. */
export function hasEmptyRegion(container: unknown, { region, unreadFlags, flags }: Settings): boolean {
  if (region !== undefined || unreadFlags.has('aws-region')) return false;
  const variable = listAt(container, 'env').findLast((entry) => textAt(entry, 'name') === 'AWS_REGION');
  const isEmpty = variable !== undefined && !textAt(variable, 'value') && !dig(variable, 'valueFrom');
  const args = [...textsAt(container, 'command'), ...textsAt(container, 'args')];
  return isEmpty && (!flags.has('aws-region') || args.some((arg) => arg.endsWith('$(AWS_REGION)')));
}
