import type { AwsError } from '../../../domain/ack/errors/aws-error.ts';
import type { Stage } from '../../../model/fix.ts';

/** An error, and what is known of the object that it is about. */
export interface Sighting extends AwsError {
  text: string;
  kind?: string;
  deleting: boolean;
  /** It is from a log or a message that names no object. */
  loose: boolean;
}

/** What a meaning's words can name. */
export interface Particulars {
  /** `the s3 controller`, or `the controller`. */
  controller: string;
  /** The field of the spec whose value the error repeats. */
  path?: string;
  /** The host that a failed request went to. */
  host?: string;
  deleting: boolean;
}

/** One row of the table of common errors. It fits if `code` or `words` is found, and `when` agrees. */
export interface Meaning {
  /** Printed in the JSON output, so it never changes. */
  id: string;
  code?: RegExp;
  words?: RegExp;
  when?(sighting: Sighting): boolean;
  /**
   * `passing` often ends by itself. `spec` blames the spec, so it gives way to any other explanation. `consequence` is
   * what many faults end in, so it gives way to any other fault of its subject.
   */
  nature?: 'passing' | 'spec' | 'consequence';
  /** The name of the field that it is about, for an error that repeats no value. */
  concerns?: RegExp;
  /** Its step gives the resource another name. */
  renames?: true;
  stage: Stage;
  say(particulars: Particulars): [summary: string, step: string];
}
