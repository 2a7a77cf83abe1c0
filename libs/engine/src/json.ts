/** The value as it would come back from storage. */
export function asJson(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}
