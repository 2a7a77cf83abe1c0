import type { FormattedExecutionResult } from 'graphql';
import { errorIn, RollbookError } from './error';

export interface Post {
  readonly endpoint: string;
  readonly token: string | null;
  readonly body: string;
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
}

/** One attempt. */
export async function post<Result>(request: Post): Promise<Result> {
  const { status, text } = await exchange(request);
  const answer = jsonIn(text);
  if (!isAnswer<Result>(answer)) throw notGraphql(request.endpoint, status);
  if (answer.errors?.length || answer.data == null) throw errorIn(answer);
  return answer.data;
}

async function exchange({ endpoint, token, body, timeoutMs, signal }: Post) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal.addEventListener('abort', abort);
  try {
    signal.throwIfAborted();
    const response = await fetch(endpoint, { method: 'POST', headers, body, signal: attempt.signal });
    return { status: response.status, text: await response.text() };
  } catch (cause) {
    signal.throwIfAborted();
    throw new RollbookError('DISCONNECTED', `There is no answer from ${endpoint}.`, { cause });
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
  }
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** The server has validated the operation against its schema, so only the envelope is checked. */
function isAnswer<Result>(value: unknown): value is FormattedExecutionResult<Result> {
  if (typeof value !== 'object' || value === null) return false;
  return 'errors' in value ? Array.isArray(value.errors) : 'data' in value;
}

/** The error for an answer that is not GraphQL, such as a proxy's own page for a server that is down. */
function notGraphql(endpoint: string, status: number): RollbookError {
  const code = status >= 500 ? 'UNAVAILABLE' : status === 429 ? 'RATE_LIMITED' : 'BAD_USER_INPUT';
  return new RollbookError(code, `${endpoint} answered with HTTP ${status}, and not with GraphQL.`);
}
