import { use } from 'react';
import { bold } from '../screen/text';
import { Frame, type FrameProps } from '../widgets/frame';
import { MatchChromeContext } from './match-info';

interface Props extends Partial<FrameProps> {
  /** While the screen's own Modal has the keys, the hints of every match are left out. */
  readonly modal?: boolean;
}

/** The root of a screen. By default the top line has the game's title and whose turn it is. */
export function MatchFrame({ title, status, hints = [], modal, ...rest }: Props) {
  const chrome = use(MatchChromeContext);
  return (
    <Frame
      title={title ?? bold(chrome.title)}
      status={status ?? chrome.status}
      hints={modal ? hints : chrome.hints(hints)}
      {...rest}
    />
  );
}
