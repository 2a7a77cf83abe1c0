import { Badge } from '@rollbook/react/ui/badge';

/** A game's title, with what is special about this lobby or match of it. */
export function GameTitle(terms: { game: { title: string }; private: boolean; rated: boolean }) {
  return (
    <span className="flex flex-wrap items-center gap-x-2">
      <span className="font-medium">{terms.game.title}</span>
      {terms.private && <Badge>Private</Badge>}
      {terms.rated && <Badge tone="info">Rated</Badge>}
    </span>
  );
}
