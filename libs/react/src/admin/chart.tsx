import { lazy, Suspense } from 'react';
import type { ChartProps } from './chart-props';

// The drawing library is large, and most pages have no chart.
const Plot = lazy(() => import('./plot'));

export function Chart<Point>({ points, nameOf, series, ...plot }: ChartProps<Point>) {
  const data = points.map((point) => ({
    ...Object.fromEntries(series.map(({ name, of }) => [name, of(point)])),
    x: nameOf(point),
  }));
  return (
    <Suspense fallback={<div className="h-48.5" />}>
      <Plot {...plot} data={data} series={series} />
    </Suspense>
  );
}
