// Several checks may answer one question about an object. Each proposes an explanation; engine/arbiter.ts picks one.
import type { Subject } from '../domain/kube/subject.ts';

/**
 * - `proven`: the facts allow nothing else.
 * - `likely`: the signs agree.
 * - `general`: true, but any explanation that is more specific says it better.
 * - `hint`: a guess. A finding that proposes only hints keeps no step that changes anything, unless it protects data.
 */
export type Strength = 'proven' | 'likely' | 'general' | 'hint';

/** The arbiter decides these questions in order. A finding that it drops cannot answer a later question. */
export const QUESTIONS = [
  'spec', // Is the spec at fault?
  'field', // What is wrong with this field? The key is its path.
  'request', // Why does the controller send AWS this request?
  'error', // What causes this error? The key is its text.
  'error-origin', // Does this error come from another object, or from what the controller wrote? The key is its text.
  'not-synced', // Why is it not synced? Every finding in the role `explanation` proposes itself.
  'failure', // Why does it not work? Every finding in the role `blocker` proposes itself.
  'credentials', // Why does the controller have no AWS identity?
  'startup', // Why does the controller not start?
  'error-meaning', // What does this error mean? The key is its text.
  'aws-state', // Why does the resource stay in its state in AWS?
  'bug', // How does this bug of the controller show? The key is the URL of the bug report.
  'loop', // Why does this field keep changing? The key is its path.
  'created', // Why did the controller create the resource again?
  'not-served', // Why does the API server not serve this kind?
  'failed-call', // Why did a call to AWS fail?
  'not-reconciled', // Why does no controller act on it?
  // Only one code answers each question below, so nothing is outranked. Other findings use them to find their cause.
  'drift', // Why does the resource in AWS differ from the spec?
  'not-adopted', // Why was the AWS resource not adopted?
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
   * An outranked finding is dropped, unless this is set.
   * - `keep`: it is a fault in its own right, and needs its own fix.
   * - `symptom`: it is shown under the winning finding, but still dropped if the winner is `proven`.
   */
  ifOutranked?: 'keep' | 'symptom';
  /** Only strength counts: it loses to a stronger proposal even of its own code, and stands beside an equal one. */
  byStrengthOnly?: true;
}
