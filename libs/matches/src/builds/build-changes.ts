import { Injectable } from '@nestjs/common';
import { EventStore, streamKind, Streams } from '@rollbook/event-store';
import { z } from 'zod';
import { BUILD_CHANGES } from './builds';

export const matchUpgradedSchema = z.object({
  type: z.literal('MatchUpgraded'),
  build: z.string(),
  from: z.string().nullable(),
});

/** One stream for each match that has been moved. It is apart from the match's own, which takes no event after its end. */
@Injectable()
export class BuildChanges extends Streams<string, z.infer<typeof matchUpgradedSchema>> {
  constructor(store: EventStore) {
    super(
      store,
      streamKind(BUILD_CHANGES, matchUpgradedSchema, (_: string | null, { build }) => build),
    );
  }
}
