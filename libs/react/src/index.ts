// The entry `rollbook/react`: what a game's screen and pages may use. The dashboard supplies it at run time.

import './screen/file-types';

export { Refusal, useMatch, type LogEntry, type MatchInfo } from './screen/match';
export type { ActionOf, EventOf, HostPart, ScreenModule, ScreenProps, ViewOf } from './screen/props';

export { Die } from './board/die';
export { Figures, Meter, Sheet } from './board/gauges';
export { KeyList, keepFocus, useKeys } from './board/keys';
export { stateOf, type Picking, type PlaceState } from './board/picking';
export { Scene, Spot } from './board/scene';
export { colourOf, SeatCard, SeatMark, SeatShape } from './board/seat-mark';

export { Card, Hand } from './board/cards';
export { DiceRow } from './board/dice-row';
export { Disc, Grid, type GridCell } from './board/grid';
export { useSelection, type Selection } from './board/selection';
export { Slide } from './board/slide';
export { Prompt } from './prompt/prompt';

export { Badge } from './ui/badge';
export { Button, ButtonLink, IconButton } from './ui/button';
export { classes } from './ui/classes';
export { ConfirmDialog } from './ui/confirm-dialog';
export { Dialog } from './ui/dialog';
export { useMedia } from './ui/media';
export { Notice } from './ui/notice';
export { Panel } from './ui/panel';
export { ErrorNote, Loaded } from './ui/states';

export { useMutation, useQuery } from './api/hooks';
export { Link } from './navigation/navigation';
