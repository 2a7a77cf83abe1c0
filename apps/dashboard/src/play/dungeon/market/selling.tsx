import { ListItem, WithdrawListing } from '@rollbook/client';
import { itemFacts, priceRefusal, type CarriedItem } from '@rollbook/dungeon';
import { Skull } from 'lucide-react';
import { useState } from 'react';
import { useMutation } from '../../../api/hooks';
import { Button } from '../../../ui/button';
import { ConfirmDialog } from '../../../ui/confirm-dialog';
import { Dialog } from '../../../ui/dialog';
import { TextField } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { ErrorNote } from '../../../ui/states';
import { numberIn } from './amounts';
import { PriceHistory } from './price-history';

/** The match's next view takes the item out of the backpack, and this dialog with it. */
export function SellDialog({ characterId, item }: { characterId: string; item: CarriedItem }) {
  const { mutate, isPending, error } = useMutation(ListItem, { refresh: false });
  const [mistake, setMistake] = useState<Error | null>(null);

  function offer(typed: string) {
    const price = numberIn(typed);
    const objection = price === null ? 'A price is a number of coins, such as 25.' : priceRefusal(price)?.message;
    setMistake(objection ? new Error(objection) : null);
    if (price !== null && !objection) mutate({ characterId, itemId: item.id, price });
  }

  return (
    <Dialog
      trigger={<Button small>Sell</Button>}
      title={`Sell the ${item.name}`}
      description={`It gives no bonus while it is on offer (${itemFacts(item)}).`}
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

export function Withdraw({ listingId, fatal }: { listingId: string; fatal: boolean }) {
  const withdrawal = useMutation(WithdrawListing, { refresh: false });
  const withdraw = () => withdrawal.mutate({ listingId });
  if (fatal) {
    return (
      <ConfirmDialog
        trigger={
          <Button small tone="danger" icon={Skull}>
            Withdraw
          </Button>
        }
        title="Take it back?"
        description="Carrying it would kill your character, for good."
        confirm="Withdraw it and die"
        status={withdrawal}
        onConfirm={withdraw}
      />
    );
  }
  return (
    <>
      <Button small busy={withdrawal.isPending} onClick={withdraw}>
        Withdraw
      </Button>
      {withdrawal.error && <ErrorNote error={withdrawal.error} />}
    </>
  );
}
