// Looks up what a finding's code declares.
import { CHECKS } from '../checks/index.ts';
import type { Code, Traits, CausalRole } from '../model/code.ts';
import type { Finding } from '../model/finding.ts';

const DEFINITIONS: ReadonlyMap<string, Code> = new Map(
  CHECKS.flatMap(({ emits }) => emits.map((definition: Code) => [definition.code, definition] as const)),
);

/** Every finding code, in the order in which a report lists them. */
export const CODES: readonly string[] = [...DEFINITIONS.keys()];

export function definitionOf(code: string): Code {
  const definition = DEFINITIONS.get(code);
  if (!definition) throw new Error(`no check declares that it emits ${code}`);
  return definition;
}

export function traitOf<Name extends keyof Traits>(finding: Finding, name: Name): Traits[Name] {
  const trait: unknown = definitionOf(finding.code).traits[name];
  return (typeof trait === 'function' ? trait(finding) : trait) as Traits[Name];
}

/** An explanation is also a blocker, and an `info` finding is never an explanation. */
export function rolesOf(finding: Finding): CausalRole[] {
  const role = traitOf(finding, 'role');
  if (role === 'explanation') return finding.severity === 'info' ? [] : [role, 'blocker'];
  return role === 'none' ? [] : [role];
}

export function shortCause({ code, details }: Finding): string {
  return definitionOf(code).short(details);
}
