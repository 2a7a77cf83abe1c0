import { ButtonLink, Figures, formatNumber, Meter, Sheet } from 'rollbook/react';
import { Store } from 'lucide-react';
import { Compared } from '../pages/compared';
import { SellDialog, Withdraw } from '../pages/market/selling';
import { shoppingPath } from '../pages/paths';
import { bonusesText, type Action, type CarriedItem } from '../rules';
import { Deed, type Life } from './deeds';
import { ItemList } from './things';

export function Belongings({ life }: { life: Life }) {
  const { id, name, character, view, attempt } = life;
  const { hp, maxHp, att, def, per, damage, coins, xp, backpack, capacity, listings, lostProperty } = character;
  const trading = attempt !== null && view.marketOpen;
  const equipped = backpack.filter((item) => item.equipped);
  return (
    <Sheet
      title={
        <>
          <bdi className="min-w-0 text-lg wrap-anywhere">{name}</bdi>
          {trading && (
            <ButtonLink small icon={Store} href={shoppingPath(id)} className="font-sans">
              Market
            </ButtonLink>
          )}
        </>
      }
    >
      <Meter label="HP" tone="life" value={Math.max(hp, 0)} max={maxHp} />
      <Figures
        figures={{ ATT: att, DEF: def, PER: per, Damage: damage, Coins: formatNumber(coins), XP: formatNumber(xp) }}
      />
      <Sources life={life} />
      <ItemList
        label={`Backpack, ${backpack.length} of ${capacity}`}
        items={backpack}
        more={(item) => (
          <>
            <Compared item={item} equipped={equipped} />
            <span className="flex w-full justify-end gap-1.5 empty:hidden">
              {usesOf(item, view.run !== null).map((type) => (
                <Deed key={type} life={life} action={{ type, item: item.id }}>
                  {type}
                </Deed>
              ))}
              {trading && <SellDialog characterId={id} item={item} />}
            </span>
          </>
        )}
      />
      <ItemList
        label="On the market"
        items={listings.map(({ item, ...listing }) => ({ ...item, listing }))}
        more={({ listing, ...item }) => (
          <span className="flex w-full flex-wrap items-center justify-between gap-1.5">
            Asking {formatNumber(listing.price)}
            {trading && <Withdraw listing={{ ...listing, item }} fatal={listing.fatalToWithdraw} />}
          </span>
        )}
      />
      <ItemList
        label="In lost property"
        items={lostProperty}
        more={(item) => (
          <Deed life={life} action={{ type: 'Reclaim', item: item.id }}>
            Reclaim
          </Deed>
        )}
      />
    </Sheet>
  );
}

function usesOf(item: CarriedItem, inRun: boolean): Extract<Action, { item: string }>['type'][] {
  if (item.class === 'FOOD') return ['Eat', 'Drop'];
  if (item.class === 'WEAPON' || item.class === 'ARMOUR') return [item.equipped ? 'Unequip' : 'Equip', 'Drop'];
  return item.class === 'CONSUMABLE' && inRun ? ['Use', 'Drop'] : ['Drop'];
}

function Sources({ life: { character } }: { life: Life }) {
  const { attributes, base, sources } = character;
  const { strength, intellect, agility, constitution } = attributes;
  const used = sources.filter(({ because }) => because === 'USED');
  return (
    <div className="grid gap-1 text-xs">
      {used.length > 0 && (
        <p className="text-info">Until you leave the room: {used.map(({ item }) => item.name).join(', ')}.</p>
      )}
      <details>
        <summary className="py-1 text-muted">Where the values come from</summary>
        <p>{`STR ${strength}, INT ${intellect}, AGI ${agility}, CON ${constitution}: ${bonusesText(base)}`}</p>
        {sources.map(({ item, bonuses }) => (
          <p key={item.id} className="first-letter:uppercase">{`${item.name}: ${bonusesText(bonuses) || 'nothing'}`}</p>
        ))}
      </details>
    </div>
  );
}
