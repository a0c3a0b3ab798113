/** Why something could not be done. Code branches on the cause, never on the message. */
export const CAUSES = ['forbidden', 'unreachable', 'unauthenticated', 'absent', 'unsupported', 'failed'] as const;
export type Cause = (typeof CAUSES)[number];

/** A problem that the user can fix. Its message is all that is printed, and the exit code is 2. */
export class UserError extends Error {
  override readonly cause: Cause;

  constructor(message: string, cause: Cause = 'failed') {
    super(message);
    this.cause = cause;
  }
}

/** Something that the user asked for does not exist, or not yet. */
export class NotFoundError extends UserError {
  override readonly cause = 'absent';
}

/** Runs `work`, and calls `recover` if it throws a UserError. Any other error is a bug, and is rethrown. */
export function catchUserError<T>(work: () => T, recover: (error: UserError) => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return recover(error);
    throw error;
  }
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && error.message === '') return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
