import { conquest } from '@rollbook/conquest';
import { crawler } from '@rollbook/crawler';
import { dungeon } from '@rollbook/dungeon';
import type { SeatNames } from 'rollbook/engine';
import { platformer } from '@rollbook/platformer';
import { shelfie } from '@rollbook/shelfie';
import type { ReactNode } from 'react';
import type { z } from 'zod';
import { CodeBlock } from '@rollbook/react/ui/code';
import { ConquestPicture } from './conquest/conquest-picture';
import { CrawlerPicture } from './crawler/crawler-picture';
import { DungeonPicture } from './dungeon/dungeon-picture';
import { conquestMarks, crawlerMarks, dungeonMarks, platformerMarks, shelfieMarks, type Step } from './marks';
import { PlatformerPicture } from './platformer/platformer-picture';
import { ShelfiePicture } from './shelfie/shelfie-picture';

interface GamePictureProps {
  /** The id of the game. */
  game: string;
  view: unknown;
  nameOf: SeatNames;
  /** Shown for a game that has no picture here. */
  text: string;
  /** With these, the picture marks what the last event did. */
  before?: unknown;
  event?: unknown;
}

function pictureOf<View, Event>(
  { id, schemas }: { id: string; schemas: { view: z.ZodType<View>; seenEvent: z.ZodType<Event> } },
  draw: (step: Step<View, Event>, nameOf: SeatNames) => ReactNode,
) {
  const picture = (props: GamePictureProps) => {
    const { data: view } = schemas.view.safeParse(props.view);
    if (view === undefined) return null;
    const before = schemas.view.safeParse(props.before).data ?? view;
    return draw({ view, before, event: schemas.seenEvent.safeParse(props.event).data }, props.nameOf);
  };
  return [id, picture] as const;
}

const PICTURES = new Map([
  pictureOf(conquest, (step, nameOf) => <ConquestPicture view={step.view} nameOf={nameOf} {...conquestMarks(step)} />),
  pictureOf(shelfie, (step, nameOf) => <ShelfiePicture view={step.view} nameOf={nameOf} {...shelfieMarks(step)} />),
  pictureOf(dungeon, (step, nameOf) => <DungeonPicture view={step.view} nameOf={nameOf} {...dungeonMarks(step)} />),
  pictureOf(crawler, (step) => <CrawlerPicture view={step.view} {...crawlerMarks(step)} />),
  pictureOf(platformer, (step) => <PlatformerPicture view={step.view} {...platformerMarks(step)} />),
]);

/** Any game's view, to be looked at. */
export function GamePicture(props: GamePictureProps) {
  return PICTURES.get(props.game)?.(props) ?? <CodeBlock label="The match as text">{props.text}</CodeBlock>;
}
