import { ListItem, WithdrawListing } from 'rollbook/client';
import { Button, ConfirmDialog, Dialog, ErrorNote, Form, TextField, useMutation } from 'rollbook/react';
import { Skull } from 'lucide-react';
import { useState } from 'react';
import { itemFacts, readPrice, type CarriedItem } from '../../rules';
import { coinsText } from './coins';
import { PriceHistory } from './price-history';

/** The match's next view takes the item out of the backpack, and this dialog with it. */
export function SellDialog({ characterId, item }: { characterId: string; item: CarriedItem }) {
  const { mutate, isPending, error } = useMutation(ListItem, { refresh: false });
  const [mistake, setMistake] = useState<Error | null>(null);

  function offer(typed: string) {
    const price = readPrice(typed);
    setMistake(typeof price === 'number' ? null : new Error(price.message));
    if (typeof price === 'number') mutate({ characterId, itemId: item.id, price });
  }

  return (
    <Dialog
      trigger={<Button small>Sell</Button>}
      title={`Sell the ${item.name}`}
      description={`It gives no bonus while it is on offer (${itemFacts(item)}). If your character dies or retires, the listing vanishes with it.`}
    >
      {item.fatalToList && (
        <ErrorNote error={new Error('Only this item keeps your character alive. Listing it kills, for good.')} />
      )}
      <Form
        danger={item.fatalToList}
        submit={item.fatalToList ? 'List it and die' : 'List it'}
        status={{ isPending, error: mistake ?? error }}
        onSubmit={(field) => offer(field('price'))}
      >
        <TextField label="Price in coins" name="price" inputMode="numeric" autoComplete="off" required />
      </Form>
      <PriceHistory item={item} />
    </Dialog>
  );
}

interface WithdrawProps {
  listing: { id: string; price: number; item: { name: string } };
  fatal: boolean;
}

export function Withdraw({ listing: { id, price, item }, fatal }: WithdrawProps) {
  const withdrawal = useMutation(WithdrawListing);
  const peril = 'Carrying it would kill your character, for good, and its coins and listings would vanish.';
  return (
    <ConfirmDialog
      trigger={
        <Button small tone={fatal ? 'danger' : 'plain'} icon={fatal ? Skull : undefined}>
          Withdraw
        </Button>
      }
      title={`Withdraw the ${item.name}?`}
      description={`It is on offer for ${coinsText(price)}. ${fatal ? peril : 'It goes back to the backpack.'}`}
      confirm={fatal ? 'Withdraw it and die' : 'Withdraw it'}
      harmless={!fatal}
      status={withdrawal}
      onConfirm={(close) => withdrawal.mutate({ listingId: id }, { onSuccess: close })}
    />
  );
}
