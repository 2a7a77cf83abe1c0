import { Bar, CartesianGrid, ComposedChart, Line, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { formatNumber } from '../ui/words';
import type { ChartProps } from './chart-props';

interface PlotProps extends Omit<ChartProps<never>, 'points' | 'nameOf'> {
  /** For each point: its name as `x`, and its values by the names of the series. */
  data: readonly { x: string }[];
}

const cssColour = (name: string) => `var(--color-${name})`;
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const AXIS = { tick: { fill: cssColour('muted'), fontSize: 10 }, tickLine: false, stroke: cssColour('line') };
const TOOLTIP = { background: cssColour('surface'), borderColor: cssColour('line'), borderRadius: 6, fontSize: 12 };
const FEW_POINTS = 8;

export default function Plot({ label, kind, data, series, expected, whole }: PlotProps) {
  return (
    <div className="grid grid-cols-1 gap-2">
      <div role="img" aria-label={label}>
        <ComposedChart
          responsive
          width="100%"
          height={170}
          data={data}
          accessibilityLayer={false}
          margin={{ top: 8, right: 8 }}
        >
          <CartesianGrid vertical={false} stroke={cssColour('line')} />
          <XAxis
            dataKey="x"
            interval={kind === 'bars' && data.length <= FEW_POINTS ? 0 : 'equidistantPreserveStart'}
            minTickGap={kind === 'lines' ? 32 : 6}
            {...AXIS}
          />
          <YAxis
            width={40}
            allowDecimals={!whole}
            axisLine={false}
            tickFormatter={(value: number) => compact.format(value)}
            {...AXIS}
          />
          <Tooltip
            isAnimationActive={false}
            contentStyle={TOOLTIP}
            cursor={{ stroke: cssColour('edge') }}
            formatter={(value) => formatNumber(Number(value))}
          />
          {series.map(({ name, colour }) =>
            kind === 'bars' ? (
              <Bar key={name} dataKey={name} fill={cssColour(colour)} maxBarSize={36} isAnimationActive={false} />
            ) : (
              <Line
                key={name}
                dataKey={name}
                stroke={cssColour(colour)}
                strokeWidth={2}
                dot={data.length <= FEW_POINTS && { r: 2 }}
                connectNulls
                isAnimationActive={false}
              />
            ),
          )}
          {expected !== undefined && (
            <ReferenceLine y={expected} stroke={cssColour('ink')} strokeDasharray="5 4" ifOverflow="extendDomain" />
          )}
        </ComposedChart>
      </div>
      <ul className="flex flex-wrap justify-center gap-x-4 text-xs text-muted *:flex *:items-center *:gap-1.5">
        {series.map(({ name, colour }) => (
          <li key={name}>
            <span className="size-2.5 rounded-xs" style={{ background: cssColour(colour) }} />
            {name}
          </li>
        ))}
        {expected !== undefined && (
          <li>
            <span className="w-4 border-t border-dashed border-ink" />
            Expected
          </li>
        )}
      </ul>
    </div>
  );
}
