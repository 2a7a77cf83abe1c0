import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { ApiError, refused, type Player } from '@rollbook/api';
import { EventStore, idIn, THE_SERVER, type Unit } from '@rollbook/event-store';
import { buildOfRow, countMatchesByBuild, Deployment, Games, Matches, matchesProjection } from '@rollbook/matches';
import type { TimerRule } from '@rollbook/timers';
import { sql } from 'kysely';
import { Discrepancy, GameFault, sum, type Game } from 'rollbook/engine';
import { Audit } from '../audit';
import { GAME_UPGRADES, GameUpgrades, type GameUpgrade, type GameUpgradeEvent } from './game-upgrades';
import { MatchUpgrades } from './match-upgrades';

/** Begins to move all of a game's matches to its current build. A worker then takes them one by one. */
export class UpgradeGame extends Command<GameUpgrade> {
  constructor(
    readonly admin: Player,
    readonly game: string,
    readonly reason: string,
  ) {
    super();
  }
}

@CommandHandler(UpgradeGame)
export class UpgradeGameHandler implements ICommandHandler<UpgradeGame> {
  constructor(
    private readonly store: EventStore,
    private readonly audit: Audit,
    private readonly deployment: Deployment,
    private readonly upgrades: GameUpgrades,
  ) {}

  async execute({ admin, game, reason }: UpgradeGame): Promise<GameUpgrade> {
    const { build = '' } = await this.deployment.currentOf(game);
    const counts = await countMatchesByBuild(await this.store.read(matchesProjection), game);
    const total = sum(counts.flatMap(({ hash, live, ended }) => (hash === build ? [] : [live, ended])));
    const entry = { action: 'UpgradeGame', subject: this.upgrades.nameOf(game), reason, chosen: { build } };
    const versions = await this.audit.perform(admin, entry, async (unit) => {
      const upgrade = await unit.open(this.upgrades, game);
      if (upgrade.state?.running && upgrade.state.build === build) {
        throw refused('UPGRADE_RUNNING', "This game's matches are being moved already.");
      }
      upgrade.add({ type: 'GameUpgradeBegan', build, total });
    });
    return (await this.upgrades.after(versions, game)).state;
  }
}

export class ContinueUpgrade extends Command<void> {
  constructor(readonly game: string) {
    super();
  }
}

const MATCHES_AT_A_TIME = 50;
/** Other timers get their turn after this long. */
const WORK_FOR_MS = 500;

/** Each step is committed with its progress, so a crash or a second worker neither skips a match nor counts one twice. */
@CommandHandler(ContinueUpgrade)
export class ContinueUpgradeHandler implements ICommandHandler<ContinueUpgrade> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly matches: Matches,
    private readonly upgrades: GameUpgrades,
    private readonly matchUpgrades: MatchUpgrades,
  ) {}

  async execute({ game }: ContinueUpgrade): Promise<void> {
    const upgrade = (await this.upgrades.load(game))?.state;
    if (!upgrade?.running) return;
    const target = await this.games.builds.load({ game, hash: upgrade.build });
    const { rows } = await sql<{ id: string; position: number }>`
      select id, position from matches
      where game = ${game} and position > ${upgrade.position} and ${buildOfRow(game)} <> ${upgrade.build}
        and started_at <= ${upgrade.startedAt}
      order by position limit ${MATCHES_AT_A_TIME}`.execute(await this.store.read(matchesProjection));

    const stopAt = performance.now() + WORK_FOR_MS;
    for (const { id: match, position } of rows) {
      if (performance.now() > stopAt) break;
      const note = (event: GameUpgradeEvent, decide?: (unit: Unit) => Promise<void>) =>
        this.#note(game, upgrade, event, [this.matches.nameOf(match)], decide);
      const differsAt = await this.#move(match, target, (decide) =>
        note({ type: 'GameUpgradeMoved', match, position }, decide),
      );
      if (differsAt !== undefined) await note({ type: 'GameUpgradeLeft', match, position, differsAt });
    }
    await this.#note(game, upgrade, { type: rows.length > 0 ? 'GameUpgradeRested' : 'GameUpgradeEnded' });
  }

  /** Undefined when the match has moved, and otherwise where it differs. */
  async #move(match: string, target: Game | ApiError, commit: Parameters<MatchUpgrades['move']>[2]) {
    if (target instanceof ApiError) return null;
    try {
      await this.matchUpgrades.move(match, target, commit);
      return undefined;
    } catch (error) {
      if (error instanceof Discrepancy) return error.version;
      if (error instanceof GameFault) return null;
      throw error;
    }
  }

  #note(
    game: string,
    of: GameUpgrade,
    event: GameUpgradeEvent,
    locks: string[] = [],
    decide?: (unit: Unit) => Promise<void>,
  ) {
    return this.store.execute({
      sender: THE_SERVER,
      payload: null,
      locks: [this.upgrades.nameOf(game), ...locks],
      decide: async (unit) => {
        const upgrade = await unit.open(this.upgrades, game);
        const { running, startedAt, position } = upgrade.existing;
        if (!running || startedAt !== of.startedAt || ('position' in event && event.position <= position)) return;
        await decide?.(unit);
        upgrade.add(event);
      },
    });
  }
}

export const upgradeTimer: TimerRule = {
  kind: 'upgrade',
  set({ type, stream, at }) {
    const subject = idIn(GAME_UPGRADES, stream);
    if (subject === null || type === 'GameUpgradeMoved' || type === 'GameUpgradeLeft') return undefined;
    return { subject, dueAt: type === 'GameUpgradeEnded' ? null : at };
  },
  command: ({ subject }) => new ContinueUpgrade(subject),
};
