// test/process/checks.test.js gives this to the type checker, which fails where an expected error does not occur.
import type { AnyFinding } from '../../src/checks/index.ts';
import { defineCode } from '../../src/model/code.ts';

const traits = { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false } as const;
const whole = {
  code: 'example',
  traits,
  manual: { title: '', severity: '', meaning: '', whatToDo: '' },
  short: () => '',
  describe: () => ({ summary: '' }),
  fixes: () => [],
};
declare function without<T, Key extends keyof T>(object: T, key: Key): Omit<T, Key>;

defineCode(whole);
// @ts-expect-error
defineCode({ ...whole, traits: without(traits, 'wait') });
// @ts-expect-error
defineCode({ ...whole, traits: without(traits, 'status') });
// @ts-expect-error
defineCode({ ...whole, traits: without(traits, 'check') });
// @ts-expect-error
defineCode({ ...whole, traits: without(traits, 'role') });
// @ts-expect-error
defineCode({ ...whole, traits: without(traits, 'threatensData') });
// @ts-expect-error
defineCode(without(whole, 'short'));
// @ts-expect-error
defineCode(without(whole, 'fixes'));

export function narrow(finding: AnyFinding): unknown {
  if (finding.code !== 'crd-terminating') return undefined;
  // @ts-expect-error: this key belongs to another code.
  return finding.details.since ?? finding.details.denials;
}
