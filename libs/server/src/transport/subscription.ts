import { hash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Feed, Shared } from '@rollbook/api';
import { createSourceEventStream, Kind, visit } from 'graphql';
import type { DocumentNode, ExecutionResult, FormattedExecutionResult, GraphQLSchema } from 'graphql';
import type { Operation } from '../limits/documents';
import { POINTS } from '../limits/limits';
import { argsOf, execute, withinBudget, type AdmittedRequest } from './execute';

export interface Subscriber {
  readonly request: AdmittedRequest;
  format(result: ExecutionResult): FormattedExecutionResult;
  /** Gets a result as JSON, and ends when the next may follow. */
  send(json: string): Promise<void>;
  /** May be called twice. */
  onEnd(): void;
}

/** A shared answer is made in the turns of whoever asked first, who may be a caller with much else waiting. */
const WAIT_FOR_SHARED_MS = 100;
/** Copying a text to a socket is that much cheaper than making it. */
const POINTS_OF_SHARED_BYTE = POINTS.byte / 32;

/**
 * GraphQL's `subscribe`, except that results go straight to the subscriber, and the iterator only tells of the end.
 * graphql-ws would serialise each result for each socket; here those who ask the same of a `Shared` value get one text.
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
  const question = await allowance.run(() => questionOf(operation));
  const life = { ended: false };

  async function render(value: unknown): Promise<{ json: string; forAnyone: boolean; stopped: boolean }> {
    const before = request.timesAskedWho;
    const result = await execute(schema, request, operation, value);
    const json = JSON.stringify(subscriber.format(result));
    return { json, forAnyone: !result.errors && request.timesAskedWho === before, stopped: result.data === undefined };
  }

  async function renderOnce({ value, answers }: Shared): Promise<{ json: string; stopped?: boolean }> {
    const earlier = answers.get(question);
    if (earlier) {
      const json = await earlier;
      if (json === null) return render(value);
      await allowance.run(() => allowance.charge(json.length * POINTS_OF_SHARED_BYTE));
      return { json };
    }
    const rendering = render(value);
    const shareable = rendering.then(({ json, forAnyone }) => (forAnyone ? json : null)).catch(() => null);
    answers.set(question, Promise.race([shareable, setTimeout(WAIT_FOR_SHARED_MS, null, { ref: false })]));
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
      // Also for a feed that does not follow the log.
      const waiting = allowance.deliver(0);
      if (waiting) await waiting;
      if (request.origin.isGone()) return;
      const { json, stopped } = await (value instanceof Shared ? renderOnce(value) : render(value));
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

/** All that decides a result, apart from the value and the caller. */
function questionOf({ document, payload: { query, operationName, variables } }: Operation): string {
  const given = variablesBelowRoot(document).map((name) => [variables?.[name]].filter((it) => it !== undefined));
  return hash('sha256', JSON.stringify([query, operationName, given]), 'base64');
}

/** The root field's own arguments, such as a cursor, only choose the values. */
function variablesBelowRoot(document: DocumentNode): string[] {
  const names = new Set<string>();
  const rootArguments = new Set(
    document.definitions
      .flatMap((definition) =>
        definition.kind === Kind.OPERATION_DEFINITION ? definition.selectionSet.selections : [],
      )
      .flatMap((selection) => (selection.kind === Kind.FIELD ? (selection.arguments ?? []) : [])),
  );
  visit(document, {
    VariableDefinition: () => false,
    Argument: (argument) => (rootArguments.has(argument) ? false : undefined),
    Variable: ({ name }) => void names.add(name.value),
  });
  return [...names];
}
