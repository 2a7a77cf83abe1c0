export { BOARD_SIZE, isInPlay, sameCell, type Board, type Cell } from './board/board';
export { checkSelection, MOST_TILES_A_TURN, selectableCells, tilesAt } from './board/selection';
export { COMMON_GOAL_CARDS, type CommonGoal } from './goals/cards';
export { PERSONAL_POINTS } from './goals/personal-goals';
export type { PlayerView, ShelfieView } from './play/view';
export { scoreShelf } from './score-shelf';
export { checkColumn, columnsWithRoom, dropTiles, roomIn, SHELF_COLUMNS, SHELF_ROWS, type Shelf } from './shelf/shelf';
export { default as shelfie } from '../game';
export { kindOfLetter, KINDS, letterOf, type Kind, type Tile } from './tiles';
