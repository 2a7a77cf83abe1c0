import type { ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { classes } from '@rollbook/react/ui/classes';
import { Loading } from '@rollbook/react/ui/states';
import { screenIn } from '../games/screen-module';
import { useGameModule } from '../games/use-game-module';
import type { HostedGame } from '../games/hosted-games';

const PROSE = classes(
  'grid grid-cols-1 gap-3 text-sm leading-relaxed',
  '[&_:is(h2,h3)]:font-display [&_:is(h2,h3)]:text-lg [&_code]:font-mono [&_pre]:whitespace-pre-wrap',
  '[&_:is(ol,ul)]:pl-5 [&_ol]:list-decimal [&_ul]:list-disc',
  '[&_td]:border-t [&_td]:py-1 [&_td]:pr-3 [&_td:has(svg)]:whitespace-nowrap [&_th]:pr-3 [&_th]:text-left [&_th]:caption',
);

/** A game's Markdown, without its title, and without pictures, which would be fetched from elsewhere. */
export function RulesText({ game: { rules, assets } }: { game: HostedGame }) {
  const { data: screen, error } = useGameModule(assets.screen, screenIn);
  if (assets.screen && !screen && !error) return <Loading />;
  const symbols = new Map<unknown, ReactNode>(Object.entries(screen?.symbols ?? {}));
  const code: Components['code'] = ({ children }) => symbols.get(children) ?? <code>{children}</code>;
  return (
    <div className={PROSE}>
      <Markdown remarkPlugins={[remarkGfm]} disallowedElements={['img', 'h1']} components={{ code }}>
        {rules}
      </Markdown>
    </div>
  );
}
