import { sql } from 'kysely';
import { sqlCheck } from 'rollbook/server';
import type { ItemPlace } from '../../../rules';

export const ledgerBalances = sqlCheck(
  'the coin ledger balances',
  sql`
    select format('At position %s, the character %s has %s coins, but its lines add up to %s.',
      position, character, balance, total) as breach
    from (select *, sum(amount) over (partition by character order by position) as total from coin_ledger) lines
    where balance <> total or balance < 0`,
  sql`
    select format('The listing %s was not paid for exactly once, by its buyer, to its seller and at its price.',
      coalesce(l.id, c.listing)) as breach
    from (select * from listings where status = 'SOLD') l
    full join (select * from coin_ledger where listing is not null) c on c.listing = l.id
    group by coalesce(l.id, c.listing)
    having count(*) <> 2
      or count(*) filter (where (c.kind, c.character, c.amount) = ('PURCHASE', l.buyer, -l.price)) <> 1
      or count(*) filter (where (c.kind, c.character, c.amount) = ('SALE', l.seller, l.price)) <> 1`,
);

const NEXT_PLACES: Record<ItemPlace | 'NOWHERE', readonly ItemPlace[]> = {
  NOWHERE: ['HIDDEN', 'FLOOR', 'BACKPACK'],
  HIDDEN: ['FLOOR', 'GONE'],
  FLOOR: ['BACKPACK', 'GONE'],
  BACKPACK: ['FLOOR', 'IN_EFFECT', 'MARKET', 'GONE'],
  IN_EFFECT: ['GONE'],
  MARKET: ['BACKPACK', 'LOST_PROPERTY', 'GONE'],
  LOST_PROPERTY: ['BACKPACK', 'GONE'],
  GONE: [],
};
const STEPS = Object.entries(NEXT_PLACES).flatMap(([from, places]) => places.map((to) => `${from} ${to}`));

/** A copy of an item would show as a move from a place, or by a character, that the item had left. */
export const itemsInOnePlace = sqlCheck(
  'each item is in one place',
  sql`
    select format('At position %s, the item %s went from %s with %s to %s with %s.',
      position, item, was, holder, place, character) as breach
    from (
      select *, lag(place, 1, 'NOWHERE') over life as was, lag(character, 1, character) over life as holder
      from item_moves window life as (partition by item order by position)
    ) moves
    where was || ' ' || place <> all(${STEPS}) or (holder <> character) <> (event = 'ItemBought')
      or (event = 'ItemBought' and was <> 'MARKET')`,
  sql`
    select format('The item %s is not where its last move left it.', coalesce(i.id, m.item)) as breach
    from items i
    full join (select distinct on (item) * from item_moves order by item desc, position desc) m on m.item = i.id
    where (i.character, i.place, i.room) is distinct from (m.character, m.place, m.room)`,
  sql`
    select format('The item %s is not in the market under exactly one open listing of its holder.',
      coalesce(i.id, l.item_id)) as breach
    from (select * from items where place = 'MARKET') i
    full join (select * from listings where status = 'OPEN') l on l.item_id = i.id
    group by coalesce(i.id, l.item_id)
    having count(*) <> 1 or bool_or(l.seller is distinct from i.character)`,
);
