export { defendDiceFor, rollOdds, type RollOutcome } from './battle';
export { enemiesOf, holdingAt, holdingsOf, joinedTo, type Board } from './board';
export { bestSets, CARDS, isSet } from './cards';
export { conquest } from './conquest';
export { borders, NEIGHBOURS } from './map/borders';
export type { Point } from './map/chart';
export { mapDrawing, type MapDrawing, type TerritoryShape } from './map/drawing';
export {
  placeName,
  REGION_TERRITORIES,
  REGIONS,
  TERRITORIES,
  territorySchema,
  type Region,
  type Territory,
} from './map/territories';
export { startColumn, TEXT_LABEL_WIDTH, textMap, type TextLabel, type TextMap } from './map/text-map';
export { MAX_ATTACKERS, MIN_ATTACKERS, type Action as ConquestAction } from './schemas/actions';
export type { Event as ConquestEvent, SeenEvent as ConquestSeenEvent } from './schemas/events';
export type { Options as ConquestOptions, RuleSet } from './schemas/options';
export type { Battle, Card, CardKind, Holding, Mission } from './schemas/pieces';
export type { Ending, PlayerView, View as ConquestView } from './schemas/view';
export type { State as ConquestState } from './state';
export { describeBattle, describeCard, describeMission } from './text/describe';
