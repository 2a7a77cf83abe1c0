import { counted } from 'rollbook/engine';
import { formatNumber } from 'rollbook/react';
import type { ReactNode } from 'react';

interface GravestoneProps {
  name: string;
  epitaph: string;
  xp: number;
  runsFinished: number;
  children?: ReactNode;
}

export function Gravestone({ name, epitaph, xp, runsFinished, children }: GravestoneProps) {
  return (
    <article className="mx-auto grid size-full max-w-sm grid-cols-1 content-start gap-2 rounded-t-[6rem] border border-b-8 border-edge/60 border-b-good/60 bg-sunken px-6 pt-10 pb-4 text-center text-sm wrap-anywhere">
      <h2 className="font-display text-xl">
        <bdi>{name}</bdi>
      </h2>
      <p className="font-display italic first-letter:uppercase">{epitaph}.</p>
      <p className="caption">{`${formatNumber(xp)} XP, ${counted(runsFinished, 'run')} finished`}</p>
      {children}
    </article>
  );
}
