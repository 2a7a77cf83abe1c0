import { seatOf } from 'rollbook/engine';
import { api } from '@rollbook/react/api/client';
import { graphql } from '../generated';
import type { Viewer as ViewerKind } from '../generated/graphql';
import type { ReplaySource, Stretch } from './replay-source';

graphql(`
  fragment ReplayStretch on Match {
    seenBy(viewer: $viewer, seat: $seat) {
      frames(after: $after, first: $first) @include(if: $frames) {
        version
        view
        text
      }
      events(after: $after, first: $first) @skip(if: $frames) {
        version
        type
        at
        text
        data
        cause {
          command
          rolls {
            sides
            face
          }
        }
      }
    }
  }
`);

const MatchStretch = graphql(`
  query MatchStretch($id: ID!, $viewer: Viewer!, $seat: Int, $after: Int!, $first: Int!, $frames: Boolean!) {
    match(id: $id) {
      ...ReplayStretch
    }
  }
`);

const RevealedStretch = graphql(`
  query RevealedStretch($id: ID!, $viewer: Viewer!, $seat: Int, $after: Int!, $first: Int!, $frames: Boolean!) {
    admin {
      revealedMatch(id: $id) {
        ...ReplayStretch
      }
    }
  }
`);

const KINDS: Record<'spectator' | 'everything', ViewerKind> = { spectator: 'SPECTATOR', everything: 'EVERYTHING' };

/** The part of a source that reads from the server, which decides what each viewer gets. */
export function serverStretches(id: string, revealed: boolean): Pick<ReplaySource, 'frames' | 'events'> {
  async function read({ viewer, after, first }: Stretch, frames: boolean) {
    const kind = typeof viewer === 'number' ? 'SEAT' : KINDS[viewer];
    const variables = { id, viewer: kind, seat: seatOf(viewer), after, first, frames };
    const match = revealed
      ? (await api().request(RevealedStretch, variables)).admin.revealedMatch
      : (await api().request(MatchStretch, variables)).match;
    return match?.seenBy;
  }
  return {
    frames: async (stretch) => (await read(stretch, true))?.frames ?? [],
    events: async (stretch) => (await read(stretch, false))?.events ?? [],
  };
}
