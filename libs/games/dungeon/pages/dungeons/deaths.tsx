import { range, sum, wordsOf } from 'rollbook/engine';
import { Chart, Empty, formatNumber, Loaded, Panel, Table, useQuery, type Column } from 'rollbook/react';
import type { AdminDeathsQuery } from '../../generated/graphql';
import type { Operation } from '../../operation';
import { ROOM_COUNT } from '../../rules';

const AdminDeaths: Operation<'AdminDeaths'> = /* GraphQL */ `
  query AdminDeaths {
    admin {
      deaths {
        cause
        enemy
        room
        deaths
      }
    }
  }
`;

type Count = AdminDeathsQuery['admin']['deaths'][number];

const killerOf = ({ cause, enemy }: Count) => (enemy ? wordsOf(enemy) : `No enemy: ${wordsOf(cause).toLowerCase()}`);
const total = (counts: readonly Count[]) => sum(counts.map(({ deaths }) => deaths));

const COLUMNS: Column<{ killer: string; deaths: number; share: number }>[] = [
  { header: 'Killed by', cell: ({ killer }) => killer },
  { header: 'Deaths', cell: ({ deaths }) => formatNumber(deaths), numeric: true },
  { header: 'Share', cell: ({ share }) => `${Math.round(share * 100)}%`, numeric: true },
];

function byKiller(counts: readonly Count[]) {
  return [...new Set(counts.map(killerOf))]
    .map((killer) => ({ killer, deaths: total(counts.filter((count) => killerOf(count) === killer)) }))
    .map((row) => ({ ...row, share: row.deaths / total(counts) }))
    .sort((one, other) => other.deaths - one.deaths);
}

export function Deaths() {
  const query = useQuery(AdminDeaths, {});
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[2fr_3fr]">
      <Panel flush title="Deaths by enemy">
        <Loaded query={query}>
          {({ admin }) => (
            <Table
              label="Deaths by enemy"
              columns={COLUMNS}
              rows={byKiller(admin.deaths)}
              keyOf={({ killer }) => killer}
              empty="Nobody has died"
            />
          )}
        </Loaded>
      </Panel>
      <Panel title="Deaths by room">
        <Loaded query={query}>
          {({ admin: { deaths } }) =>
            deaths.length === 0 ? (
              <Empty title="Nobody has died" />
            ) : (
              <Chart
                whole
                kind="bars"
                label="Deaths in each room, from the first to the final one"
                points={range(ROOM_COUNT)}
                nameOf={String}
                series={[
                  {
                    name: 'Deaths in the room of that number',
                    colour: 'bad',
                    of: (number) => total(deaths.filter(({ room }) => room === number)),
                  },
                ]}
              />
            )
          }
        </Loaded>
      </Panel>
    </div>
  );
}
