import { listed } from 'rollbook/engine';
import { AdminAction, Actions } from '@rollbook/react/admin/action';
import { eventsPath } from '@rollbook/react/navigation/paths';
import { ButtonLink } from '@rollbook/react/ui/button';
import { TextField } from '@rollbook/react/ui/field';
import { FormChoice } from '@rollbook/react/ui/form-choice';
import type { Column } from '@rollbook/react/ui/table';
import { formatTime } from '@rollbook/react/ui/time';
import { useGamePages } from '../../games/game-pages';
import { graphql } from '../../generated';
import type { MatchRowFragment, SeatNameFragment } from '../../generated/graphql';
import { nameIn } from '@rollbook/react/match/names';

const AbortMatch = graphql(`
  mutation AbortMatch($id: ID!, $reason: String!, $commandId: ID) {
    abortMatch(matchId: $id, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);
const ExtendDeadline = graphql(`
  mutation ExtendDeadline($id: ID!, $seconds: Int!, $reason: String!, $commandId: ID) {
    extendDeadline(matchId: $id, seconds: $seconds, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);
const PauseMatch = graphql(`
  mutation PauseMatch($id: ID!, $reason: String!, $commandId: ID) {
    pauseMatch(matchId: $id, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);
const ResumeMatch = graphql(`
  mutation ResumeMatch($id: ID!, $reason: String!, $commandId: ID) {
    resumeMatch(matchId: $id, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);
const SeatBot = graphql(`
  mutation SeatBot($id: ID!, $seat: Int!, $reason: String!, $commandId: ID) {
    seatBot(matchId: $id, seat: $seat, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);

export const MATCH_ACTIONS: Column<MatchRowFragment> = {
  header: 'Actions',
  numeric: true,
  cell: (match) => (
    <Actions>
      {match.status === 'ACTIVE' && <Interventions {...match} />}
      <ButtonLink small href={eventsPath({ stream: `match-${match.id}` })}>
        Events
      </ButtonLink>
    </Actions>
  ),
};

/** The fields by which a dialog names a match. */
type Named = Pick<MatchRowFragment, 'id' | 'game' | 'startedAt'> & { seats: SeatNameFragment[] };

const nameOf = ({ game, seats }: Named) => `the ${game.title} match of ${listed(seats.map(nameIn))}`;

function Interventions(match: MatchRowFragment) {
  const { id, seats, pause } = match;
  const people = seats.filter(({ account }) => account);
  return (
    <>
      {pause ? (
        <AdminAction
          label="Resume"
          title={`Resume ${nameOf(match)}`}
          description="Its clocks go on from where they stopped."
          document={ResumeMatch}
          variables={(reason) => ({ id, reason })}
        />
      ) : (
        <AdminAction
          label="Pause"
          title={`Pause ${nameOf(match)}`}
          description="Its clocks stop, and nobody acts until an admin resumes it."
          document={PauseMatch}
          variables={(reason) => ({ id, reason })}
        />
      )}
      {seats.length > 1 && !pause && (
        <AdminAction
          label="Extend"
          title={`Extend the deadline in ${nameOf(match)}`}
          description="The turn that is being played gets more time."
          document={ExtendDeadline}
          variables={(reason, field) => ({ id, reason, seconds: 60 * Number(field('minutes')) })}
        >
          <TextField label="Minutes" name="minutes" type="number" min={1} max={10_080} defaultValue={5} required />
        </AdminAction>
      )}
      <AdminAction
        label="Seat a bot"
        title={`Seat a bot in ${nameOf(match)}`}
        description="It plays until the player acts again. Its moves cannot be undone."
        document={SeatBot}
        variables={(reason, field) => ({ id, reason, seat: Number(field('seat')) })}
      >
        <FormChoice
          name="seat"
          label="In the place of"
          choices={people.map((seat) => ({ value: seat.index, label: nameIn(seat) }))}
        />
      </AdminAction>
      <AbortAction {...match} />
    </>
  );
}

export function AbortAction(match: Named) {
  const { id, game, startedAt } = match;
  const cost = useGamePages(game.id).pages?.abortWarning ?? 'It ends with no result.';
  return (
    <AdminAction
      danger
      label="Abort"
      title={`Abort ${nameOf(match)}?`}
      description={`Match ${id.slice(0, 8)}, begun ${formatTime(startedAt)}. ${cost} This cannot be undone.`}
      document={AbortMatch}
      variables={(reason) => ({ id, reason })}
    />
  );
}
