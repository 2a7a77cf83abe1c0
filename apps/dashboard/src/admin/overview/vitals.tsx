import type { ComponentProps } from 'react';
import { sum } from 'rollbook/engine';
import { Chart } from '@rollbook/react/admin/chart';
import type { Series } from '@rollbook/react/admin/chart-props';
import { Stats } from '@rollbook/react/admin/stats';
import { useQuery } from '@rollbook/react/api/hooks';
import { Panel } from '@rollbook/react/ui/panel';
import { Loaded } from '@rollbook/react/ui/states';
import { graphql } from '../../generated';
import type { AdminPulseQuery } from '../../generated/graphql';
import { TimerCounts } from '../timers/timer-counts';
import { useHistory } from './history';
import { AdminNodes, NodeTable } from './nodes';
import { trafficOf } from './traffic';

// A query of its own, so that it still answers while a read model behind the counts has halted.
const Pulse = graphql(`
  query AdminPulse {
    playersOnline
    admin {
      projections {
        name
        lag
      }
    }
  }
`);
const MatchCounts = graphql(`
  query AdminMatchCounts {
    admin {
      matchCounts {
        game {
          title
        }
        active
        finished
        aborted
      }
    }
  }
`);

const LIVE = { refetchEveryMs: 2000 };
const clockTime = new Intl.DateTimeFormat('en-GB', { timeStyle: 'medium' });
const worstLag = ({ admin }: AdminPulseQuery) => Math.max(0, ...admin.projections.map(({ lag }) => lag));

export function Vitals() {
  const nodes = useQuery(AdminNodes, {}, LIVE);
  const pulse = useQuery(Pulse, {}, LIVE);
  const timers = useQuery(TimerCounts, {}, LIVE);
  const matches = useQuery(MatchCounts, {});
  const traffic = trafficOf(nodes.data?.admin.nodes ?? []);
  const pulses = useHistory(pulse);
  const timerCounts = useHistory(timers);
  const latest = traffic.at(-1);
  const late = timers.data?.admin.timerCounts;
  return (
    <>
      <Stats
        stats={{
          'Commands / s': latest?.commands.toFixed(1),
          'Latency, 99%': latest?.p99 == null ? null : `${latest.p99.toFixed(0)} ms`,
          'Players online': pulse.data?.playersOnline,
          'Live matches': matches.data && sum(matches.data.admin.matchCounts.map(({ active }) => active)),
          'Projection lag': pulse.data && worstLag(pulse.data),
          'Late timers': late && late.overdue + late.failed,
        }}
      />
      <div className="grid gap-5 md:grid-cols-2 xl:grid-cols-3">
        <Trend
          title="Commands a second"
          query={nodes}
          points={traffic}
          series={[
            { name: 'All', colour: 'accent', of: ({ commands }) => commands },
            { name: 'Refused', colour: 'warn', of: ({ refusals }) => refusals },
            { name: 'Failed', colour: 'bad', of: ({ failures }) => failures },
          ]}
        />
        <Trend
          title="Latency in ms"
          query={nodes}
          points={traffic}
          series={[
            { name: 'Median', colour: 'accent', of: ({ p50 }) => p50 },
            { name: '99th percentile', colour: 'info', of: ({ p99 }) => p99 },
          ]}
        />
        <Panel title="Matches by game">
          <Loaded query={matches}>
            {({ admin: { matchCounts } }) => (
              <Chart
                whole
                kind="bars"
                label={matchCounts.map(({ game, active }) => `${game.title}: ${active} live`).join(', ')}
                points={matchCounts}
                nameOf={({ game }) => game.title}
                series={[
                  { name: 'Live', colour: 'accent', of: ({ active }) => active },
                  { name: 'Ended', colour: 'edge', of: ({ finished, aborted }) => finished + aborted },
                ]}
              />
            )}
          </Loaded>
        </Panel>
        <Trend
          whole
          title="Players online"
          query={pulse}
          points={pulses}
          series={[{ name: 'Players', colour: 'accent', of: ({ data }) => data.playersOnline }]}
        />
        <Trend
          whole
          title="Projection lag"
          query={pulse}
          points={pulses}
          series={[{ name: 'Events behind, at worst', colour: 'info', of: ({ data }) => worstLag(data) }]}
        />
        <Trend
          whole
          title="Timers"
          query={timers}
          points={timerCounts}
          series={[
            { name: 'Due', colour: 'accent', of: ({ data }) => data.admin.timerCounts.due },
            { name: 'Overdue', colour: 'warn', of: ({ data }) => data.admin.timerCounts.overdue },
            { name: 'Failed', colour: 'bad', of: ({ data }) => data.admin.timerCounts.failed },
          ]}
        />
      </div>
      <Panel flush title="Nodes">
        <Loaded query={nodes}>{({ admin }) => <NodeTable nodes={admin.nodes} />}</Loaded>
      </Panel>
    </>
  );
}

interface TrendProps<Point> {
  title: string;
  query: ComponentProps<typeof Loaded>['query'];
  points: readonly Point[];
  series: readonly Series<Point>[];
  whole?: boolean;
}

function Trend<Point extends { at: number }>({ title, query, ...chart }: TrendProps<Point>) {
  const latest = chart.points.at(-1);
  const now = chart.series.map(({ name, of }) => `${name} ${(latest && of(latest)) ?? 'unknown'}`).join(', ');
  return (
    <Panel title={title}>
      <Loaded query={query}>
        {() => (
          <Chart kind="lines" label={`${title}, now: ${now}`} nameOf={({ at }) => clockTime.format(at)} {...chart} />
        )}
      </Loaded>
    </Panel>
  );
}
