export interface Series<Point> {
  readonly name: string;
  readonly colour: 'accent' | 'info' | 'warn' | 'bad' | 'edge';
  readonly of: (point: Point) => number | null;
}

export interface ChartProps<Point> {
  /** What a screen reader says in the place of the drawing. */
  label: string;
  kind: 'lines' | 'bars';
  points: readonly Point[];
  nameOf: (point: Point) => string;
  series: readonly Series<Point>[];
  /** A level to compare with, drawn as a dashed line. */
  expected?: number;
  /** Whether the values are whole numbers. */
  whole?: boolean;
}
