import { ListItem, WithdrawListing } from 'rollbook/client';
import { counted } from 'rollbook/engine';
import { dim, fitted, Picker, styled, useHost, UserError, type Choice } from 'rollbook/terminal';
import { bonusesText, readPrice, type Action, type CarriedItem, type CharacterView } from '../rules';
import { carriedDetail } from './details';
import { useFatalWarning } from './use-fatal-warning';

interface Props {
  readonly characterId: string;
  readonly character: CharacterView;
  /** Null for a spectator. */
  readonly act: ((action: Action) => void) | null;
  readonly close: () => void;
}

export function Backpack({ characterId, character, act, close }: Props) {
  const { client, ask, attempt, showError } = useHost();
  const warnIfFatal = useFatalWarning();
  const { backpack, capacity, listings, lostProperty } = character;

  function sell({ id: itemId, name, fatalToList }: CarriedItem) {
    const submit = (text: string) =>
      attempt(async () => {
        const price = readPrice(text);
        if (typeof price !== 'number') throw new UserError(price.message);
        await client.request(ListItem, { characterId, itemId, price });
      });
    warnIfFatal(fatalToList, `offer the ${name}`, () => ask({ label: 'Price in coins:', submit }));
  }
  function apply(item: CarriedItem) {
    const type = { WEAPON: 'Equip', ARMOUR: 'Equip', FOOD: 'Eat', CONSUMABLE: 'Use', TRINKET: null } as const;
    const verb = item.equipped ? 'Unequip' : type[item.class];
    if (verb) act?.({ type: verb, item: item.id });
    else showError('A trinket works by being carried.');
  }

  const choices: Choice[] = [
    ...backpack.map((item) => ({
      id: item.id,
      label: [
        fitted(item.name, 36),
        styled(item.equipped ? ' in use ' : '        ', 'green'),
        dim(bonusesText(item.bonuses)),
      ],
      detail: carriedDetail(item),
      choose: () => apply(item),
      keys: { d: () => act?.({ type: 'Drop', item: item.id }), s: () => sell(item) },
    })),
    ...listings.map(({ id: listingId, item, price, fatalToWithdraw }) => ({
      id: item.id,
      group: 'On the market: Enter takes it back',
      label: [fitted(item.name, 37), styled(counted(price, 'coin'), 'yellow')],
      detail: carriedDetail(item),
      choose: () =>
        warnIfFatal(fatalToWithdraw, `take back the ${item.name}`, () =>
          attempt(() => client.request(WithdrawListing, { listingId })),
        ),
    })),
    ...lostProperty.map((item) => ({
      id: item.id,
      group: 'In lost property: Enter reclaims it',
      label: item.name,
      detail: carriedDetail(item),
      choose: () => act?.({ type: 'Reclaim', item: item.id }),
    })),
  ];
  return (
    <Picker
      title={`Backpack: ${backpack.length} of ${capacity}`}
      choices={act ? choices : choices.map(({ choose, keys, ...shown }) => shown)}
      hints={act ? ['Enter equip, eat or use', 'D drop', 'S sell'] : []}
      keys={{ i: close }}
      empty="It is empty."
      close={close}
    />
  );
}
