import { Chart } from '@rollbook/react/admin/chart';
import { useQuery } from '@rollbook/react/api/hooks';
import { useFilter } from '@rollbook/react/navigation/url-state';
import { Badge } from '@rollbook/react/ui/badge';
import { Page } from '@rollbook/react/ui/page';
import { Facts, Panel } from '@rollbook/react/ui/panel';
import { Empty, Loaded } from '@rollbook/react/ui/states';
import { formatNumber } from '@rollbook/react/ui/words';
import { graphql } from '../../generated';
import type { AdminDiceQuery } from '../../generated/graphql';
import { PlayerFilter } from '../player-filter';

const AdminDice = graphql(`
  query AdminDice($account: ID) {
    admin {
      dice(account: $account) {
        game {
          id
          title
        }
        sides
        counts
        rolls
        mean
        pValue
      }
    }
  }
`);

/** Stricter than the usual one in twenty, which chance alone would often reach among many players and dice. */
const SUSPICIOUS = 0.001;

export function DicePage() {
  const [account] = useFilter('account');
  const query = useQuery(AdminDice, { account }, { keepPrevious: true });
  return (
    <Page
      title="Dice"
      lead="Rolled against expected. A match's rolls count once it has ended, so that no total gives a hidden one away."
      actions={<PlayerFilter label="Thrown by" />}
    >
      <Loaded query={query}>
        {({ admin: { dice } }) =>
          dice.length === 0 ? (
            <Panel>
              <Empty title="No rolls yet">They appear when a match with dice has ended.</Empty>
            </Panel>
          ) : (
            <div className="grid gap-5 lg:grid-cols-2">
              {dice.map((tally) => (
                <Tally key={`${tally.game.id} ${tally.sides}`} {...tally} />
              ))}
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}

function Tally({ game, sides, counts, rolls, mean, pValue }: AdminDiceQuery['admin']['dice'][number]) {
  const verdict =
    pValue == null ? (
      <Badge>Too few rolls to judge</Badge>
    ) : pValue < SUSPICIOUS ? (
      <Badge tone="bad">Unusual</Badge>
    ) : (
      <Badge tone="good">As expected</Badge>
    );
  return (
    <Panel title={`${game.title}, d${sides}`} actions={verdict}>
      <div className="grid grid-cols-1 gap-3">
        <Chart
          whole
          kind="bars"
          label={`How often each face came up, from 1: ${counts.join(', ')}`}
          points={[...counts.entries()]}
          nameOf={([index]) => String(index + 1)}
          series={[{ name: 'Rolled', colour: 'accent', of: ([, count]) => count }]}
          expected={rolls / sides}
        />
        <Facts
          facts={{
            Rolls: formatNumber(rolls),
            Mean: `${mean.toFixed(2)}, against ${(sides + 1) / 2} expected`,
            ...(pValue != null && {
              'Chi-square': `A fair die is this uneven, or more, ${(100 * pValue).toFixed(1)}% of the time`,
            }),
          }}
        />
      </div>
    </Panel>
  );
}
