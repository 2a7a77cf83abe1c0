import { counted } from 'rollbook/engine';
import { DIALOG_WIDTH, Page, Picker, useMatch, wrapped, type Line } from 'rollbook/terminal';
import {
  describeCard,
  describeMission,
  holdingAt,
  placeName,
  type ConquestAction,
  type ConquestView,
  type PlayerView,
  bestSets,
} from '../rules';

interface Props {
  readonly view: ConquestView;
  readonly player: PlayerView;
  readonly act: (action: ConquestAction) => Promise<boolean>;
  readonly close: () => void;
}

export function Cards({ view, player, act, close }: Props) {
  const lines = secretLines(view, player, useMatch().nameOf);
  const sets = bestSets(player.hand ?? [], view.board, player.seat);
  if (sets.length === 0) return <Page title="Your cards" lines={lines} close={close} />;
  const choices = sets.map((set, index) => ({
    id: String(index),
    label: set.map(describeCard).join(', '),
    detail: lines,
    choose: async () => (await act({ type: 'Trade', cards: set.map(({ territory }) => territory) })) && close(),
  }));
  return <Picker title="Trade which cards?" choices={choices} close={close} />;
}

/** The hand and the mission. */
function secretLines(
  { board }: ConquestView,
  { seat, hand, mission, nextTrade }: PlayerView,
  nameOf: (seat: number) => string,
): Line[] {
  const missing = (mission?.type === 'HoldRegions' ? mission.territories : []).filter(
    (place) => holdingAt(board, place).owner !== seat,
  );
  return [
    `Cards: ${hand?.map(describeCard).join(', ') || 'none'}. Your next trade gives ${counted(nextTrade, 'unit')}.`,
    ...(mission ? [`Mission: ${describeMission(mission, nameOf)}`] : []),
    ...(missing.length > 0 ? [`Still to take: ${missing.map(placeName).join(', ')}.`] : []),
  ].flatMap((text) => wrapped(text, DIALOG_WIDTH));
}
