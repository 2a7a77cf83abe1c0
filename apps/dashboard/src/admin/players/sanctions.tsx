import { AdminAction } from '@rollbook/react/admin/action';
import { FormChoice } from '@rollbook/react/ui/form-choice';
import { formatTime } from '@rollbook/react/ui/time';
import { graphql } from '../../generated';
import type { AccountRowFragment } from '../../generated/graphql';

const Ban = graphql(`
  mutation BanAccount($id: ID!, $until: DateTime, $reason: String!, $commandId: ID) {
    banAccount(accountId: $id, until: $until, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);
const Mute = graphql(`
  mutation MuteAccount($id: ID!, $until: DateTime!, $reason: String!, $commandId: ID) {
    muteAccount(accountId: $id, until: $until, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);

const LENGTHS = [
  { value: 1, label: 'An hour' },
  { value: 24, label: 'A day' },
  { value: 7 * 24, label: 'A week' },
  { value: 30 * 24, label: '30 days' },
  { value: 365 * 24, label: 'A year' },
];

const inHours = (hours: string) => new Date(Date.now() + Number(hours) * 3_600_000).toISOString();

/** Buttons for the sanctions that can still be imposed on the account, or made longer. */
export function Sanctions(account: AccountRowFragment) {
  const { erased, ban } = account.standing;
  if (erased || (ban && !ban.until)) return null;
  return (
    <>
      <MuteAction {...account} />
      <BanAction {...account} />
    </>
  );
}

const already = (done: string, until?: string | null) =>
  until ? ` It is ${done} already, until ${formatTime(until)}.` : '';

export function BanAction({ id, name, standing: { ban } }: AccountRowFragment) {
  return (
    <AdminAction
      danger
      label={ban ? 'Ban for longer' : 'Ban'}
      title={`Ban ${name}`}
      description={`The account is refused everything, at once, and is told the reason.${already('banned', ban?.until)}`}
      document={Ban}
      variables={(reason, field) => ({ id, reason, until: field('hours') ? inHours(field('hours')) : null })}
    >
      <FormChoice name="hours" label="Length" choices={[...LENGTHS, { value: null, label: 'For good' }]} />
    </AdminAction>
  );
}

export function MuteAction({ id, name, mutedUntil }: AccountRowFragment) {
  return (
    <AdminAction
      label={mutedUntil ? 'Mute for longer' : 'Mute'}
      title={`Mute ${name}`}
      description={`The account may play, but not chat.${already('muted', mutedUntil)}`}
      document={Mute}
      variables={(reason, field) => ({ id, reason, until: inHours(field('hours')) })}
    >
      <FormChoice name="hours" label="Length" choices={LENGTHS} />
    </AdminAction>
  );
}
