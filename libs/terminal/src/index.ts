// The entry `rollbook/terminal`: what a game's terminal.tsx may use. `rollbook play` supplies it at run time.

export type { MenuEntry, ScreenModule, ScreenProps } from './game-screen/contract';
export { useHost, type Host } from './game-screen/host';
export { MatchFrame as Frame } from './game-screen/match-frame';
export { useMatch, type MatchInfo } from './game-screen/match-info';

export { ConfigFile } from './session/config-file';
export { entropy } from './session/entropy';
export { UserError } from './session/shell';
export { useQuery } from './session/use-query';

export { arrows } from './keys/arrows';
export { clamped, cycled } from './keys/cursor';
export type { Bindings } from './keys/keyboard';
export type { Key } from './keys/read-keys';
export { Modal, useKeys } from './keys/use-keys';

export { fitted, wrapped } from './screen/columns';
export { bold, dim, spansOf, styled, type Line, type Span, type Style, type Styled } from './screen/text';
export { useSize, type Size } from './screen/window';
export { duration, gauge, percent } from './screen/words';

export { Dialog, DIALOG_WIDTH } from './widgets/dialog';
export { FormDialog, type Answers, type Field } from './widgets/form';
export type { Hints } from './widgets/hints';
export { Lines, Pane, Paragraph, Scroll } from './widgets/lines';
export type { Choice } from './widgets/choice';
export { Menu } from './widgets/menu';
export { parseCount } from './widgets/numbers';
export { Page } from './widgets/page';
export { Picker } from './widgets/picker';
