// The entry `rollbook/react`: what a game's screen and pages may use. The dashboard supplies it at run time.

import './screen/file-types';

export * from './app';

export { Confirmation, useAttempts } from './screen/attempts';
export { Log } from './screen/log';
export { Refusal, type LogEntry, type MatchInfo } from './screen/match';
export type { ActionOf, EventOf, HostPart, ScreenModule, ScreenProps, ViewOf } from './screen/props';

export { Die } from './board/die';
export { Figures, Meter, Sheet } from './board/gauges';
export { claimKey, gameKeyOf, keepFocus, KeyList, useKeys } from './board/keys';
export { useWholeWhenSideways } from './board/landscape';
export { stateOf, type Picking, type PlaceState } from './board/picking';
export { Scene, Spot } from './board/scene';
export { colourOf, SeatCard, SeatMark, SeatShape } from './board/seat-mark';
export { SideScroller } from './board/side-scroller';

export { Card, Hand } from './board/cards';
export { DiceRow } from './board/dice-row';
export { Disc, Grid, type GridCell } from './board/grid';
export type { Selection } from './board/selection';
export { Slide } from './board/slide';
export { Prompt } from './prompt/prompt';

export { Badge } from './ui/badge';
export { Button, ButtonLink, IconButton } from './ui/button';
export { classes } from './ui/classes';
export { repeats } from './ui/click-guard';
export { ConfirmDialog } from './ui/confirm-dialog';
export { Dialog } from './ui/dialog';
export { Checkbox, Select, TextArea, TextField } from './ui/field';
export { Form } from './ui/form';
export { useMedia } from './ui/media';
export { Notice } from './ui/notice';
export { Panel } from './ui/panel';
export { Segments } from './ui/segments';
export { Empty, ErrorNote, Loaded, Loading } from './ui/states';
export { Pager, Table, type Column } from './ui/table';
export { formatDay, formatTime, TimeAgo, useClock } from './ui/time';
export { formatNumber } from './ui/words';

export { Stored } from './api/stored';
export { Link } from './navigation/navigation';

// For pages.tsx.
export type { MenuEntry, PagesModule } from './pages-module';
export { PlayerName } from './account/player-name';
export { AccountButton, Welcome } from './account/welcome';
export { AdminAction } from './admin/action';
export { Chart } from './admin/chart';
export { AccountLink, EventLink, TextLink } from './admin/links';
export { Stats } from './admin/stats';
export { freshEntropy, noteCommitment } from './api/commitments';
export { useSession } from './api/session';
export { useAddress } from './navigation/address';
export { NavLink } from './navigation/nav-link';
export { matchPath, replayPath, withQuery } from './navigation/paths';
export { useChoice, useFilter, usePaging } from './navigation/url-state';
export { useNavigatingTask } from './navigation/use-navigating-task';
export { ChoiceFilter } from './ui/choice-filter';
export { FormChoice } from './ui/form-choice';
export { LiveItem, LiveList } from './ui/live-list';
export { Page } from './ui/page';
export { PagedTable } from './ui/paged-table';
export { TextFilter } from './ui/text-filter';
