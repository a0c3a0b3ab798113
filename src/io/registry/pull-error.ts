import { UserError } from '../../lib/errors.ts';

/** A chart or a list of versions could not be had. The cause is `absent` if the source answered that it has no such thing. */
export class PullError extends UserError {}
