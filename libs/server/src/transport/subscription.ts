import { hash } from 'node:crypto';
import { Shared, type ApiRequest } from '@rollbook/api';
import { createSourceEventStream, Kind, visit } from 'graphql';
import type { DocumentNode, ExecutionArgs, ExecutionResult, FormattedExecutionResult } from 'graphql';
import { execute } from './execute';

export interface Subscriber {
  readonly query: string;
  readonly request: ApiRequest;
  format(result: ExecutionResult): FormattedExecutionResult;
  /** Gets a result as JSON, and ends when the next may follow. */
  send(json: string): Promise<void>;
}

/**
 * GraphQL's `subscribe`, except that results go straight to the subscriber, and the iterator only tells of the end.
 * graphql-ws would serialise each result for each socket; here those who ask the same of a `Shared` value get one text.
 */
export async function subscribe(
  args: ExecutionArgs,
  subscriber: Subscriber,
): Promise<AsyncIterableIterator<never> | ExecutionResult> {
  const source = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in source)) return source;
  const values = source[Symbol.asyncIterator]();
  const { schema, document, operationName, variableValues, contextValue } = args;
  const question = questionOf(args, subscriber.query);
  const life = { ended: false };

  async function render(rootValue: unknown): Promise<{ json: string; forAnyone: boolean }> {
    const { request } = subscriber;
    const before = request.timesAskedWho;
    const result = await execute({ schema, document, operationName, variableValues, contextValue, rootValue });
    const json = JSON.stringify(subscriber.format(result));
    return { json, forAnyone: !result.errors && request.timesAskedWho === before };
  }

  async function renderOnce(shared: Shared): Promise<{ json: string }> {
    const earlier = shared.answers.get(question);
    if (earlier) return (await earlier).forAnyone ? earlier : render(shared.value);
    const rendering = render(shared.value);
    shared.answers.set(question, rendering);
    return rendering;
  }

  const ending: AsyncIterableIterator<never> = {
    [Symbol.asyncIterator]: () => ending,
    async next() {
      for (let next = await values.next(); !next.done; next = await values.next()) {
        const value: unknown = next.value;
        const { json } = await (value instanceof Shared ? renderOnce(value) : render(value));
        if (!life.ended) await subscriber.send(json);
      }
      return { done: true, value: undefined };
    },
    async return() {
      life.ended = true;
      await values.return?.();
      return { done: true, value: undefined };
    },
  };
  return ending;
}

/** All that decides a result, apart from the value and the caller. */
function questionOf({ document, operationName, variableValues }: ExecutionArgs, query: string): string {
  const given = variablesBelowRoot(document).map((name) => [variableValues?.[name]].filter((it) => it !== undefined));
  return hash('sha256', JSON.stringify([query, operationName, given]), 'base64');
}

/** The root field's own arguments, such as a cursor, only choose the values. */
function variablesBelowRoot(document: DocumentNode): string[] {
  const names: string[] = [];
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
    Variable: ({ name }) => void names.push(name.value),
  });
  return names;
}
