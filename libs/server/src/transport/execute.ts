import { ApiRequest, badInput, type ApiError, type Caller } from '@rollbook/api';
import { execute as interpret, GraphQLError, OperationTypeNode } from 'graphql';
import type { ExecutionArgs, ExecutionResult, GraphQLSchema } from 'graphql';
import type { Allowance } from '../limits/allowance';
import type { Invalid, Operation } from '../limits/documents';
import { Meter } from '../limits/meter';

/** Where a request comes from. */
export interface Origin {
  readonly id: string;
  readonly token: string | null;
  readonly findAddress: () => string;
  /** Whether nobody waits for the answer any more. */
  readonly isGone: () => boolean;
}

/** A request that has passed the gateway's checks. */
export class AdmittedRequest extends ApiRequest {
  /** The points of its latest execution. */
  cost = 0;

  constructor(
    readonly origin: Origin,
    identity: Caller | Error | null,
    readonly allowance: Allowance,
    readonly operation: Operation | Invalid,
    /** Releases its share of the limits on operations in flight. */
    readonly leave: () => void,
  ) {
    super(origin.id, identity, origin.findAddress);
    this.pace = allowance;
  }
}

export function argsOf(schema: GraphQLSchema, request: AdmittedRequest, operation: Operation, rootValue?: unknown) {
  const { document, payload } = operation;
  const { operationName, variables: variableValues } = payload;
  return { schema, document, operationName, variableValues, contextValue: request, rootValue } satisfies ExecutionArgs;
}

/** GraphQL's `execute`, within one budget. */
export function execute(schema: GraphQLSchema, request: AdmittedRequest, operation: Operation, rootValue?: unknown) {
  return withinBudget(request, operation, () => interpret(argsOf(schema, request, operation, rootValue)));
}

/** Work that is stopped gives one error and no data. */
export async function withinBudget<Result>(
  request: AdmittedRequest,
  { type, widths }: Operation,
  work: () => Result | Promise<Result>,
): Promise<Result | ExecutionResult> {
  const isMutation = type === OperationTypeNode.MUTATION;
  // A command is carried out whether or not its sender waits.
  const isAbandoned = isMutation ? () => false : request.origin.isGone;
  let meter: Meter | undefined;
  try {
    return await new Promise<Result | ExecutionResult>((resolve, reject) => {
      const onStop = (why: ApiError) => resolve(isMutation ? answerWithheld(why) : { errors: [asGraphqlError(why)] });
      request.pace = meter = new Meter(request.allowance, widths, isAbandoned, onStop);
      const result = work();
      if (result instanceof Promise) result.then(resolve, reject);
      else resolve(result);
    });
  } finally {
    meter?.end();
    request.cost = meter?.spent ?? 0;
  }
}

function answerWithheld({ message }: ApiError): ExecutionResult {
  const error = badInput(`The command was carried out, but its answer was stopped. ${message}`, 'ANSWER_TOO_COSTLY');
  return { data: null, errors: [asGraphqlError(error)] };
}

export function asGraphqlError(error: unknown): GraphQLError {
  const originalError = error instanceof Error ? error : new Error(String(error));
  return new GraphQLError(originalError.message, { originalError });
}
