// Reads AWS with the SDK's credentials, signing, endpoints, paging and retries. The SDK is loaded at the first read.
import { setMaxListeners } from 'node:events';
import pLimit, { type LimitFunction } from 'p-limit';
import { AwsError, type AwsOperation, type AwsReader, type InputOf, type OutputOf } from '../../domain/aws/reader.ts';
import { isRegion } from '../../domain/iam/arn.ts';
import { abortable } from '../../lib/abort.ts';
import { once, remember } from '../../lib/collections.ts';
import { errorCode, messageOf } from '../../lib/errors.ts';
import { canonical, dig } from '../../lib/values.ts';
import { SilenceError, type Trace } from '../net/http.ts';
import { SILENT, createCredentials, readSettings } from './settings.ts';
import { createTransport } from './transport.ts';

export interface AwsOptions {
  profile?: string;
  /** How long a request, or the search for credentials, may take. Each has its own default. */
  timeoutMs?: number;
  trace?: Trace;
}

/** One service in one region. */
interface Endpoint {
  client: { send(command: never, options: { abortSignal: AbortSignal }): Promise<unknown> };
  limit: LimitFunction;
  /** Once it or the source of credentials has failed it is not asked again, so that a run waits for one timeout and not one for each role. */
  outage?: unknown;
}

/** IAM throttles an account as a whole, and the controllers share that allowance. */
const REQUESTS_AT_ONCE = 4;
const MAX_PAGES = 1000;
const REQUEST_TIMEOUT_MS = 15_000;

export class SdkReader implements AwsReader {
  private readonly endpoints = new Map<string, Endpoint>();

  constructor(private readonly options: AwsOptions) {}

  async *pages<Operation extends AwsOperation>(
    operation: Operation,
    input: InputOf<Operation>,
    region: string | undefined,
    abortSignal: AbortSignal,
  ): AsyncIterable<OutputOf<Operation>> {
    setMaxListeners(0, abortSignal);
    try {
      const call = (await this.load()).sdk.OPERATIONS[operation];
      const endpoint = await this.open(operation, region);
      const { client } = endpoint;
      if ('command' in call) {
        const command = new call.command(input as never) as never;
        return yield (await inTurn(endpoint, abortSignal, () => client.send(command, { abortSignal }))) as never;
      }
      // The paginator writes each page's token into its input.
      const [asked, seen] = [{ ...input }, new Set<string>()];
      const pages = call.paginate(...([{ client }, asked, { abortSignal }] as never[]))[Symbol.asyncIterator]();
      for (let page; !(page = await inTurn(endpoint, abortSignal, () => pages.next())).done;) {
        if (seen.has(canonical(asked))) throw new AwsError(`${operation} gave the same page twice`, 'failed');
        if (seen.size >= MAX_PAGES) throw new AwsError(`${operation} has over ${MAX_PAGES} pages`, 'failed');
        seen.add(canonical(asked));
        yield page.value as never;
      }
    } catch (error) {
      abortSignal.throwIfAborted();
      throw error instanceof AwsError ? error : toAwsError(operation, error);
    }
  }

  private readonly load = once(async () => {
    const { profile, timeoutMs, trace } = this.options;
    const sdk = await import('./sdk.ts');
    const settings = await readSettings(sdk, profile);
    const requestHandler = createTransport(sdk, { timeoutMs: timeoutMs ?? REQUEST_TIMEOUT_MS, trace, ca: settings.ca });
    const credentials = createCredentials(sdk, settings, requestHandler, timeoutMs);
    return { sdk, settings, config: { profile: settings.name, credentials, requestHandler, logger: SILENT } };
  });

  private async open(operation: AwsOperation, asked: string | undefined): Promise<Endpoint> {
    const { sdk, settings, config } = await this.load();
    const service = operation.slice(0, operation.indexOf(':')) as keyof typeof sdk.CLIENTS;
    const region =
      service === 'iam' || service === 'sts'
        ? regionForPartition(asked, settings.region, (name) => sdk.partition(name).name)
        : (asked ?? settings.region);
    if (!region) throw new AwsError(`${operation} needs a region; set AWS_REGION`, 'failed');
    return remember(this.endpoints, `${service} ${region}`, () => ({
      client: new sdk.CLIENTS[service]({ ...config, ...settings.endpointOf(sdk.SERVICE_IDS[service]), region }),
      limit: pLimit(REQUESTS_AT_ONCE),
    }));
  }
}

/** Any region of a partition serves IAM and STS, and the user's own is the one that their network is set up for. */
function regionForPartition(
  asked: string | undefined,
  own: string | undefined,
  partitionOf: (region: string) => string,
): string {
  if (!isRegion(asked)) return own ?? 'us-east-1';
  return own && partitionOf(own) === partitionOf(asked) ? own : asked;
}

function inTurn<T>(endpoint: Endpoint, signal: AbortSignal, request: () => Promise<T>): Promise<T> {
  return endpoint.limit(async () => {
    if (endpoint.outage) throw endpoint.outage;
    // The SDK's own signal does not reach a credential_process, or the wait before a retry.
    return abortable(request(), signal).catch((error: unknown) => {
      if (isOutage(error)) endpoint.outage = error;
      throw error;
    });
  });
}

function statusOf(error: unknown): unknown {
  return dig(error, '$metadata', 'httpStatusCode');
}

function isOutage(error: unknown): boolean {
  const isFromSocket = errorCode(error) !== undefined && errorCode(error) !== 'ABORT_ERR' && !statusOf(error);
  const lacksCredentials = error instanceof AwsError;
  return error instanceof SilenceError || isFromSocket || lacksCredentials;
}

/** AWS's own message is left out: that for a bad signature quotes the request, with its session token. */
function toAwsError(operation: AwsOperation, error: unknown): AwsError {
  const [code, status] = [error instanceof Error ? error.name : '', statusOf(error)];
  if (!status) {
    const hint = /CERT|VERIFY/.test(errorCode(error) ?? '') ? '; to trust a private authority, set AWS_CA_BUNDLE' : '';
    return new AwsError(`${operation}: ${messageOf(error)}${hint}`, isOutage(error) ? 'unreachable' : 'failed');
  }
  // Only the service's own code shows that something is absent. A bare 404 may be a proxy's.
  if (/^(?:NoSuchEntity|ResourceNotFound)Exception$/.test(code)) return new AwsError(`${operation}: ${code}`, 'absent');
  if (/^(?:AccessDenied|NotAuthorized)(?:Exception)?$/.test(code))
    return new AwsError(`forbidden: needs ${operation}`, 'forbidden');
  if (/^ExpiredToken(?:Exception)?$/.test(code))
    return new AwsError('your credentials have expired', 'unauthenticated');
  if (
    /^(?:InvalidClientTokenId|UnrecognizedClient|InvalidSignature|IncompleteSignature|SignatureDoesNotMatch)/.test(code)
  )
    return new AwsError(`your credentials were not accepted (${code})`, 'unauthenticated');
  const isNamed = dig(error, '$fault') !== undefined && /^(?!Unknown)[\w.]{1,60}$/.test(code);
  return new AwsError(`${operation}: ${isNamed ? code : `an unusable answer (HTTP ${Number(status)})`}`, 'failed');
}
