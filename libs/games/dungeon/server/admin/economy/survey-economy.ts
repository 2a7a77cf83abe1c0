import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { range } from 'rollbook/engine';
import { EventStore, within, type Sql } from 'rollbook/server';
import { Characters } from '../../characters/characters';
import { charactersProjection } from '../../characters/characters.projection';
import { characterTables } from '../../characters/tables';
import { marketProjection } from '../../market/books/market.projection';
import { RICHEST, type CoinFlow, type CoinSupply, type Economy, type TypePrices } from './models';

export const MAX_HOURS = 366 * 24;

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const SPANS = [2, 10, 60, 360, 1440].map((minutes) => minutes * MINUTE);
const MAX_SPANS = 48;

const FLOWS = sql`
  coalesce(sum(amount) filter (where listing is null and amount > 0), 0)::bigint as made,
  coalesce(-sum(amount) filter (where listing is null and amount < 0), 0)::bigint as destroyed,
  coalesce(sum(amount) filter (where kind = 'SALE'), 0)::bigint as traded`;

export class SurveyEconomy extends Query<Economy> {
  constructor(readonly hours: number) {
    super();
  }
}

@QueryHandler(SurveyEconomy)
export class SurveyEconomyHandler implements IQueryHandler<SurveyEconomy> {
  constructor(
    private readonly store: EventStore,
    private readonly characters: Characters,
  ) {}

  async execute({ hours }: SurveyEconomy): Promise<Economy> {
    const period = within(hours, 'hours', 1, MAX_HOURS) * 60 * MINUTE;
    const span = SPANS.find((length) => period / length <= MAX_SPANS) ?? DAY;
    const spans = Math.ceil(period / span);
    const since = (Math.floor(this.store.clock.now() / span) + 1 - spans) * span;
    const db = await this.store.read(marketProjection, charactersProjection);
    const [supply, flow, prices, richest] = await Promise.all([
      this.#supply(db),
      flowOf(db, since, span, spans),
      pricesOf(db, since),
      richestIn(db),
    ]);
    return { supply, flow, prices, richest: richest.map((row) => this.characters.of(row)) };
  }

  /** Two projections move apart under load, so the ledger is summed up to just where the balances were read. */
  async #supply(db: Sql): Promise<CoinSupply> {
    const balances = await sql<{ held: number; position: number }>`
      select (select coalesce(sum(coins), 0)::bigint from characters) as held, position
      from projections where name = ${charactersProjection.name} and slot = 'live'`.execute(db);
    const { held = 0, position = 0 } = balances.rows[0] ?? {};
    const ledger = await sql<Omit<CoinFlow, 'at'> & { total: number }>`
      select ${FLOWS}, coalesce(sum(amount), 0)::bigint as total
      from coin_ledger where position <= ${position}`.execute(await this.store.read(marketProjection));
    const { made = 0, destroyed = 0, total = 0 } = ledger.rows[0] ?? {};
    return { made, destroyed, held, addsUp: made - destroyed === held && total === held };
  }
}

async function flowOf(db: Sql, since: number, span: number, spans: number): Promise<CoinFlow[]> {
  const { rows } = await sql<CoinFlow>`
    select at - at % ${span} as at, ${FLOWS} from coin_ledger where at >= ${since} group by 1`.execute(db);
  return range(spans)
    .map((index) => since + index * span)
    .map((at) => rows.find((row) => row.at === at) ?? { at, made: 0, destroyed: 0, traded: 0 });
}

async function pricesOf(db: Sql, since: number): Promise<TypePrices[]> {
  const { rows } = await sql<TypePrices>`
    select type, count(*) as sales, min(price) as low, max(price) as high,
      percentile_cont(0.5) within group (order by price) as median
    from listings where status = 'SOLD' and closed_at >= ${since} group by type order by sales desc, type`.execute(db);
  return rows;
}

function richestIn(db: Sql) {
  return characterTables(db)
    .selectFrom('characters')
    .selectAll()
    .where('coins', '>', 0)
    .orderBy('coins', 'desc')
    .orderBy('position')
    .limit(RICHEST)
    .execute();
}
