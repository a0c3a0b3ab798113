// A run's view of AWS. Each thing is read once, and whatever cannot be read becomes a gap.
import type { AwsOperation, AwsReader, InputOf, OutputOf } from '../../domain/aws/reader.ts';
import { parseArn } from '../../domain/iam/arn.ts';
import { tryRead } from '../../domain/kube/reader.ts';
import { once, remember } from '../../lib/collections.ts';
import { canonical } from '../../lib/values.ts';
import type { Gaps } from '../gaps.ts';

export interface Caller {
  account: string;
  partition: string;
}

const NO_CALLER = 'the answer to sts:GetCallerIdentity names no account';

export class AwsSession {
  private readonly reads = new Map<string, Promise<unknown[]>>();

  /** `homeRegion` is for the services that have no regions. It is used if it is in another partition than the
   * user's region, or if the user has none. */
  constructor(
    private readonly reader: AwsReader,
    private readonly gaps: Gaps,
    private readonly signal: AbortSignal,
    private readonly homeRegion: () => Promise<string | undefined>,
  ) {}

  /** Undefined if the user has no working credentials. Nothing else is then asked of AWS. */
  readonly caller: () => Promise<Caller | undefined> = once(async () => {
    const pages = await this.gaps.attempt('aws-unread', 'AWS', this.readPages('sts:GetCallerIdentity', {}));
    const { account, partition } = parseArn(pages?.[0]?.Arn) ?? {};
    if (account && partition) return { account, partition };
    if (pages) this.gaps.add('aws-unread', 'AWS', { cause: 'failed', message: NO_CALLER });
    return undefined;
  });

  /** Whether the user's credentials are for this account. What another account lacks is no evidence. */
  async isInAccount(account: string, what: string): Promise<boolean> {
    const caller = await this.caller();
    if (caller && caller.account !== account)
      this.gaps.add(
        'aws-other-account',
        what,
        `it is in account ${account}, and your credentials are for ${caller.account}`,
      );
    return caller?.account === account;
  }

  /** Every page, or none if what holds the list does not exist. Undefined, with a gap, if the read fails. */
  async list<Operation extends AwsOperation>(
    what: string,
    operation: Operation,
    input: InputOf<Operation>,
    region?: string,
  ): Promise<OutputOf<Operation>[] | undefined> {
    if (!(await this.caller())) return undefined;
    const { value, failure } = await tryRead(this.readPages(operation, input, region));
    if (failure?.cause === 'absent') return [];
    if (failure) this.gaps.add('aws-unread', what, failure);
    return value;
  }

  /** Like `list`, for an operation that has no paging. `absent` if AWS says that the thing does not exist. */
  async get<Operation extends AwsOperation>(
    what: string,
    operation: Operation,
    input: InputOf<Operation>,
    region?: string,
  ): Promise<OutputOf<Operation> | 'absent' | undefined> {
    const pages = await this.list(what, operation, input, region);
    return pages && (pages[0] ?? 'absent');
  }

  /** For a reader that may stop early. It is not cached, and rejects with an AwsError. */
  async *pages<Operation extends AwsOperation>(
    operation: Operation,
    input: InputOf<Operation>,
    region?: string,
  ): AsyncIterable<OutputOf<Operation>> {
    yield* this.reader.pages(operation, input, region ?? (await this.homeRegion()), this.signal);
  }

  private readPages<Operation extends AwsOperation>(
    operation: Operation,
    input: InputOf<Operation>,
    region?: string,
  ): Promise<OutputOf<Operation>[]> {
    return remember(this.reads, canonical([operation, input, region]), async () => {
      const pages = [];
      for await (const page of this.pages(operation, input, region)) pages.push(page);
      return pages;
    }) as Promise<OutputOf<Operation>[]>;
  }
}
