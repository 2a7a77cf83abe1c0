import { wordsOf } from 'rollbook/engine';
import {
  ButtonLink,
  Chart,
  formatNumber,
  Loaded,
  Page,
  Panel,
  Select,
  Stats,
  Table,
  useFilter,
  useQuery,
  type Column,
} from 'rollbook/react';
import type { AdminEconomyQuery } from '../../generated/graphql';
import type { Operation } from '../../operation';
import { AdminCharacterRowFields, CharacterTable } from './character-table';
import { OpenListings } from './listings';

const AdminEconomy: Operation<'AdminEconomy'> = /* GraphQL */ `
  query AdminEconomy($hours: Int!) {
    admin {
      economy(hours: $hours) {
        supply {
          made
          destroyed
          held
          addsUp
        }
        flow {
          at
          made
          destroyed
          traded
        }
        prices {
          type
          sales
          low
          median
          high
        }
        richest {
          ...AdminCharacterRow
        }
      }
    }
  }
  ${AdminCharacterRowFields}
`;

type Economy = AdminEconomyQuery['admin']['economy'];

const DAY = 24;
const PERIODS = [
  { value: 1, label: 'The last hour' },
  { value: DAY, label: 'The last day' },
  { value: 7 * DAY, label: 'The last week' },
  { value: 30 * DAY, label: 'The last 30 days' },
  { value: 365 * DAY, label: 'The last year' },
];
const TIME = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });
const DATE = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', hour: 'numeric', minute: 'numeric' });

const PRICE_COLUMNS: Column<Economy['prices'][number]>[] = [
  { header: 'Item', cell: ({ type }) => wordsOf(type) },
  { header: 'Sales', cell: ({ sales }) => formatNumber(sales), numeric: true },
  { header: 'Low', cell: ({ low }) => formatNumber(low), numeric: true, minor: true },
  { header: 'Median', cell: ({ median }) => formatNumber(median), numeric: true },
  { header: 'High', cell: ({ high }) => formatNumber(high), numeric: true, minor: true },
];

export default function EconomyPage() {
  const [given, setHours] = useFilter('hours');
  const hours = PERIODS.find(({ value }) => value === Number(given))?.value ?? DAY;
  const query = useQuery(AdminEconomy, { hours }, { keepPrevious: true });
  return (
    <Page
      title="Economy"
      lead="The coins and items of Dungeon. Open a character to put something right."
      actions={
        <>
          <Select label="Period" choices={PERIODS} value={hours} onChange={(value) => setHours(String(value))} />
          <ButtonLink href="/admin/economy/ledger/">Ledger</ButtonLink>
          <ButtonLink href="/admin/economy/item/">Trace an item</ButtonLink>
        </>
      }
    >
      <Loaded query={query}>{({ admin }) => <Survey {...admin.economy} format={hours > DAY ? DATE : TIME} />}</Loaded>
      <OpenListings />
    </Page>
  );
}

function Survey({ supply, flow, prices, richest, format }: Economy & { format: Intl.DateTimeFormat }) {
  return (
    <>
      <Stats
        stats={{
          'Coins ever made': supply.made,
          'Ever destroyed': supply.destroyed,
          'Held now': supply.held,
          'The coins': supply.addsUp ? (
            <span className="text-good">Add up</span>
          ) : (
            <span className="text-bad">Do not add up</span>
          ),
        }}
      />
      <Panel title="Coins over time">
        <Chart
          whole
          kind="bars"
          label="Coins made, destroyed and traded in each span of the period"
          points={flow}
          nameOf={({ at }) => format.format(new Date(at))}
          series={[
            { name: 'Made', colour: 'accent', of: ({ made }) => made },
            { name: 'Destroyed', colour: 'bad', of: ({ destroyed }) => destroyed },
            { name: 'Traded', colour: 'info', of: ({ traded }) => traded },
          ]}
        />
      </Panel>
      <div className="grid items-start gap-5 xl:grid-cols-2">
        <Panel flush title="Prices">
          <Table
            label="Prices"
            columns={PRICE_COLUMNS}
            rows={prices}
            keyOf={({ type }) => type}
            empty="Nothing was sold in this period"
          />
        </Panel>
        <Panel flush title="The richest">
          <CharacterTable label="The richest" characters={richest} empty="Nobody has a coin" />
        </Panel>
      </div>
    </>
  );
}
