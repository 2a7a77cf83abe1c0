import type { Maybe } from './arguments';
import { positionCursor } from './paging';

export const BY_POSITION = { schema: positionCursor, of: ({ position }: { position: number }) => position };

/** Whether a filter is text that cannot be an id, a stream or a type, so that the result is empty without a query. */
export function namesNothing(...filters: readonly Maybe<string>[]): boolean {
  return filters.some((text) => text != null && !/^[\w.-]{1,160}$/.test(text));
}
