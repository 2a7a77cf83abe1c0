import { wordsOf } from 'rollbook/engine';
import { dim, Page, Picker, styled, useHost } from 'rollbook/terminal';
import {
  questionOf,
  refusalOf,
  salePrice,
  STAT_FIELDS,
  STATS,
  TABLES,
  thingAt,
  neighbour,
  type CrawlerAction,
  type CrawlerView,
  type Direction,
  type Stat,
  type Weapon,
} from '../rules';
import { weaponLabel } from './fighters';
import { chartLines } from './sheet';

/** A direction stands for the vendor there. */
export type Topic = 'SwapWeapon' | 'DiscardWeapon' | 'raise' | 'chart' | Direction;

interface Props {
  readonly view: CrawlerView;
  readonly act: (action: CrawlerAction) => Promise<boolean>;
  readonly close: () => void;
}

export function CrawlerDialog({ topic, ...props }: Props & { readonly topic: Topic }) {
  if (topic === 'chart')
    return <Page title={`Level ${props.view.room.level}`} lines={chartLines(props.view)} close={props.close} />;
  if (topic === 'raise') return <Raise {...props} />;
  if (topic === 'SwapWeapon' || topic === 'DiscardWeapon') return <Pack {...props} type={topic} />;
  return <Shop {...props} direction={topic} />;
}

function Pack({ view, act, close, type }: Props & { readonly type: 'SwapWeapon' | 'DiscardWeapon' }) {
  const choices = view.player.pack.map((weapon, slot) => ({
    id: String(slot),
    label: weaponLabel(view, weapon),
    detail: [[dim('In hand: '), ...weaponLabel(view, view.player.weapon)]],
    choose: async () => (await act({ type, slot })) && close(),
  }));
  const title = type === 'SwapWeapon' ? 'Take which weapon in hand?' : 'Throw which weapon away for good?';
  return <Picker title={title} choices={choices} empty="Your pack is empty." close={close} />;
}

function Shop({ view, act, close, direction }: Props & { readonly direction: Direction }) {
  const { player, room } = view;
  const { confirm } = useHost();
  function trade(action: CrawlerAction) {
    const question = refusalOf(view, action) ? null : questionOf(view, action);
    if (question) confirm('Trade?', question, () => act(action));
    else void act(action);
  }
  const { stock = [], potionPrice = null } = thingAt(room.vendors, neighbour(player.at, direction)) ?? {};
  const price = (gold: number, affordable = gold <= player.gold) =>
    styled(`${String(gold).padStart(6)} gold  `, affordable ? 'yellow' : 'dim');
  const worth = (weapon: Weapon) => price(salePrice(weapon), true);
  const choices = [
    ...(potionPrice === null ? [] : [potionPrice]).map((gold) => ({
      id: 'potion',
      group: 'Buy',
      label: [price(gold), 'Potion', dim(`     you have ${player.potions}`)],
      choose: () => trade({ type: 'BuyPotion', direction }),
    })),
    ...stock.map((weapon, shelf) => ({
      id: `shelf ${shelf}`,
      group: 'Buy',
      label: [price(weapon.price), ...weaponLabel(view, weapon)],
      choose: () => trade({ type: 'BuyWeapon', direction, shelf }),
    })),
    ...player.pack.map((weapon, slot) => ({
      id: `slot ${slot}`,
      group: 'Sell',
      label: [worth(weapon), ...weaponLabel(view, weapon)],
      choose: () => trade({ type: 'SellWeapon', direction, slot }),
    })),
  ];
  return (
    <Picker
      title={`Vendor: you have ${player.gold} gold`}
      choices={choices}
      hints={['Enter trade']}
      empty="Sold out."
      close={close}
    />
  );
}

const USES: Record<Stat, string> = {
  STRENGTH: 'damage with maces and swords',
  DEXTERITY: 'damage with daggers and swords',
  CONSTITUTION: 'more HP',
  LUCK: 'gold, XP, damage and dropped weapons',
};

function Raise({ view, act, close }: Props) {
  const { stats, raises } = view.player;
  const choices = STATS.map((stat) => {
    const now = stats[STAT_FIELDS[stat]];
    return {
      id: stat,
      label: [wordsOf(stat).padEnd(14), `${now} → ${now + TABLES.player.statRaise}`.padEnd(12), dim(USES[stat])],
      choose: async () => (await act({ type: 'RaiseStat', stat })) && raises === 1 && close(),
    };
  });
  return <Picker title="Raise which stat?" choices={choices} close={close} />;
}
