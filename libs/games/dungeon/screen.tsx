import { ButtonLink, useMatch, type HostPart, type ScreenProps } from 'rollbook/react';
import { GRAVEYARD_PATH, MAKING_PATH } from './pages/paths';
import { actionText, warningOf, type Action, type dungeon, type View } from './rules';
import { DungeonPicture } from './screen/dungeon-picture';
import { LiveLife } from './screen/live-life';
import { marksOf } from './screen/marks';

export const omit: HostPart[] = ['log', 'resign', 'refusal', 'legalActions'];

export const describeAction = (action: Action, view: View) => `${actionText(view, action)}.`;
export const warnOf = (action: Action, view: View) => warningOf(view, action);

export default function DungeonScreen(props: ScreenProps<typeof dungeon>) {
  const { replay, previousView, nameOf } = useMatch<typeof dungeon>();
  const { view } = props;
  return replay ? (
    <DungeonPicture view={view} nameOf={nameOf} {...marksOf(previousView, view)} />
  ) : (
    <LiveLife {...props} />
  );
}

export function PlayAgain() {
  return (
    <>
      <ButtonLink tone="primary" href={MAKING_PATH}>
        New character
      </ButtonLink>
      <ButtonLink href={GRAVEYARD_PATH}>Graveyard</ButtonLink>
    </>
  );
}
