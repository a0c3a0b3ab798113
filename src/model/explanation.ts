// Several checks may have an answer to one question about an object. Each proposes its own, and engine/arbiter.ts picks.
import type { Subject } from '../domain/kube/subject.ts';

/** `proven`: the facts allow nothing else. `likely`: the signs agree. `hint`: a guess, or true only in general. */
export const STRENGTHS = ['proven', 'likely', 'hint'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** What can be explained. The arbiter decides them in this order, and a finding that it drops is out of the later ones. */
export const QUESTIONS = [
  'spec', // Is the spec at fault?
  'field', // What is wrong with this field? The key is its path.
  'misbehaviour', // Why does the controller send what it sends?
  'error', // What causes this error? The key is its text.
  'error-origin', // Does this error come from another object, or from what the controller wrote? The key is its text.
  'not-synced', // Why is it not synced? Every finding in the role `explanation` proposes itself.
  'failure', // Why does it not work? Every finding in the role `blocker` proposes itself.
  'startup', // Why does the controller not start?
  'error-meaning', // What does this error mean? The key is its text.
  'aws-state', // Why does the resource stay in its state in AWS?
  'bug', // How does this bug of the controller show? The key is the address of its report.
  'loop', // Why does this field keep changing? The key is its path.
  'not-served', // Why does the API server not serve this kind?
  // Only one code answers each of the rest, so nothing loses. Other findings ask them to find their cause.
  'drift', // Why does the resource in AWS differ from the spec?
  'failed-call', // Why did a call to AWS fail?
  'not-adopted', // Why was the AWS resource not adopted?
  'not-reconciled', // Why does no controller act on it?
  'missing-field', // Why does this CRD lack a field?
] as const;
export type Question = (typeof QUESTIONS)[number];

export interface Explanation {
  of: Question;
  key?: string;
  /** By default, the finding's subject and the objects that it affects. */
  subject?: Subject;
  strength: Strength;
  /**
   * A finding that loses is dropped, unless this says otherwise.
   * - `keep`: it is a fault in its own right, and needs its own fix.
   * - `symptom`: it is shown under the winner. A winner that is `proven` still drops it.
   */
  ifOutranked?: 'keep' | 'symptom';
}
