import { Field, ObjectType } from '@nestjs/graphql';
import { Access, Json } from '@rollbook/api';
import { SeenEvent } from '../seen-event';
import { SeenMatch } from '../seen-match';
import type { PatchOperation } from './json-patch';

@ObjectType({ description: 'What has happened in a match since the update before.' })
@Access('anyone')
export class MatchUpdate {
  @Field(() => [SeenEvent], { description: 'In order, with no gap.' })
  events!: SeenEvent[];

  @Field(() => SeenMatch, { description: 'The match just after the last of these events.' })
  match!: SeenMatch;
}

@ObjectType({ description: 'What has changed in a match since the result before.' })
@Access('anyone')
export class MatchChange {
  @Field(() => Json, {
    description: 'A list, in order and with no gap. Each has the version, type, text, at and data of a MatchEvent.',
  })
  events!: readonly object[];

  @Field(() => Json, {
    description:
      "A JSON Patch (RFC 6902) that brings the match to just after these events. A subscription's first replaces it whole.",
  })
  patch!: readonly PatchOperation[];
}
