import { setTimeout } from 'node:timers/promises';
import { Feed, Shared } from '@rollbook/api';
import { createSourceEventStream } from 'graphql';
import type { ExecutionResult, FormattedExecutionResult, GraphQLSchema } from 'graphql';
import type { Operation } from '../limits/documents';
import { POINTS } from '../limits/limits';
import { argsOf, execute, withinBudget, type AdmittedRequest } from './execute';
import { sharingKeyOf } from './sharing';

export interface Subscriber {
  readonly request: AdmittedRequest;
  format(result: ExecutionResult): FormattedExecutionResult;
  /** Gets a result as JSON, and ends when the next may follow. */
  send(json: string): Promise<void> | undefined;
  /** May be called twice. */
  onEnd(): void;
}

interface Rendered {
  readonly json: string;
  readonly failed: boolean;
  /** Past its budget. */
  readonly stopped: boolean;
}

/** A shared answer is made in the queue of whoever asked first, which may be long. After this, others make their own. */
const WAIT_FOR_SHARED_MS = 100;
/** Copying a text to a socket is that much cheaper than making it. */
const POINTS_OF_SHARED_BYTE = POINTS.byte / 32;

/**
 * GraphQL's `subscribe`, except that results go straight to the subscriber, and the iterator only tells of the end.
 * graphql-ws would serialise each result for each socket; here a `Shared` value becomes one text for all who may share it.
 * Each result has a budget of its own, and one that is stopped ends the subscription.
 */
export async function subscribe(
  schema: GraphQLSchema,
  operation: Operation,
  subscriber: Subscriber,
): Promise<AsyncIterableIterator<never> | ExecutionResult> {
  const { request } = subscriber;
  const { allowance } = request;
  const source = await withinBudget(request, operation, () =>
    createSourceEventStream(argsOf(schema, request, operation)),
  );
  if (!(Symbol.asyncIterator in source)) return source;
  if (source instanceof Feed) source.setPace(allowance);
  const values = source[Symbol.asyncIterator]();
  const sharingKey = await allowance.run(() => sharingKeyOf(schema, operation, request));
  const life = { ended: false };

  async function render(value: unknown): Promise<Rendered> {
    const result = await execute(schema, request, operation, value);
    const json = JSON.stringify(subscriber.format(result));
    return { json, failed: !!result.errors, stopped: result.data === undefined };
  }

  async function renderShared({ value, answers }: Shared): Promise<Rendered> {
    if (sharingKey === null) return render(value);
    const earlier = answers.get(sharingKey);
    if (earlier) {
      const json = await earlier;
      if (json === null) return render(value);
      await allowance.run(() => allowance.charge(json.length * POINTS_OF_SHARED_BYTE));
      return { json, failed: false, stopped: false };
    }
    // Its fields need no caller, and one that is wrongly marked must not show this subscriber's data to others.
    request.forgetCaller();
    const rendering = render(value);
    const shareable = rendering.then(({ json, failed }) => (failed ? null : json)).catch(() => null);
    answers.set(sharingKey, Promise.race([shareable, setTimeout(WAIT_FOR_SHARED_MS, null, { ref: false })]));
    return rendering;
  }

  async function end(): Promise<IteratorReturnResult<undefined>> {
    life.ended = true;
    subscriber.onEnd();
    await values.return?.();
    return { done: true, value: undefined };
  }

  async function sendAll(): Promise<void> {
    for (let next = await values.next(); !next.done; next = await values.next()) {
      const value: unknown = next.value;
      // Following the log is paced already, but a feed may have another source.
      const waiting = allowance.deliver(0);
      if (waiting) await waiting;
      if (request.origin.isGone()) return;
      const { json, stopped } = await (value instanceof Shared ? renderShared(value) : render(value));
      if (!life.ended) await subscriber.send(json);
      if (stopped) return;
    }
  }

  const ending: AsyncIterableIterator<never> = {
    [Symbol.asyncIterator]: () => ending,
    async next() {
      await sendAll().finally(end);
      return { done: true, value: undefined };
    },
    return: end,
  };
  return ending;
}
