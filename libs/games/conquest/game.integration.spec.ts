import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range, sees, shapeOf } from 'rollbook/engine';
import { checkConformance } from 'rollbook/testing';
import { CARDS } from './rules/cards';
import conquest from './game';
import { TERRITORIES } from './rules/map/territories';
import { drawMission } from './rules/missions';

const anyMission = (seat, dice) => drawMission({ seat, seats: 3, territories: [] }, dice);

const secrets = {
  scrambleState(state, viewer, dice) {
    const known = state.players[viewer]?.hand.map(({ territory }) => territory) ?? [];
    const unknown = dice.shuffle(CARDS.filter(({ territory }) => !known.includes(territory)));
    const players = state.players.map((player, seat) => {
      if (sees(viewer, seat)) return player;
      const revealed = state.ending?.reason === 'MISSION' && state.ending.winners.includes(seat);
      const mission = player.mission && !revealed ? anyMission(seat, dice) : player.mission;
      return { ...player, hand: unknown.splice(0, player.hand.length), mission };
    });
    return { ...state, players };
  },
  scrambleEvent(event, viewer, dice) {
    if (sees(viewer, event.seat)) return event;
    if (event.type === 'CardDrawn') return { ...event, card: dice.pick(CARDS) };
    if (event.type === 'MissionDealt') return { ...event, mission: anyMission(event.seat, dice) };
    if (event.type !== 'PlayerEliminated' || sees(viewer, event.by)) return event;
    return { ...event, cards: dice.shuffle(CARDS).slice(0, event.cards.length) };
  },
  // A refusal must not tell a card in another hand from a card in the deck.
  probes(state, seat, dice) {
    const held = state.players.flatMap(({ hand }) => hand.map(({ territory }) => territory));
    const sources = held.length > 0 ? [held, TERRITORIES] : [TERRITORIES];
    return sources.map((source) => ({ type: 'Trade', cards: range(3).map(() => dice.pick(source)) }));
  },
};

it('keeps the game contract under both rule sets', () => {
  const report = checkConformance(conquest, {
    options: [{}, { missions: true }, { rules: 'ORIGINAL', missions: true, leftovers: 'OLDEST_ACCOUNT' }],
    maxActions: 300,
    every: 8,
    secrets,
    records: [readFileSync(join(__dirname, 'records/version-1.jsonl'), 'utf8')],
  });
  expect(report.matches).toBe(18);
  expect(report.refusals).toBeGreaterThan(100);
});

it('describes every field and names every nested type, for the GraphQL schema', () => {
  function gapsIn(shape, path, nested) {
    if (shape.kind === 'array') return gapsIn(shape.item, path, true);
    const unnamed = nested && ['object', 'enum', 'union'].includes(shape.kind) && !shape.title;
    const parts = [
      ...Object.entries(shape.fields ?? {}),
      ...(shape.members ?? []).map((member) => [member.tag, member]),
    ];
    return [
      ...(unnamed ? [`${path} has no title`] : []),
      ...parts.flatMap(([name, part]) => [
        ...(part.description ? [] : [`${path}.${name} has no description`]),
        ...gapsIn(part, `${path}.${name}`, shape.kind === 'object'),
      ]),
    ];
  }
  expect(
    Object.entries(conquest.schemas).flatMap(([name, schema]) => gapsIn(shapeOf(schema, name), name, false)),
  ).toEqual([]);
});
