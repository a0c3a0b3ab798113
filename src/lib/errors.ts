/** A problem that the user can fix. Its message is all that is printed, and the exit code is 2. */
export class UserError extends Error {}

/** What the user named does not exist, or not yet. */
export class NotFoundError extends UserError {}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && error.message === '') return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
