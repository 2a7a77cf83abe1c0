import { ApiError } from '@rollbook/api';
import { Streams, type EventStore, type Folding } from '@rollbook/event-store';
import type { Entry, Match } from 'rollbook/engine';
import type { Pin } from './builds/builds';
import type { Games } from './games';
import { matchKind } from './match-kind';

/** The streams of matches, each folded by one build. */
export abstract class MatchStreams extends Streams<Match, Entry> {
  constructor(
    store: EventStore,
    protected readonly games: Games,
    private readonly onUnreadable: (match: Match, cause: unknown) => void = () => undefined,
  ) {
    super(store, matchKind(games, onUnreadable));
  }

  /** The build that is to fold a match with this pin. */
  protected abstract choose(pin: Pin): Pin;

  protected override async foldingOf(id: string): Promise<Folding<Match, Entry> | null> {
    const pin = await this.games.builds.pinOf(id);
    if (!pin) return null;
    const chosen = this.choose(pin);
    const rules = await this.games.builds.load(chosen);
    const code = rules instanceof ApiError ? { ...chosen, rules } : { ...chosen, hash: rules.build ?? null, rules };
    return {
      kind: matchKind(this.games, this.onUnreadable, code),
      // No snapshot has this name, so none can pass a build that cannot run for one that can.
      variant: rules instanceof ApiError ? 'unusable' : rules.build,
      adopt: (match) => this.games.bind(match, code),
    };
  }

  protected override variantOf(match: Match): string | undefined {
    return this.games.codeOf(match).hash ?? undefined;
  }
}

/** Matches as this node's own rules fold them, through their upcasters. */
export class MatchesByOwnRules extends MatchStreams {
  protected choose(pin: Pin): Pin {
    return { ...pin, hash: null };
  }
}
