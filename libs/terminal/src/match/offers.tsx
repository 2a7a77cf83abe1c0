import { AnswerOffer, MakeOffer, Resume, type MatchProgress } from 'rollbook/client';
import { describeOffer, itemAt } from 'rollbook/engine';
import { seatName } from '../menus/listings';
import { useShell } from '../session/shell';
import type { Choice } from '../widgets/choice';
import { Picker } from '../widgets/picker';
import { clockLines } from './status';

const LABELS = { DRAW: 'Offer a draw', TAKEBACK: 'Ask for a takeback', PAUSE: 'Ask for a pause' };

interface Props {
  readonly match: MatchProgress;
  readonly secondsLeft: number | null;
  readonly close: () => void;
}

/** What the player can offer or answer just now, above every seat's clock. */
export function Offers({ match, secondsLeft, close }: Props) {
  const { client, attempt } = useShell();
  const { id: matchId, seat, seats, offer, pause, legalOffers } = match;
  const detail = clockLines(match, secondsLeft);
  const choice = (label: string, send: () => Promise<unknown>): Choice => ({
    // With the kind, so that a key meant for one offer never answers the next.
    id: `${label} ${offer?.kind ?? ''}`,
    label,
    ...(detail.length > 0 && { detail }),
    choose() {
      close();
      return attempt(send);
    },
  });
  const answer = (label: string, accept: boolean) =>
    choice(label, () => client.request(AnswerOffer, { matchId, accept, kind: offer?.kind }));
  const choices = [
    ...legalOffers.map((kind) => choice(LABELS[kind], () => client.request(MakeOffer, { matchId, kind }))),
    ...(seat != null && offer?.awaited.includes(seat) ? [answer('Accept', true), answer('Decline', false)] : []),
    ...(offer && offer.seat === seat ? [answer('Withdraw', false)] : []),
    ...(pause?.until ? [choice('Resume', () => client.request(Resume, { matchId }))] : []),
  ];
  const title = offer ? describeOffer(offer, (index) => seatName(itemAt(seats, index))) : 'Offers';
  return <Picker title={title} choices={choices} empty="There is nothing to offer or answer now." close={close} />;
}
