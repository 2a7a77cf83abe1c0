// The API's Game and Match, for a line of play. A function is a field that is worked out only when it is asked for.
import { mapNow } from '@rollbook/guard';
import {
  BOT_LEVELS,
  itemAt,
  jsonSchemaOf,
  legalActionsOf,
  renderMatch,
  resultsIn,
  seatOf,
  teamOf,
} from 'rollbook/engine';
import { OFFER_KINDS, offerRefusal, type Viewer } from 'rollbook/engine';
import { botChoice } from '../bots';
import { addressOf, type Build } from '../build';
import { namesIn, seenEvent } from '../snapshot';
import type { Timeline } from '../timeline';

const DEFAULT_EVENTS = 2000;

const timeOf = (at: number) => new Date(at).toISOString();

export function seenGame(build: Build) {
  const { id, title, seats, daily, searches, howToPlay, schemas } = build.game;
  return {
    id,
    title,
    daily,
    minSeats: seats.min,
    maxSeats: seats.max,
    botLevels: searches ? BOT_LEVELS : [],
    rules: howToPlay,
    description: build.folder.description,
    assets: {
      cover: addressOf(build, 'cover.svg'),
      screen: addressOf(build, 'screen.js'),
    },
    optionsSchema: () => jsonSchemaOf(schemas.options),
    rankedOptionsSchema: {},
    actionSchema: () => jsonSchemaOf(schemas.action),
    viewSchema: () => jsonSchemaOf(schemas.view),
  };
}

/** It has no deadline, since time runs out here only when the author says so. */
export function seenMatch(id: string, viewer: Viewer, timeline: Timeline, build: Build) {
  const { game, match, entries } = timeline;
  const { terms, state, version, status, outcome, abortReason, offer, pause } = match;
  const nameOf = namesIn(timeline);
  const seat = seatOf(viewer);
  const results = resultsIn(match);
  return {
    ...{ id, version, status, outcome, abortReason, offer, seat },
    pause: pause && { until: pause.until && timeOf(Date.now() + pause.until - match.updatedAt) },
    game: seenGame(build),
    assets: seenGame(build).assets,
    options: terms.options,
    commitment: terms.commitment,
    private: false,
    rated: false,
    startedAt: timeOf(match.startedAt),
    toAct: match.waiting.toAct,
    seats: terms.seats.map(({ level }, index) => ({
      ...itemAt(match.attendance, index),
      ...results[index],
      index,
      level,
      ready: true,
      millisecondsLeft: terms.clock && match.clock.banks[index]?.left,
      team: teamOf(terms.teams ?? outcome?.teams, index),
      account: { id: `player${index}`, name: nameOf(index) },
      eliminated: () => game.eliminated?.(state).includes(index) ?? false,
    })),
    view: () => game.view(state, viewer),
    text: () => renderMatch(game, match, game.view(state, viewer), nameOf),
    legalActions: () => legalActionsOf(game, match, viewer),
    legalOffers: () =>
      seat !== null && status === 'ACTIVE' ? OFFER_KINDS.filter((kind) => !offerRefusal(game, match, seat, kind)) : [],
    suggestedAction: () => (seat !== null && match.waiting.toAct.includes(seat) ? botChoice(game, match, seat) : null),
    events: ({ after, first }: { after?: number | null; first?: number | null }) =>
      mapNow(entries.slice(after ?? 0, Math.min(version, (after ?? 0) + (first ?? DEFAULT_EVENTS))), (entry) => {
        const { data, text } = seenEvent(game, entry, viewer, nameOf);
        return { version: entry.version, at: timeOf(entry.at), type: data.type, data, text };
      }),
  };
}

export interface Wanted {
  readonly legalActions?: boolean | null;
  readonly text?: boolean | null;
}

/** The match as `matchChanged` gives it: plain JSON, with a null for all that it lacks. */
export function progressOf(seen: ReturnType<typeof seenMatch>, wanted: Wanted) {
  const { id, version, status, seat, toAct, offer, pause, abortReason, outcome } = seen;
  return {
    ...{ id, version, status, seat, toAct, pause, abortReason },
    deadline: null,
    view: seen.view(),
    seats: seen.seats.map(({ index, team, ready, standIn, resigned, outOfTime, account, ...rest }) => ({
      ...{ index, team, ready, standIn, resigned, outOfTime, account },
      level: rest.level ?? null,
      eliminated: rest.eliminated(),
      place: rest.place ?? null,
      result: rest.result ?? null,
      millisecondsLeft: rest.millisecondsLeft ?? null,
      runsOutAt: null,
    })),
    offer: offer && { kind: offer.kind, seat: offer.seat, awaited: offer.awaited },
    legalOffers: seen.legalOffers(),
    outcome: outcome && {
      reason: outcome.reason,
      winners: outcome.winners,
      ranks: outcome.ranks,
      scores: outcome.scores,
    },
    legalActions: wanted.legalActions ? seen.legalActions() : undefined,
    text: wanted.text ? seen.text() : undefined,
  };
}
