import { graphql } from '../../generated';
import { Action } from '../parts/action';
import { FormChoice } from '../parts/form-choice';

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

export function BanAction({ id, name }: { id: string; name: string }) {
  return (
    <Action
      danger
      label="Ban"
      title={`Ban ${name}`}
      description="The account is refused everything, at once. The player is told the reason."
      document={Ban}
      variables={(reason, field) => ({ id, reason, until: field('hours') ? inHours(field('hours')) : null })}
    >
      <FormChoice name="hours" label="Length" choices={[...LENGTHS, { value: null, label: 'For good' }]} />
    </Action>
  );
}

export function MuteAction({ id, name }: { id: string; name: string }) {
  return (
    <Action
      label="Mute"
      title={`Mute ${name}`}
      description="The player may play, but not chat."
      document={Mute}
      variables={(reason, field) => ({ id, reason, until: inHours(field('hours')) })}
    >
      <FormChoice name="hours" label="Length" choices={LENGTHS} />
    </Action>
  );
}
