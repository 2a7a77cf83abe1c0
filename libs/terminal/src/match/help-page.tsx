import type { ScreenModule } from '../game-screen/contract';
import { markdownLines } from '../screen/markdown';
import { styled } from '../screen/text';
import { DIALOG_WIDTH } from '../widgets/dialog';
import { Page } from '../widgets/page';

const PLAIN_KEYS = [
  ['Arrows, Enter', 'Choose one of the legal actions'],
  ['/', 'Type any action as JSON'],
] as const;

const MATCH_KEYS = [
  ['C', 'Chat, in a match with others; @name whispers'],
  ['O', 'Offer or answer a draw, a takeback or a pause'],
  ['V', 'Read the whole log and the chat'],
  ['X, Esc', 'Leave: keep the match for later, resign or quit'],
] as const;

interface Props {
  readonly game: { readonly id: string; readonly title: string; readonly rules: string };
  /** None for the plain screen. */
  readonly screen: ScreenModule | undefined;
  readonly close: () => void;
}

export function HelpPage({ game, screen, close }: Props) {
  const keys = [...(screen ? (screen.keys ?? []) : PLAIN_KEYS), ...MATCH_KEYS];
  const lines = [
    ...keys.map(([key, meaning]) => [styled(key.padEnd(15), 'bold', 'cyan'), meaning]),
    '',
    ...markdownLines(game.rules, DIALOG_WIDTH),
  ];
  return <Page title={`${game.title}: keys and rules`} lines={lines} close={close} />;
}
