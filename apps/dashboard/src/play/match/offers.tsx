import { Handshake, Pause, Play, Undo2 } from 'lucide-react';
import { AnswerOffer, MakeOffer, Resume } from 'rollbook/client';
import { describeOffer, listed } from 'rollbook/engine';
import { useMutation } from '@rollbook/react/api/hooks';
import type { LiveMatch } from '@rollbook/react/match/use-live-match';
import { Button } from '@rollbook/react/ui/button';
import { Dialog } from '@rollbook/react/ui/dialog';
import { Notice } from '@rollbook/react/ui/notice';
import { ErrorNote } from '@rollbook/react/ui/states';
import { Countdown } from '../countdown';

type Match = LiveMatch['match'];

const OFFERS = [
  {
    kind: 'DRAW',
    icon: Handshake,
    label: 'Offer a draw',
    text: 'All who are still in share first place. Bots decline.',
  },
  {
    kind: 'TAKEBACK',
    icon: Undo2,
    label: 'Ask for a takeback',
    text: 'Undoes your last action. Not once dice were drawn, nor in a rated match or a tournament.',
  },
  {
    kind: 'PAUSE',
    icon: Pause,
    label: 'Ask for a pause',
    text: 'Stops the clocks until a player resumes, for a day at most. Not in a tournament.',
  },
] as const;

export function OfferDialog({ match }: { match: Match }) {
  return (
    <Dialog
      trigger={
        <Button small icon={Handshake}>
          Offer
        </Button>
      }
      title="Make an offer"
      description="Every other player must accept it. You can make each kind once until your next turn."
    >
      {(close) => <OfferChoices match={match} close={close} />}
    </Dialog>
  );
}

function OfferChoices({ match: { id, legalOffers }, close }: { match: Match; close: () => void }) {
  const offer = useMutation(MakeOffer, { refresh: false, onSuccess: close });
  return (
    <div className="grid gap-4">
      {OFFERS.map(({ kind, icon, label, text }) => (
        <div key={kind} className="grid gap-1">
          <Button
            icon={icon}
            disabled={!legalOffers.includes(kind)}
            busy={offer.isPending && offer.variables.kind === kind}
            onClick={() => offer.mutate({ matchId: id, kind })}
          >
            {label}
          </Button>
          <p className="text-xs text-muted">{text}</p>
        </div>
      ))}
      {offer.error && <ErrorNote error={offer.error} />}
    </div>
  );
}

/** The open offer or the pause, or else that an offer has just been declined. */
export function OfferNote({ live, playing }: { live: LiveMatch; playing: boolean }) {
  const { offer, pause, id } = live.match;
  if (pause) return <PauseNote matchId={id} until={pause.until} playing={playing} />;
  if (offer) return <OpenOffer live={live} offer={offer} />;
  const last = live.events.at(-1);
  return last?.type === 'OfferDeclined' && last.version > live.openedAt && <Notice text={last.text} />;
}

function OpenOffer({ live: { match, nameOf }, offer }: { live: LiveMatch; offer: NonNullable<Match['offer']> }) {
  const answer = useMutation(AnswerOffer, { refresh: false });
  const asked = match.seat != null && offer.awaited.includes(match.seat);
  const button = (label: string, accept: boolean) => (
    <Button
      small
      tone={accept ? 'primary' : 'plain'}
      busy={answer.isPending}
      onClick={() => answer.mutate({ matchId: match.id, kind: offer.kind, accept })}
    >
      {label}
    </Button>
  );
  const made = describeOffer(offer, (seat) => (seat === match.seat ? 'You' : nameOf(seat)));
  return (
    <Notice text={asked ? made : `${made} Waiting for ${listed(offer.awaited.map(nameOf))}.`}>
      {asked && button('Accept', true)}
      {asked && button('Decline', false)}
      {offer.seat === match.seat && button('Withdraw', false)}
      {answer.error && <ErrorNote error={answer.error} />}
    </Notice>
  );
}

function PauseNote({ matchId, until, playing }: { matchId: string; until: string | null; playing: boolean }) {
  const resume = useMutation(Resume, { refresh: false });
  if (until === null) return <Notice text="An admin has paused the match. The clocks stand still." />;
  return (
    <Notice text="The match is paused, until a player resumes it.">
      <Countdown until={until} label="Time until the pause ends by itself" />
      {playing && (
        <Button small tone="primary" icon={Play} busy={resume.isPending} onClick={() => resume.mutate({ matchId })}>
          Resume
        </Button>
      )}
      {resume.error && <ErrorNote error={resume.error} />}
    </Notice>
  );
}
