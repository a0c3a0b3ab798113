// Reads AWS with the SDK's own credentials, endpoints, paging and retries. The SDK is loaded at the first read.
import { AwsError, type AwsOperation, type AwsReader, type InputOf, type OutputOf } from '../../domain/aws/reader.ts';
import { once, remember } from '../../lib/collections.ts';
import { messageOf, type Cause } from '../../lib/errors.ts';

export interface AwsOptions {
  profile?: string;
  timeoutMs: number;
}

interface Client {
  send(command: never, options: { abortSignal: AbortSignal }): Promise<unknown>;
}

const CAUSES: [RegExp, Cause][] = [
  [/^(?:NoSuchEntity|ResourceNotFound|NotFound)/, 'absent'],
  [/^(?:AccessDenied|Unauthorized)/, 'forbidden'],
  [/Token|Credentials|Signature|^UnrecognizedClient/, 'unauthenticated'],
  [/^Timeout/, 'unreachable'],
];

const loadSdk = once(() => import('./sdk.ts'));

export class SdkReader implements AwsReader {
  private readonly clients = new Map<string, Client>();

  constructor(private readonly options: AwsOptions) {}

  async *pages<Operation extends AwsOperation>(
    operation: Operation,
    input: InputOf<Operation>,
    region: string | undefined,
    abortSignal: AbortSignal,
  ): AsyncIterable<OutputOf<Operation>> {
    const { CLIENTS, OPERATIONS } = await loadSdk();
    const { profile, timeoutMs } = this.options;
    const service = operation.slice(0, operation.indexOf(':')) as keyof typeof CLIENTS;
    const requestHandler = { connectionTimeout: timeoutMs, socketTimeout: timeoutMs };
    const client = remember(
      this.clients,
      `${service} ${region}`,
      () => new CLIENTS[service]({ region, profile, requestHandler }),
    );
    const call = OPERATIONS[operation];
    try {
      if ('command' in call)
        yield (await client.send(new call.command(input as never) as never, { abortSignal })) as never;
      else yield* call.paginate(...([{ client }, { ...input }, { abortSignal }] as never[])) as AsyncIterable<never>;
    } catch (error) {
      abortSignal.throwIfAborted();
      const name = error instanceof Error ? error.name : '';
      throw new AwsError(
        `${operation}: ${messageOf(error)}`,
        CAUSES.find(([code]) => code.test(name))?.[1] ?? 'failed',
      );
    }
  }
}
