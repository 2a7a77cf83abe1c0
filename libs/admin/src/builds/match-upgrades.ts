import { Injectable } from '@nestjs/common';
import { found } from '@rollbook/api';
import { EventStore, type Unit } from '@rollbook/event-store';
import { BuildChanges, Games, MatchAudit, MatchCommands, Matches, Secrets } from '@rollbook/matches';
import type { Game } from 'rollbook/engine';

/** Commits the decision that it is given, with whatever else belongs in that commit. */
type Commit = (decide: (unit: Unit) => Promise<void>) => Promise<unknown>;

/** Moves a match to another build, if that decides all its commands to the same events. */
@Injectable()
export class MatchUpgrades {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly matches: Matches,
    private readonly matchCommands: MatchCommands,
    private readonly buildChanges: BuildChanges,
    private readonly secrets: Secrets,
  ) {}

  /** Throws a Discrepancy at the first event that differs. The match's own build need not even load. */
  async move(id: string, target: Game, commit: Commit): Promise<void> {
    const { log, snapshots } = this.store;
    const { build = '' } = target;
    const name = this.matches.nameOf(id);
    const { state: before } = found(await this.matches.load(id), 'match');
    const audit = new MatchAudit(target, await this.secrets.read(before.terms.commitment));
    // Most of the history is checked before the commit takes its locks, so that the match's players do not wait for it.
    if (this.games.codeOf(before).hash !== build) await audit.readTo(log, name, before.version);

    await commit(async (unit) => {
      const [stream, changes] = [await unit.open(this.matches, id), await unit.open(this.buildChanges, id)];
      const from = changes.state ?? this.games.codeOf(stream.existing).hash;
      if (from === build) return;
      const refolded = await audit.readTo(log, name, stream.version);
      changes.add({ type: 'MatchUpgraded', build, from });
      if (refolded.status === 'ACTIVE')
        await this.matchCommands.changeBuild(unit, stream, refolded, target, changes.version);
    });
    this.matches.noteMove(id, (await this.buildChanges.load(id))?.version ?? 0);
    await snapshots.keepOnly(name, build);
  }
}
