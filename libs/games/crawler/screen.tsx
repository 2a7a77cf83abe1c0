import { useMatch, type HostPart, type ScreenProps } from 'rollbook/react';
import { dequal } from 'dequal';
import type { Cell, crawler, CrawlerView } from './rules';
import { CrawlerPicture } from './screen/crawler-picture';
import { LiveCrawl } from './screen/live-crawl';

export { describeAction } from './screen/hint-words';
export { symbols } from './screen/symbols';

export const omit: HostPart[] = ['log', 'refusal', 'legalActions'];

export default function CrawlerScreen(props: ScreenProps<typeof crawler>) {
  const { replay, previousView } = useMatch<typeof crawler>();
  const { view } = props;
  return replay ? <CrawlerPicture view={view} marked={changedCells(previousView, view)} /> : <LiveCrawl {...props} />;
}

/** Where a monster was hurt or a chest opened. */
function changedCells({ room: was }: CrawlerView, { room }: CrawlerView): Cell[] {
  if (was.level !== room.level || was.number !== room.number) return [];
  const hurt = was.monsters.filter(({ id, hp }) => room.monsters.find((monster) => monster.id === id)?.hp !== hp);
  const opened = was.chests.filter((chest) => !room.chests.some((other) => dequal(chest, other)));
  return [...hurt, ...opened].map(({ at }) => at);
}
