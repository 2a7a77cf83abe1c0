export interface HeldRow<Row> {
  readonly key: string | number;
  readonly row: Row;
  /** Whether it has left the list, and only keeps its place. */
  readonly gone: boolean;
}

/** The rows on show, in their order, each with its latest content. */
export function held<Row>(shown: readonly HeldRow<Row>[], latest: readonly HeldRow<Row>[]): HeldRow<Row>[] {
  const byKey = new Map(latest.map((entry) => [entry.key, entry]));
  return shown.map((entry) => byKey.get(entry.key) ?? { ...entry, gone: true });
}

/** The label of the button that catches up with the list. Null if nothing is held back. */
export function catchUpLabel<Row>(shown: readonly HeldRow<Row>[], latest: readonly HeldRow<Row>[]): string | null {
  const keys = new Set(shown.map(({ key }) => key));
  const waiting = latest.filter(({ key }) => !keys.has(key)).length;
  if (waiting > 0) return `Show ${waiting} new`;
  return shown.every(({ key }, index) => key === latest[index]?.key) ? null : 'Update the list';
}
